"""Turns presses into calls to the Session, and shows each Turn as fast as a person can follow."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from twentyone.app.coach.opinion import Opinion
from twentyone.app.replay import Step
from twentyone.app.screen.buttons import YES_OR_NO
from twentyone.app.screen.commands import question_before, run_command
from twentyone.app.screen.pace import (
    CARDS_UNSEEN,
    HAND_IN_PLAY,
    NO_HAND_IN_PLAY,
    PACES,
    RESULT_UNSEEN,
    TO_READ_A_REMINDER,
    Pace,
    keeps_an_early_deal,
)
from twentyone.app.screen.sounds import Sound, ending_sounds, step_sounds
from twentyone.app.session import Session
from twentyone.app.speech import chips_or_score, tell, totals
from twentyone.app.stakes import wants_bet
from twentyone.app.turn import Turn
from twentyone.app.words import spoken
from twentyone.app.words.table import Message
from twentyone.rules.chips import read_bet
from twentyone.rules.view import Action, IllegalAction, View
from twentyone.window.controls.rail import Rail
from twentyone.window.sound import Sounds
from twentyone.window.system.desktop import font_scale, prefers_high_contrast, prefers_motion
from twentyone.window.system.speech import Speech
from twentyone.window.table.display import Look, TableDisplay
from twentyone.window.table.widget import TableWidget
from twentyone.window.widgets.latest_result import LatestResult

T = TypeVar("T")


class Presenter(QObject):
    """Stands between the Session and the widgets of play: the table, the rail and the voice."""

    opening = Signal()
    """A table is about to come on show."""
    moving = Signal()
    """The table has moved on, and the window is about to catch up."""
    arrived = Signal()
    """The window shows the table as it is."""
    moved = Signal(object)
    """Carries the Move whose cards have just arrived."""
    refused = Signal(str)
    lost_the_count = Signal()
    may_have_notices = Signal()
    preferences_changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.table = TableWidget(TableDisplay(session.view, session.rules, look=self.look))
        self.rail = Rail(self.table.display, self.table)
        self.speech = Speech(self.table)
        self.sounds = Sounds(lambda: session.preferences.sound)
        self._coach = LatestResult(self, self.may_have_notices.emit)
        self._cards_seen_at = self._listens_at = 0.0
        self._has_kept_a_deal = False
        self._pause = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._pause.timeout.connect(self._end_pause)
        self._reminding = QTimer(self, singleShot=True, interval=TO_READ_A_REMINDER)
        self._reminding.timeout.connect(lambda: self.table.change(reminder=""))
        self.table.deck.clicked.connect(lambda: self.press("hit" if self.view.actions else "deal"))
        self.table.playback.began.connect(self._sound_step)
        self.table.playback.finished.connect(self._arrive)
        self.rail.pressed.connect(self.press)
        self.rail.betting.changed.connect(self._change_bet)

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def pace(self) -> Pace:
        return PACES[self.session.preferences.speed]

    @property
    def prompt(self) -> str:
        return YES_OR_NO if self.table.display.question else self.session.prompt

    @property
    def animated(self) -> bool:
        chosen = self.session.preferences.animation
        return prefers_motion() if chosen is None else chosen

    @property
    def text_scale(self) -> float:
        """How many times larger than usual text is, by the desktop's setting and the player's."""
        return font_scale() * self.session.preferences.text_size / 100

    @property
    def look(self) -> Look:
        chosen = self.session.preferences
        return Look(
            felt=chosen.felt,
            back=chosen.back,
            four_colours=chosen.four_colours,
            text_scale=self.text_scale,
            high_contrast=prefers_high_contrast(),
        )

    def open(self, turn: Turn) -> None:
        """Shows a Turn at a table that wasn't on show before."""
        self.leave_table()
        self.opening.emit()
        self._show_state(turn)
        self.table.change(view=turn.steps[0].view, just_shuffled=False)
        self._play(turn, f"{self.session.spec.title} table.")

    def leave_table(self) -> None:
        """Ends all that is under way here: moving cards, a hint, a kept Deal."""
        self.skip_playback()
        self._coach.forget()
        self._has_kept_a_deal = False

    def move_to(self, table: str) -> None:
        self.leave_table()
        self._try(lambda: self.session.move_to(table), self.open)

    def press(self, name: str) -> None:
        """Acts on one of the rail's buttons, given its name."""
        if name in ("yes", "no"):
            self._answer(name == "yes")
        elif name == "deal":
            self.deal()
        else:
            self.act(Action(name))

    def act(self, action: Action) -> None:
        self.skip_playback()
        if self.table.display.question:
            self.refuse()
        elif not self.view.actions:
            self.refuse(NO_HAND_IN_PLAY, self.prompt)
        elif time.monotonic() < self._listens_at:
            self.refuse(CARDS_UNSEEN, self.prompt)
        else:
            self._try(lambda: self.session.act(action), self._play)

    def deal(self) -> None:
        self.skip_playback()
        now = time.monotonic()
        if self.table.display.question:
            self.refuse()
        elif self.view.actions:
            self.refuse(HAND_IN_PLAY, self.prompt)
        elif now >= self._listens_at:
            show = self.open if self._turn.ends_the_challenge else self._play
            self._try(self._deal_the_bet, show)
        elif keeps_an_early_deal(self._turn, cards_were_seen=now >= self._cards_seen_at):
            self._has_kept_a_deal = True
            self.rail.mark("deal")
        else:
            self.refuse(RESULT_UNSEEN, self.prompt)

    def run(self, command: str) -> None:
        """Runs "new game", "match" or "challenge". It asks first if that would end something."""
        self.leave_table()
        self._command = command
        self.table.setFocus()  # or the next Enter would press the same button again
        if question := question_before(command, self.session):
            self._ask(question)
            self.speech.say(*question, YES_OR_NO)
        else:
            self._answer(True)

    def hint(self) -> None:
        self.skip_playback()
        if self.session.wants_count:
            self.lost_the_count.emit()
            return
        self._try(self.session.ask.hint, lambda hint: self._coach.wait_for(hint, self._show_hint))

    def read_table(self) -> None:
        """Speaks the whole table, and shows the words. A second press hides them."""
        if not self.skip_playback():  # or the cards that arrive would be told twice
            words = spoken(self.session.look().sentences)
            self.table.change(
                remark="" if self.table.display.remark == words else words, reminder=""
            )
            self.speech.say(words)

    def read_totals(self) -> None:
        self.skip_playback()
        self._remind(totals(self.view))

    def read_score(self) -> None:
        self.skip_playback()
        self._remind(chips_or_score(self.view, self.session.match, self.session.bet))

    def choose(self, preference: str, value: object) -> None:
        self.session.preferences.choose(preference, value)
        self.table.change(look=self.look)
        self.preferences_changed.emit()

    def preview(self, **look: Any) -> None:
        """Tries a felt or a back on the table. With nothing to try, it shows the chosen look."""
        self.table.change(look=self.look._replace(**look))

    def show_change(self, turn: Turn) -> None:
        """Shows a Turn that moves no card, such as a change of rules."""
        self.skip_playback()
        self.table.change(question=None)
        self._show_state(turn)
        self.remark(turn.remark)
        self.arrived.emit()

    def skip_playback(self) -> bool:
        return self.table.playback.finish()

    def remark(self, text: str) -> None:
        """Shows a sentence in the middle of the table, and speaks it."""
        self.table.change(remark=text, reminder="")
        self.speech.say(text)

    def refuse(self, *why: str) -> None:
        """Answers a press that does nothing: a knock, and why, or else what would work."""
        self.sounds.play(Sound.KNOCK)
        self._remind(spoken(why) or self.prompt)
        self.refused.emit(spoken(why))

    def _remind(self, text: str) -> None:
        self.table.change(reminder=text)
        self._reminding.start()
        self.speech.say(text)

    def _ask(self, question: Message | None) -> None:
        self.table.change(question=question, reminder="")
        self.rail.offer(self.table.display)

    def _answer(self, is_yes: bool) -> None:
        self._ask(None)
        if is_yes:
            show = self._play if self._command == "new game" else self.open
            self._try(lambda: run_command(self._command, self.session), show)
        else:
            self.speech.say(self.prompt)

    def _deal_the_bet(self) -> Turn:
        text = self.rail.betting.take_text()
        return self.session.deal(read_bet(text) if wants_bet(self.view) else None)

    def _try(self, call: Callable[[], T], then: Callable[[T], None]) -> None:
        try:
            then(call())
        except IllegalAction as refusal:
            self.refuse(str(refusal))

    def _play(self, turn: Turn, greeting: str = "") -> None:
        self._turn, self._greeting = turn, greeting
        self._coach.forget()
        self._pause.stop()
        self._has_kept_a_deal = False
        self.moving.emit()
        self.table.present(self.table.display.at_start_of(turn))
        self.rail.rest(True)
        if self.table.isVisible() and len(turn.steps) > 1:
            self.table.draw_ahead(turn.steps[-2].view)
        self.table.playback.play(turn.steps, self.pace)
        if not self.animated:
            self.skip_playback()

    def _sound_step(self, step: Step) -> None:
        if self.animated:
            self.sounds.play(*step_sounds(step))

    def _arrive(self, abruptly: bool) -> None:
        """Shows, sounds and speaks the end of a Turn, once its cards have arrived."""
        turn, pause = self._turn, self.pace.pause_after(self._turn, abruptly)
        self._show_state(turn)
        if turn.view.settled:  # Deal lights up once the result has had its moment
            self.rail.rest(True)
            self._pause.start(pause)
        self.sounds.play(*ending_sounds(turn, abruptly))
        preferences = self.session.preferences
        story, prompt = tell(turn, preferences)
        is_judged = turn.move and (preferences.feedback or preferences.panel == "coach")
        self.speech.say(self._greeting, story, "" if is_judged else prompt)
        if turn.move:
            self.moved.emit(turn.move)
        self.arrived.emit()
        if is_judged:  # jobs end in order, so this comes after what the coach says of the move
            self._coach.wait_for(self.session.ask.later(lambda: prompt), self.speech.say)
        self._listens_at = time.monotonic() + pause / 1000
        self._cards_seen_at = time.monotonic() + self.pace.to_see_cards / 1000

    def _end_pause(self) -> None:
        self._listens_at = 0
        self.rail.rest(False)
        if self._has_kept_a_deal and not QApplication.activeModalWidget():
            self.deal()

    def _show_state(self, turn: Turn) -> None:
        self.table.present(self.table.display.at_end_of(turn, self.session))
        self.rail.offer(self.table.display)

    def _change_bet(self, amount: int, at_a_limit: str) -> None:
        self.session.set_bet(amount)
        self._has_kept_a_deal = False  # it was for the bet before
        self.table.change(next_bet=amount)
        if not self.view.actions:
            self.table.present(self.table.display.without_messages())
            self.sounds.play(Sound.CHIPS)
        self.speech.say(f"Bet {amount}" if amount else "No bet")
        if at_a_limit:
            self._remind(at_a_limit)

    def _show_hint(self, answer: Opinion) -> None:
        self.remark(answer.hint)
        self.rail.mark(answer.advice.best)
