"""The chart as a painted grid, with its legend. What a cell looks like is up to the caller."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from twentyone.odds import Chart
from twentyone.window import theme
from twentyone.window.panels.panel import Figure
from twentyone.window.text import LEFT, Style, draw_line

ROW, GROUP_GAP, NAMES, LEGEND_ROW = 1.02, 0.3, 3.7, 1.3
"""In letters."""

Cell = tuple[str, str]


class Tile(NamedTuple):
    text: str
    """Whatever follows its first letter is set smaller."""
    fill: QColor
    ink: QColor
    outlined: bool = False

    def paint(self, painter: QPainter, box: QRectF, letter: float) -> None:
        whole = box.toRect().adjusted(0, 0, -1, -1)
        if self.outlined:
            painter.fillRect(whole, self.ink)
            edge = max(1, round(letter / 12))
            whole.adjust(edge, edge, -edge, -edge)
        painter.fillRect(whole, self.fill)
        style = Style(0.78 * letter, self.ink, bold=True)
        rest = style.scaled(0.72)._replace(bold=False)
        if self.text:
            draw_line(painter, box, [(self.text[0], style), (self.text[1:], rest)])


class Legend(Figure):
    def set(self, entries: Sequence[tuple[Tile, str]], lines: Sequence[str]) -> None:
        self._entries = entries
        self.present(LEGEND_ROW * len(entries), lines)

    def draw(self, painter: QPainter) -> None:
        for index, (tile, meaning) in enumerate(self._entries):
            row = self.row(LEGEND_ROW * index, 1.1)
            tile.paint(painter, QRectF(0, row.top(), 1.5 * self.letter, row.height()), self.letter)
            row.setLeft(2 * self.letter)
            draw_line(painter, row, [(meaning, self.style_of(0.9))], LEFT)


class Grid(Figure):
    mark: Cell | None = None

    def set(self, found: Chart, tile: Callable[[Cell], Tile], lines: Sequence[str]) -> None:
        """`lines` has one for the heads of the columns, and then one for each row."""
        self._columns = found.columns
        self._tiles: Mapping[Cell, Tile] = {
            (row, up): tile((row, up)) for row in found.rows for up in found.columns
        }
        rows = [(group, name) for group, names in enumerate(found.groups) for name in names]
        self._tops = {
            name: (index + 1) * ROW + GROUP_GAP * (group + 0.5)
            for index, (group, name) in enumerate(rows)
        }
        self.mark = None
        self.present(max(self._tops.values()) + ROW + GROUP_GAP, lines)

    def set_mark(self, mark: Cell | None) -> None:
        self.mark = mark
        self.update()

    @property
    def mark_y(self) -> int:
        return round(self._tops[self.mark[0]] * self.letter) if self.mark else 0

    def draw(self, painter: QPainter) -> None:
        marked_row, marked_column = self.mark or ("", "")
        for column in self._columns:
            colour = theme.GOLD if column == marked_column else theme.CREAM
            draw_line(painter, self._box(0, column), [(column, self.style_of(0.8, colour, True))])
        for name, top in self._tops.items():
            here = name == marked_row
            style = self.style_of(0.8, theme.GOLD if here else theme.MUTED, here)
            label = QRectF(0, top * self.letter, (NAMES - 0.2) * self.letter, ROW * self.letter)
            draw_line(painter, label, [(name, style)], LEFT)
        for (name, column), tile in self._tiles.items():
            tile.paint(painter, self._box(self._tops[name], column), self.letter)
        if self.mark:
            self._draw_mark(painter, self.mark)

    def _draw_mark(self, painter: QPainter, mark: Cell) -> None:
        grow = self.letter * 0.15
        box = self._box(self._tops[mark[0]], mark[1]).adjusted(-grow, -grow, grow, grow)
        painter.setPen(QPen(QColor(Qt.GlobalColor.white), grow))
        painter.setBrush(theme.INK)
        painter.drawRoundedRect(box, grow, grow)
        draw_line(painter, box, [(self._tiles[mark].text, self.style_of(0.85, bold=True))])

    def _box(self, top: float, column: str) -> QRectF:
        letter = self.letter
        width = max(2, (self.width() - (NAMES + 0.25) * letter) // len(self._columns))
        left = round(NAMES * letter) + self._columns.index(column) * width
        return QRectF(left, top * letter, width, ROW * letter)
