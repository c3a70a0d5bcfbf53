"""The chart as a painted grid. The caller says what each square looks like."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from twentyone.app.coach.chart_words import Square
from twentyone.odds import Chart
from twentyone.window.panels.panel import Figure
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import LEFT, Style, draw_line

ROW, GROUP_GAP, NAMES = 1.02, 0.3, 3.7
"""In letters."""


class Tile(NamedTuple):
    """The text and colours of one square."""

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
            draw_line(
                painter, box.translated(-0.5, -0.5), [(self.text[0], style), (self.text[1:], rest)]
            )


class Grid(Figure):
    """The squares, with the names of their rows and columns. One square may be marked."""

    mark: Square | None = None

    def set(
        self,
        found: Chart,
        tile: Callable[[Square], Tile],
        lines: Sequence[str],
        only: Sequence[str] = (),
    ) -> None:
        """Fills the grid with the chart or, given `only`, with some of its rows.

        `lines` are for a screen reader: one for the columns' heads, and then one for each row.
        """
        groups = [group for group in found.groups if not only or group[0] in only]
        self._columns = found.columns
        self._tiles: Mapping[Square, Tile] = {
            (row, up): tile((row, up)) for group in groups for row in group for up in found.columns
        }
        rows = [(group, name) for group, names in enumerate(groups) for name in names]
        self._tops = {
            name: (index + 1) * ROW + GROUP_GAP * (group + 0.5)
            for index, (group, name) in enumerate(rows)
        }
        self.mark = None
        self.present(max(self._tops.values()) + ROW + GROUP_GAP, lines)

    def set_mark(self, mark: Square | None) -> None:
        self.mark = mark
        self.update()

    def top_of_mark(self, page: QWidget) -> int:
        top = round(self._tops[self.mark[0]] * self.letter) if self.mark else 0
        return self.mapTo(page, QPoint(0, top)).y()

    @property
    def _text_size(self) -> float:
        """The size of its text. In a narrow panel it is smaller than the page's."""
        return min(self.letter, self.width() / (NAMES + 1.05 * len(self._columns)))

    def draw(self, painter: QPainter) -> None:
        (marked_row, marked_column), letter = self.mark or ("", ""), self._text_size
        for column in self._columns:
            style = Style(
                0.8 * letter, theme.GOLD if column == marked_column else theme.CREAM, True
            )
            draw_line(painter, self._box(0, column), [(column, style)])
        for name, top in self._tops.items():
            here = name == marked_row
            style = Style(0.8 * letter, theme.GOLD if here else theme.MUTED, here)
            label = self.row(top, ROW)
            label.setWidth((NAMES - 0.3) * letter)
            draw_line(painter, label, [(name, style)], LEFT)
        for (name, column), tile in self._tiles.items():
            tile.paint(painter, self._box(self._tops[name], column), letter)
        if self.mark:
            self._draw_mark(painter, self.mark)

    def _draw_mark(self, painter: QPainter, mark: Square) -> None:
        grow = self._text_size * 0.15
        box = self._box(self._tops[mark[0]], mark[1]).adjusted(-grow, -grow, grow, grow)
        painter.setPen(QPen(QColor(Qt.GlobalColor.white), grow))
        painter.setBrush(theme.INK)
        painter.drawRoundedRect(box, grow, grow)
        draw_line(
            painter, box, [(self._tiles[mark].text, Style(0.85 * self._text_size, bold=True))]
        )

    def _box(self, top: float, column: str) -> QRectF:
        """Where a square is. It lies on whole pixels, so that the lines between are all alike."""
        letter, index = self._text_size, self._columns.index(column)
        width = max(2, (self.width() - (NAMES + 0.25) * letter) / len(self._columns))
        left, right = (round(NAMES * letter + edge * width) for edge in (index, index + 1))
        upper, lower = (round(edge * self.letter) for edge in (top, top + ROW))
        return QRectF(left, upper, right - left, lower - upper)
