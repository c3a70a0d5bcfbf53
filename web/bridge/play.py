"""Play at a table: turns presses into calls to the Session, and each Turn into frames."""

from dataclasses import replace
from typing import Any

from twentyone.app.coach.marks import Decision
from twentyone.app.coach.opinion import Opinion
from twentyone.app.coach.page import WORKING
from twentyone.app.keeping_count import QUESTION as COUNT_QUESTION
from twentyone.app.screen import pace
from twentyone.app.screen.buttons import YES_OR_NO, BetButton, add_to_bet, buttons
from twentyone.app.screen.commands import question_before, run_command
from twentyone.app.screen.sounds import Sound, ending_sounds, step_sounds
from twentyone.app.screen.state import TableState
from twentyone.app.speech import chips_or_score, tell, totals
from twentyone.app.stakes import wants_bet
from twentyone.app.turn import Turn
from twentyone.app.words import spoken
from twentyone.app.words.moves import MOVES
from twentyone.app.words.switches import FEEDBACK_TO_COME
from twentyone.rules.chips import read_bet
from twentyone.rules.record import Move
from twentyone.rules.view import Action, IllegalAction
from web.bridge import felt
from web.bridge.html import Html, each, tag
from web.bridge.messages import Handlers, Keys
from web.bridge.page import Page

BET_STEP = 5


class Play:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._state = TableState(page.session.view, page.session.rules)
        self._turn = page.session.look()
        self._command = self._hinted = self._prompt = self._typed_count = ""
        self._typed_bet: str | None = None
        self._has_kept_a_deal = False
        # When the Turn's cards arrive, and those that a move must wait for, in ms from its start.
        self._arrival = self._seen_at = 0.0
        self.handlers: Handlers = {
            "move": self._move,
            "run": self.run,
            "hint": self._hint,
            "read": self._read_table,
            "totals": lambda _: self._remind(totals(self._session.view)),
            "score": self._read_score,
            "toggle_count": lambda how: self.show_change(self._session.toggle_count(how == "ask")),
            "type_count": lambda text: setattr(self, "_typed_count", text),
            "bet": self._press_bet_button,
            "type_bet": self._type_bet,
            "kept_deal": lambda _: self._deal_now() if self._has_kept_a_deal else None,
            "reminded": lambda _: self._change(reminder=""),
            "judge": self._judge,
        }

    def keys(self) -> Keys:
        offered = buttons(self._state)
        keys = {said.key: ("move", str(move)) for move, said in MOVES.items()}
        keys |= {move.key: ("move", move.name) for move in offered.moves}
        keys |= {bet.key: ("bet", name) for name, bet in self._bet_buttons().items() if bet.key}
        return keys | {"Enter": ("move", "deal"), " ": ("move", "deal")}

    def open(self, turn: Turn) -> None:
        """Shows a Turn at a table that wasn't on show before."""
        self._state = TableState(turn.view, self._session.rules).at_end_of(turn, self._session)
        self._hinted = ""
        self._page.show(rail=self._rail(), caption=Html())
        self.show_turn(turn, f"{self._session.spec.title} table.")

    def show_turn(self, turn: Turn, greeting: str = "") -> None:
        page, times = self._page, self._pace.steps
        page.turn += 1
        page.forget("hint", "feedback")
        self._turn, self._hinted, self._typed_bet = turn, "", None
        self._arrival = self._seen_at = 0
        self._state = self._state.at_start_of(turn)
        self.show_feedback()
        for step in turn.steps[:-1] if page.is_animated else ():
            moving = felt.table(replace(self._state, view=step.view), self._deal_name, True)
            page.show(table=moving, ms=times[step.event], sounds=step_sounds(step))
            self._arrival += times[step.event]
            self._seen_at = self._arrival if pace.must_be_seen(step) else self._seen_at
        self._state = self._state.at_end_of(turn, self._session)
        self._change()
        page.show(sounds=ending_sounds(turn, abruptly=not page.is_animated))
        story, self._prompt = tell(turn, self._session.preferences)
        page.say(greeting, story, "" if self._move_to_judge else self._prompt)
        page.reply.timers |= {"judge": 0, "refresh": 0}

    def show_change(self, turn: Turn) -> None:
        """For a Turn that moves no card, such as new rules."""
        self._state = self._state.at_end_of(turn, self._session)
        self.remark(turn.remark)
        self._page.reply.timers["refresh"] = 0

    def show_feedback(self, decision: Decision | None = None) -> None:
        look = ("wrong" if decision.is_mistake else "right") if decision else ""
        line = tag(f"p.{look}", decision.feedback if decision else FEEDBACK_TO_COME)
        is_on = self._session.preferences.feedback and not self._session.challenge
        self._page.show(feedback=line if is_on else Html())
        if decision:
            is_brief = self._session.preferences.is_brief
            self._page.say(decision.brief_feedback if is_brief else decision.feedback, self._prompt)

    def hurry(self) -> None:
        """At every press of the player's, the page has made the cards jump to their places."""
        self._arrival = min(self._arrival, self._now)
        self._has_kept_a_deal = False

    def run(self, command: str) -> None:
        """New game, the match or the challenge. It may ask first."""
        self._command = command
        if question := question_before(command, self._session):
            self._change(question=question, reminder="")
            self._page.say(*question, YES_OR_NO)
        else:
            self._answer(is_yes=True)

    def remark(self, text: str) -> None:
        self._change(remark=text, reminder="")
        self._page.say(text)

    def refuse(self, why: str) -> None:
        self._page.show(sounds=[Sound.KNOCK])
        self._remind(why)

    @property
    def _pace(self) -> pace.Pace:
        return pace.PACES[self._session.preferences.speed]

    @property
    def _now(self) -> float:
        """A press that was made before this Turn reached the page counts as made at its start."""
        press = self._page.press
        return press.elapsed if press.turn == self._page.turn else 0

    @property
    def _wait(self) -> float:
        """How much longer the player needs to take in the Turn."""
        abruptly = self._arrival < self._seen_at or not self._page.is_animated
        return self._arrival + self._pace.pause_after(self._turn, abruptly) - self._now

    @property
    def _move_to_judge(self) -> Move | None:
        return self._turn.move if self._session.preferences.feedback else None

    @property
    def _deal_name(self) -> str:
        return f"{self._session.spec.name}-{self._turn.view.round}"

    def _move(self, name: str) -> None:
        prompt = self._session.prompt
        if self._state.question:
            if name not in ("yes", "no"):
                raise IllegalAction(YES_OR_NO)
            self._answer(name == "yes")
        elif name == "deal" and self._session.wants_count:
            self._give_count(self._typed_count)
        elif name == "deal":
            self._deal()
        elif not self._session.view.actions or name in ("yes", "no"):
            self.refuse(spoken([pace.NO_HAND_IN_PLAY, prompt]))
        elif self._wait > 0:
            self.refuse(spoken([pace.CARDS_UNSEEN, prompt]))
        else:
            self.show_turn(self._session.act(Action(name)))

    def _deal(self) -> None:
        cards_were_seen = self._now >= self._arrival + self._pace.to_see_cards
        if self._session.view.actions:
            self.refuse(spoken([pace.HAND_IN_PLAY, self._session.prompt]))
        elif self._wait <= 0:
            self._deal_now()
        elif pace.keeps_an_early_deal(self._turn, cards_were_seen):
            self._has_kept_a_deal = True
            self._page.reply.timers["kept_deal"] = self._wait
            self._page.show(rail=felt.rail(buttons(self._state), self._state.next_bet, "deal"))
        else:
            self.refuse(spoken([pace.RESULT_UNSEEN, self._session.prompt]))

    def _deal_now(self) -> None:
        self._has_kept_a_deal = False
        typed = str(self._session.bet or "") if self._typed_bet is None else self._typed_bet
        bet = read_bet(typed) if wants_bet(self._session.view) else None
        show = self.open if self._turn.ends_the_challenge else self.show_turn
        show(self._session.deal(bet))

    def _answer(self, is_yes: bool) -> None:
        self._change(question=None, reminder="")
        if not is_yes:
            self._page.say(self._session.prompt)
        elif self._command == "new game":
            self.show_turn(run_command(self._command, self._session))
        else:
            self.open(run_command(self._command, self._session))

    def _hint(self, _: str) -> None:
        def show(answer: Opinion) -> None:
            self._hinted = answer.advice.best
            self.remark(answer.hint)

        if self._session.wants_count:
            self._give_count("?")
            return
        self._page.ask_odds("hint", self._session.ask.hint, show)
        if self._page.is_waiting_for("hint"):
            self._change(reminder=WORKING)
            self._page.reply.timers["reminded"] = pace.TO_READ_A_REMINDER

    def _give_count(self, typed: str) -> None:
        self.remark(self._session.give_count(typed).text)
        self._page.say(self._session.prompt)
        self._typed_count = ""

    def _judge(self, _: str) -> None:
        if move := self._move_to_judge:
            self._page.ask_odds(
                "feedback", lambda: self._session.ask.mark_move(move), self.show_feedback
            )

    def _read_table(self, _: str) -> None:
        """Always aloud. On the screen, a second press puts it away."""
        sentences = spoken(self._session.look().sentences)
        self._change(remark="" if self._state.remark == sentences else sentences, reminder="")
        self._page.say(sentences)

    def _read_score(self, _: str) -> None:
        session = self._session
        self._remind(chips_or_score(session.view, session.match, session.bet))

    def _bet_buttons(self) -> dict[str, BetButton]:
        offered, view, bet = buttons(self._state), self._state.view, self._state.next_bet
        steps = {"ArrowUp": BET_STEP, "ArrowDown": -BET_STEP} if offered.chips else {}
        found = {key: add_to_bet(view, bet, step)._replace(key=key) for key, step in steps.items()}
        return found | {each.name: each for each in (*offered.chips, *offered.bet_tools)}

    def _press_bet_button(self, name: str) -> None:
        if not (pressed := self._bet_buttons().get(name)):  # the cards were being dealt
            raise IllegalAction(spoken([pace.HAND_IN_PLAY, self._session.prompt]))
        self._typed_bet = None
        self._set_bet(pressed.bet)
        self._page.say(f"Bet {pressed.bet}")
        if pressed.remark:
            self._remind(pressed.remark)

    def _type_bet(self, text: str) -> None:
        """Text that is no bet is refused only at the deal, since the player may still mend it."""
        if wants_bet(self._session.view):
            self._typed_bet = text.strip()
            self._set_bet(int(text) if self._typed_bet.isdecimal() else 0)

    def _set_bet(self, bet: int) -> None:
        self._session.set_bet(bet)
        self._state = self._state.without_messages()
        self._change(next_bet=self._session.bet)
        self._page.show(sounds=[Sound.CHIPS])

    def _remind(self, text: str) -> None:
        self._change(reminder=text)
        self._page.say(text)
        self._page.reply.timers["reminded"] = pace.TO_READ_A_REMINDER

    def _change(self, **changes: Any) -> None:
        self._state = replace(self._state, **changes)
        table = felt.table(self._state, self._deal_name)
        question = each("p", COUNT_QUESTION if self._session.wants_count else "")
        self._page.show(table=table, caption=question, rail=self._rail())

    def _rail(self) -> Html:
        if self._session.wants_count:
            return felt.count_rail()
        return felt.rail(buttons(self._state), self._state.next_bet, self._hinted)
