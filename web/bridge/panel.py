"""The panel beside the table: its tabs, the coach and the chart."""

from twentyone.app.coach import chart_words, index_words
from twentyone.app.coach import page as coach_words
from twentyone.app.coach.chart_words import Square
from twentyone.app.coach.page import CoachPage
from twentyone.app.progress import page as progress_words
from twentyone.app.words import switches
from twentyone.app.words.challenge import NO_HELP
from twentyone.odds import Chart, chart_cell
from twentyone.odds.indices import IndexPlay
from twentyone.rules.view import IllegalAction
from web.bridge import figures, words
from web.bridge.html import Content, Html, button, each, join, switch, tag
from web.bridge.messages import Handlers
from web.bridge.page import Page
from web.bridge.progress import Progress

TABS = {"coach": coach_words.TITLE, "chart": chart_words.TITLE, "review": progress_words.TITLE}


class Panel:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._progress = Progress(page, self.fill)
        self._shown: object = None
        self._chart: tuple[object, Chart, list[IndexPlay]] | None = None
        self.handlers: Handlers = {
            "toggle_panel": lambda name: self.choose("" if name == self.name else name),
            "panel": self.choose,
            "refresh": lambda _: self.refresh(),
            **self._progress.handlers,
        }

    @property
    def name(self) -> str:
        """There is no help during a challenge, and its end opens Progress by itself."""
        if self._progress.has_a_challenge_to_show:
            return "review"
        return "" if self._session.in_challenge else self._session.preferences.panel or ""

    def choose(self, name: str) -> None:
        if self._session.in_challenge:
            raise IllegalAction(NO_HELP)
        self._progress.put_challenge_away()
        self._session.preferences.choose("panels", [name] if name else [])
        self._page.say(switches.panel_opened(TABS[name], False) if name else switches.PANEL_CLOSED)
        self.open()

    def open(self) -> None:
        """The panel appears at once. Its figures follow, since they may take a while."""
        self.fill(tag("p", coach_words.WORKING))
        self._page.reply.timers["refresh"] = 0

    def refresh(self) -> None:
        self._page.forget("panel")
        if self._shown != (self.name, self._session.spec):
            self.open()
        elif self.name == "coach":
            self._page.ask_odds("panel", self._session.ask.coach_page, self._show_coach)
        elif self.name == "chart" and self._chart and self._chart[0] == self._chart_is_for:
            self._show_chart(self._chart[1:])
        elif self.name == "chart":
            self.fill(tag("p", coach_words.WORKING))
            self._page.ask_odds("panel", self._session.ask.chart_with_indices, self._show_chart)
        elif self.name:
            self._progress.refresh()

    def fill(self, *contents: Content) -> None:
        self._shown = self.name, self._session.spec
        tabs = [switch(title, "panel", name, name == self.name) for name, title in TABS.items()]
        close = button("×", "panel", aria_label=words.CLOSE_PANEL, title=words.CLOSE_PANEL)
        whole = self.name and join(tag("div.tabs", tabs, close), sheet(TABS[self.name], contents))
        self._page.show(panel=Html(whole))

    @property
    def _chart_is_for(self) -> object:
        return self._session.rules, self._session.preferences.count

    def _show_coach(self, said: CoachPage) -> None:
        odds = said.odds and [
            each("p.rule", said.odds.rule, said.odds.close_call),
            figures.bars(said.odds.move_rows(), said.odds.values_heading, two_sided=True),
            tag("p", said.odds.risk),
            figures.bars(said.odds.ending_rows, said.odds.endings_heading),
        ]
        self.fill(
            each("p.bad", said.mistake), tag("p", said.lead), odds, each("p", said.last_close_call)
        )

        self._page.say(said.in_words(self._session.preferences))

    def _show_chart(self, found: tuple[Chart, list[IndexPlay]]) -> None:
        chart, plays = found
        self._chart = self._chart_is_for, chart, plays
        codes, view = index_words.with_indices(chart, plays), self._session.view
        mark = chart_cell(view) if view.actions else None

        def cell(square: Square) -> Html:
            code = codes[square]
            return tag("td", code, data_move=code[0], aria_current=square == mark)

        legend = chart_words.codes_in(chart) | (index_words.LEGEND if plays else {})
        self.fill(
            figures.grid(chart, cell, chart.groups),
            tag("p.quiet", [[tag("b", code), f" {meaning}. "] for code, meaning in legend.items()]),
            each("p", chart_words.marked(chart, mark) if mark else ""),
            each("p.rule", *index_words.rules_for(mark, plays)),
            tag("p.quiet", chart_words.notes(self._session.rules, chart)),
        )


def sheet(title: str, *contents: Content) -> Html:
    """The part of a panel that scrolls. As a document, a screen reader can read it by arrows."""
    return tag("div", contents, id="page", role="document", tabindex=0, aria_label=title)
