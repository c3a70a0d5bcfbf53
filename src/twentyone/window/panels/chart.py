"""The Chart page: the best move for every hand, or how well the player knows each."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor

from twentyone.app.coach import chart_words, index_words
from twentyone.app.coach.page import WORKING
from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.words import spoken
from twentyone.odds import Chart, chart_cell
from twentyone.odds.indices import IndexPlay
from twentyone.pages.chart import save_chart_page
from twentyone.rules.view import Rules
from twentyone.window.dialogs.file_chooser import ask_where_to_save, documents
from twentyone.window.panels.chart_grid import Grid, Tile
from twentyone.window.panels.chart_map import MapSheet
from twentyone.window.panels.panel import Panel, PartColumn, SpokenLine, Words
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets import theme
from twentyone.window.widgets.buttons import PageButton, Switch

COLOURS = {
    "H": QColor("#dfe6d8"),
    "S": QColor("#e9bd5c"),
    "D": QColor("#7fcf94"),
    "P": QColor("#8dbcec"),
    "R": QColor("#f09a88"),
}


def _tile(code: str) -> Tile:
    return Tile(code, COLOURS[code[0]], theme.INK)


class ChartPanel(Panel):
    title = chart_words.TITLE

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._rules: Rules | None = None
        self._chart: Chart | None = None
        self._plays: list[IndexPlay] = []
        self._map_is_news = False
        self.best_moves = PageButton(chart_words.BEST_MOVES)
        self.what_i_know = PageButton(chart_words.WHAT_I_KNOW)
        self.add(Switch(self.best_moves, self.what_i_know)).switched.connect(self._change_sheet)
        self._waiting = self.add(Words())
        self._moves = self.add(PartColumn())
        self.grid = self._moves.add(Grid())
        self._legend = self._moves.add(Words())
        self.value = self._moves.add(Words(theme.MUTED))
        self.save = self._moves.add(PageButton(chart_words.SAVE))
        self.saved = self._moves.add(Words(theme.GOLD))
        self.indices = self._moves.add(Words())
        self.map = self.add(MapSheet(shows_moves=True))
        self.save.clicked.connect(self._save)

    def stand_by(self) -> None:
        super().stand_by()
        self._drop_if_for_other_rules()
        self.grid.set_mark(None)
        self.map.grid.set_mark(None)

    def refresh(self) -> None:
        self._drop_if_for_other_rules()
        if self.best_moves.isChecked():
            self.answer.wait_for(self.session.ask.chart_with_indices(), self._show_chart)
        else:
            self.answer.wait_for(self.session.ask.chart_map(), self._show_map)

    def lines(self) -> list[SpokenLine]:
        """The page in words. The marked square comes first, as it does for the eye."""
        if not (self._chart and self.grid.mark and self.grid.isVisibleTo(self)):
            return super().lines()
        indices = index_words.rules_for(self.grid.mark, self._plays)
        marked = spoken([chart_words.marked(self._chart, self.grid.mark), *indices])
        top, height = self.grid.top_of_mark(self), round(self.grid.letter)
        return [SpokenLine(marked, top, height), *super().lines()]

    def _change_sheet(self) -> None:
        self._map_is_news = True
        self._show_only(None)
        self.presenter.skip_playback()
        self.refresh()

    def _drop_if_for_other_rules(self) -> None:
        if self._rules != self.session.rules:
            self._rules, self._chart = self.session.rules, None
            self._show_only(None)

    def _show_only(self, sheet: PartColumn | None) -> None:
        if sheet is not self._moves:
            self.saved.say("")
            if self.save.hasFocus():
                self.presenter.table.setFocus()
        self._waiting.say("" if sheet else WORKING)
        for each in (self._moves, self.map):
            each.setVisible(each is sheet)

    def _show_chart(self, answer: tuple[Chart, list[IndexPlay]]) -> None:
        found, plays = answer
        if answer != (self._chart, self._plays):  # from hand to hand, only the mark moves
            self._chart, self._plays, rules = found, plays, self.session.rules
            lines = [chart_words.axes(rules), *chart_words.in_words(found)]
            texts = index_words.with_indices(found, plays)
            self.grid.set(found, lambda square: _tile(texts[square]), lines)
            codes = chart_words.codes_in(found) | (index_words.LEGEND if plays else {})
            self._legend.say("\n".join(f"{code}: {meaning}" for code, meaning in codes.items()))
            self.value.say(chart_words.notes(rules, found))
            self.indices.say("\n".join(map(index_words.rule_of, plays)))
        self._show_only(self._moves)
        self._mark(self.grid)

    def _show_map(self, found: ChartMap) -> None:
        self.map.set(found)
        self._show_only(self.map)
        if self._map_is_news:  # don't scroll to the mark, away from the figure at the top
            self._map_is_news = False
            self.map.grid.set_mark(chart_cell(self.session.view))
            self.presenter.speech.say(found.headline, found.reviews, found.guess)
        else:
            self._mark(self.map.grid)
        self.presenter.may_have_notices.emit()

    def _mark(self, grid: Grid) -> None:
        grid.set_mark(chart_cell(self.session.view))
        if grid.mark:
            # Once the grid has been laid out.
            QTimer.singleShot(0, self, lambda: self.look_at.emit(grid.top_of_mark(self)))

    def _save(self) -> None:
        suggestion = documents() / "chart.html"
        if path := ask_where_to_save(self, "Save the chart", "Pages (*.html)", suggestion):
            self._save_to(path)

    def _save_to(self, path: Path) -> None:
        try:
            save_chart_page(self.session.rules, path, self._plays)
            news = chart_words.SAVED.format(path=path)
        except OSError as error:
            news = chart_words.NOT_SAVED.format(path=path, cause=error.strerror)
        self.saved.say(news)
        self.presenter.speech.say(news)
        QTimer.singleShot(0, self, lambda: self.look_at.emit(self.height()))
