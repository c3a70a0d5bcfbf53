"""The chart as a map of what is known, under the one figure of what the rest costs."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from twentyone.app.coach import chart_words
from twentyone.app.practice.chart_map import ASSUMPTION, ChartMap, Knowledge
from twentyone.window.panels.chart_grid import Cell, Grid, Tile
from twentyone.window.panels.panel import Figure, PartColumn, Words
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import LEFT, draw_line

SIGNS = {Knowledge.KNOWN: "✓", Knowledge.SHAKY: "?", Knowledge.UNSEEN: ""}


def _tile(standing: Knowledge, text: str) -> Tile:
    """Filled, outlined or flat, so that they differ by more than colour."""
    if standing is Knowledge.KNOWN:
        return Tile(text, theme.WIN, theme.INK)
    if standing is Knowledge.SHAKY:
        return Tile(text, theme.PANEL, theme.GOLD, outlined=True)
    return Tile(text, theme.RAISED, theme.DIM)


class CostFigure(Figure):
    def set(self, found: ChartMap) -> None:
        self._map = found
        self.present(2.6, found.cost_in_words)

    def draw(self, painter: QPainter) -> None:
        large = self.style_of(2.2, theme.GOLD, bold=True)
        draw_line(painter, self.row(0, 2.6), [(self._map.figure, large)], LEFT)
        for index, line in enumerate(self._map.caption):
            row = self.row(0.15 + 1.15 * index, 1.15)
            row.setLeft(large.width(self._map.figure) + 0.6 * self.letter)
            draw_line(painter, row, [(line, self.style_of(0.92))], LEFT)


class Counts(Figure):
    """The legend too: each kind of tile, with how many there are of it."""

    def set(self, found: ChartMap, with_signs: bool) -> None:
        self._counts, self._with_signs = found.counts, with_signs
        self.present(2.3, found.tally)

    def draw(self, painter: QPainter) -> None:
        letter, share = self.letter, self.width() / len(self._counts)
        for index, (standing, count) in enumerate(self._counts.items()):
            tile = _tile(standing, SIGNS[standing] if self._with_signs else "")
            tile.paint(painter, QRectF(index * share, 0, 1.2 * letter, 1.1 * letter), letter)
            figure = QRectF(index * share + 1.5 * letter, 0, share - 1.6 * letter, 1.1 * letter)
            draw_line(painter, figure, [(str(count), self.style_of(1, bold=True))], LEFT)
            name = QRectF(index * share, 1.2 * letter, share - 0.2 * letter, 1.1 * letter)
            draw_line(painter, name, [(standing, self.style_of(0.9, theme.MUTED))], LEFT)


class MapSheet(PartColumn):
    def __init__(self, shows_moves: bool) -> None:
        """Beside a question it shows no moves, since they would give the answer away."""
        super().__init__()
        self._shows_moves = shows_moves
        self.cost = self.add(CostFigure())
        self.counts = self.add(Counts())
        self.grid = self.add(Grid())
        self._assumption = self.add(Words(theme.MUTED))

    def set(self, found: ChartMap) -> None:
        def tile(cell: Cell) -> Tile:
            standing, code = found.standings[cell], found.chart.rows[cell[0]][cell[1]]
            return _tile(standing, code if self._shows_moves else SIGNS[standing])

        self.cost.set(found)
        self.counts.set(found, with_signs=not self._shows_moves)
        self.grid.set(found.chart, tile, [chart_words.axes(found.rules), *found.in_words])
        self._assumption.say(ASSUMPTION)
        self.show()
