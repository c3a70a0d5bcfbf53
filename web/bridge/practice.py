"""Practice: passes presses to its controller, and shows each PracticeView."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from twentyone.app.numbers import signed_chips
from twentyone.app.practice import chart_map, counting
from twentyone.app.practice.chart_sitting import Question
from twentyone.app.practice.counting import CountQuestion
from twentyone.app.practice.plan import CHOICE_NAMES
from twentyone.app.practice.sitting import NO_ANSWERS, TO_REMEMBER
from twentyone.app.practice.view import WORKING, Phase, PracticeView
from twentyone.app.screen.banner import Banner, BannerKind
from twentyone.app.screen.buttons import Button, move_button
from twentyone.app.screen.hand_look import HandLook
from twentyone.app.screen.labels import Header
from twentyone.app.screen.sounds import Sound
from twentyone.app.screen.state import AnswerResult, TableState
from twentyone.app.words import spoken
from twentyone.app.words.moves import MOVES
from twentyone.rules.view import Action, View, hi_lo
from web.bridge import felt, figures, words
from web.bridge.html import Content, Html, button, each, picked, select, tag
from web.bridge.messages import Handlers, Keys
from web.bridge.page import Page
from web.bridge.panel import sheet


class PracticeScreen:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._practice = practice = page.session.practice
        self._typed = ""
        self.handlers: Handlers = {
            "move": self._move,
            "run": lambda _: self._call(practice.start),
            "hint": lambda _: self._call(practice.hint),
            "read": lambda _: page.say(*practice.view.sentences),
            "totals": lambda _: page.say(practice.view.totals),
            "score": lambda _: page.say(practice.view.score or NO_ANSWERS),
            "finish": lambda _: self._call(practice.finish),
            "open_practice": lambda _: self._call(practice.open),
            "next_card": lambda _: self._call(practice.next_card),
            "hidden": lambda _: self.pause(),
            "type_count": lambda text: setattr(self, "_typed", text),
            "nudge": self._nudge,
            **{f"practice_{field}": partial(self._choose, field) for field in CHOICE_NAMES},
        }

    def keys(self) -> Keys:
        keys = {said.key: ("move", str(move)) for move, said in MOVES.items()}
        if self._practice.view.wants_a_count:
            keys |= {"ArrowUp": ("nudge", "1"), "ArrowDown": ("nudge", "-1")}
        return keys | {"Enter": ("move", "deal"), " ": ("move", "deal")}

    def open(self) -> None:
        """The first question may take a second or two, so the screen says so first."""
        self._page.turn += 1
        self._page.show(table=_notes(WORKING), rail=Html(), feedback=Html(), caption=Html())
        self._page.reply.timers["open_practice"] = 30

    def pause(self) -> None:
        if self._practice.view.phase is Phase.PASSING:
            self._call(self._practice.pause)

    def _move(self, name: str) -> None:
        if self._page.press.turn != self._page.turn:
            return  # it was pressed before this question could be seen
        if name == "deal":
            self._call(lambda: self._practice.go_on(self._typed))
        elif name in MOVES:
            self._call(lambda: self._practice.act(Action(name)))

    def _choose(self, field: str, value: str) -> None:
        if field == "table":
            self._session.choose_table(value)
            self.open()
        elif choice := self._practice.view.choices.get(field):
            self._call(partial(self._practice.choose, field, picked(choice[0], value)))

    def _nudge(self, step: str) -> None:
        if isinstance(question := self._practice.view.question, CountQuestion):
            self._typed = counting.nudge(self._typed, int(step), question)
            self._page.show(rail=self._rail(self._practice.view))
            self._page.say(self._typed)

    def _call(self, call: Callable[[], PracticeView]) -> None:
        page, before = self._page, self._practice.view
        view = self._session.ask.later(call).result()
        if not view:
            view = replace(self._practice.view, remark=words.NO_ODDS, news=(words.NO_ODDS,))
        if view.question is not before.question:
            page.turn += 1
            self._typed = ""
        look = ("right" if view.feedback.right else "wrong") if view.feedback else ""
        page.show(
            table=self._table(view),
            caption=tag(f"p.{look}", view.caption),
            rail=self._rail(view),
            panel=self._panel(view),
            sounds=[Sound(view.sound)] if view.sound else [],
        )
        page.say(*view.brief_news if self._session.preferences.is_brief else view.news)
        if view.seconds_to_next_card and view.passed != before.passed:
            page.reply.timers["next_card"] = 1000 * view.seconds_to_next_card

    def _table(self, view: PracticeView) -> Html:
        question, said = view.question, view.feedback
        if isinstance(question, CountQuestion):
            return _drill(view, question)
        if question:
            state = TableState(
                question.view._replace(shoe=None, chips=None),
                question.view.rules,
                heading=(question.title, view.score),
                remark="" if said else question.true_count,
                answer=said and AnswerResult(said.in_short, said.detail, said.right),
            )
            return felt.table(state, f"question-{self._page.turn}")
        if not (summary := view.summary):
            return _notes(view.prompt)
        rules = summary.rules and [tag("h3", TO_REMEMBER), each("p", *summary.rules)]
        return _notes(summary.headline, each("p", *summary.lines), rules)

    def _rail(self, view: PracticeView) -> Html:
        asked = View(view.rules, actions=view.live_moves)
        count = [
            button("−", "nudge", "-1", "tool", aria_label=words.COUNT_DOWN),
            felt.number_field(words.COUNT, "type_count", self._typed, inputmode="numeric"),
            button("+", "nudge", "1", "tool", aria_label=words.COUNT_UP),
        ]
        return tag(
            "div.buttons",
            felt.move_buttons(move_button(move, asked) for move in view.moves),
            tag("div.row", count) if view.wants_a_count else None,
            felt.move_buttons([Button("deal", view.enter_label, "Enter", view.can_enter)]),
        )

    def _panel(self, view: PracticeView) -> Html:
        choices = [
            select(
                f"practice_{field}", *choice, id=f"practice_{field}", aria_label=CHOICE_NAMES[field]
            )
            for field, choice in view.choices.items()
        ]
        choices.append(button(words.FINISH, "finish", aria_disabled=view.phase is Phase.OVER))
        how_to, why = view.notes
        notes = each("p.rule", how_to), each("p", why)
        return sheet(words.PRACTICE, tag("div.row", choices), _map(view), notes)


def _map(view: PracticeView) -> Content:
    """Beside a question it has only that kind of hand, and gives no move away."""
    if not (found := view.map):
        return None
    mark = view.question.cell if isinstance(view.question, Question) else None
    rows, meaning = found.group_of(mark[0]) if mark else ((), "")
    return [
        tag("p.rule", found.headline),
        figures.bars(found.bars),
        each("p", spoken([found.reviews, found.guess])),
        figures.knowledge_grid(found, [rows] if rows else found.chart.groups, mark),
        tag("p.quiet", spoken([chart_map.KEY, meaning])),
    ]


def _notes(headline: str, *more: Content) -> Html:
    return tag("div.felt.notes", tag("h2", headline), more)


def _drill(view: PracticeView, question: CountQuestion) -> Html:
    middle: Content
    if not question.cards:
        middle = [felt.tray(question.tray), tag("small", counting.ABOUT_THE_TRAY)]
    elif view.phase is Phase.ANSWERED and not view.plan.times_a_deck:
        middle = [
            tag(
                "p",
                felt.card(card),
                tag("span", f"{signed_chips(hi_lo(card.value))} → ", tag("b", signed_chips(count))),
            )
            for card, count in zip(question.cards, question.counts, strict=True)
        ]
    else:
        middle = [
            felt.card(card, id=f"drill-{view.passed}-{at}")
            for at, card in enumerate(view.face_up or [None])
        ]
    if said := view.feedback:
        look = HandLook.WON if said.right else HandLook.BUST
        banner = Banner(BannerKind.ANSWER, said.headline, said.detail, look=look)
    else:
        banner = Banner(BannerKind.RULES, view.prompt if view.wants_a_count else "")
    return tag(
        "div.felt.drill",
        felt.header(Header("", (question.title, view.score))),
        tag("h2", question.beside_a_picture),
        tag("div.counted", middle),
        felt.banner(banner),
    )
