"""The painted parts of Progress: tiles of results, a line chart, and a past hand's button."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from twentyone.app.numbers import chips
from twentyone.app.progress.recap import HandRow
from twentyone.app.progress.report import Report
from twentyone.rules.view import Outcome
from twentyone.window.panels.panel import Figure, draw_ends, fill_rounded
from twentyone.window.widgets import theme
from twentyone.window.widgets.buttons import PageButton
from twentyone.window.widgets.text import RIGHT, Style, draw_line

MOST_POINTS = 240
COLOURS = {Outcome.WIN: theme.WIN, Outcome.DRAW: theme.CREAM, Outcome.LOSE: theme.LOSS}


def thinned(line: tuple[float, ...]) -> list[tuple[int, float]]:
    """Few enough points to draw, keeping the ends and each stretch's high and low."""
    stretch = max(1, 2 * len(line) // MOST_POINTS)
    kept = {0, len(line) - 1}
    for start in range(0, len(line), stretch):
        rounds = range(start, min(start + stretch, len(line)))
        kept |= {min(rounds, key=line.__getitem__), max(rounds, key=line.__getitem__)}
    return [(index, line[index]) for index in sorted(kept)]


class Tiles(Figure):
    """How many hands were won, drawn and lost."""

    def set(self, report: Report) -> None:
        results = report.results
        self._tiles = (
            ("won", results.won, theme.WIN),
            ("drawn", results.drawn, theme.CREAM),
            ("lost", results.lost, theme.LOSS),
        )
        self.present(3.7, report.hands)

    def draw(self, painter: QPainter) -> None:
        letter = self.letter
        gap = 0.4 * letter
        width = (self.width() - 2 * gap) / 3
        for index, (label, count, colour) in enumerate(self._tiles):
            tile = QRectF(index * (width + gap), 0, width, self.height())
            fill_rounded(painter, tile, theme.RAISED, gap)
            figure = [(f"{count:,}", self.style_of(1.55, colour, bold=True))]
            draw_line(painter, tile.adjusted(gap, gap, -gap, -1.4 * letter), figure)
            caption = [(label, self.style_of(0.9, theme.MUTED))]
            draw_line(painter, tile.adjusted(0, 2.2 * letter, 0, -gap), caption)


class LineChart(Figure):
    """The chips, or the lead in points, from round to round."""

    def set(self, report: Report) -> None:
        self._line, self._refills = report.line, report.refills
        self._points, self._extremes = thinned(report.line), report.extremes
        self.present(6.5, report.line_in_words)

    def draw(self, painter: QPainter) -> None:
        values = [value for _, value in self._points]
        (low, high), rounds = self._extremes, max(self._points[-1][0], 1)
        if low == high:
            low, high = low - 1, high + 1
        small = self.style_of(0.85, theme.MUTED)
        marks = {0.0: chips(high), 5.3: chips(low)}
        gutter = min(max(map(small.width, marks.values())), self.width() / 3)
        for top, mark in marks.items():
            box = QRectF(0, top * self.letter, gutter + 1, 1.2 * self.letter)
            draw_line(painter, box, [(mark, small)], RIGHT)
        pad = 0.4 * self.letter
        plot = self.row(0.6, 5.3).adjusted(gutter + 2 * pad, 0, -pad, 0)
        fill_rounded(painter, plot.adjusted(-pad, -pad, pad, pad), theme.RAISED, pad)

        def at(played: int, value: float) -> QPointF:
            across, up = played / rounds, (value - low) / (high - low)
            return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

        painter.setPen(QPen(theme.DIM, 1, Qt.PenStyle.DashLine))
        painter.drawLine(at(0, values[0]), at(rounds, values[0]))
        pen = QPen(theme.GOLD, self.letter / 8)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        for start, end in pairwise((0, *self._refills, len(self._line))):
            inner = [point for point in self._points if start < point[0] < end - 1]
            stretch = [(start, self._line[start]), *inner, (end - 1, self._line[end - 1])]
            points = [at(*point) for point in stretch]
            shade = QPainterPath()
            shade.addPolygon(QPolygonF([at(start, values[0]), *points, at(end - 1, values[0])]))
            painter.fillPath(shade, theme.faded(theme.GOLD, 0.16))
            painter.drawPolyline(QPolygonF(points))
        painter.setBrush(theme.GOLD)
        painter.drawEllipse(at(*self._points[-1]), self.letter / 6, self.letter / 6)
        for refill in self._refills:  # a break in the line, since no hand won these chips
            painter.setPen(QPen(theme.CREAM, 1, Qt.PenStyle.DotLine))
            painter.drawLine(at(refill, low), at(refill, high))
        if self._refills:
            word = QRectF(0, plot.bottom() - 1.2 * self.letter, 3 * self.letter, self.letter)
            word.moveRight(max(at(self._refills[-1], low).x(), plot.left() + word.width()))
            draw_line(painter, word, [("Refill", small)])


class HandButton(PageButton):
    letters_high = 3.1

    def set(self, row: HandRow) -> None:
        self.row = row
        self.setAccessibleName(row.spoken)
        self.setAccessibleDescription("Steps through this hand with the coach.")
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        row, letter = self.row, self.letter
        box.adjust(0.2 * letter, 0, -0.2 * letter, 0)
        upper = QRectF(box.left(), box.center().y() - 1.25 * letter, box.width(), 1.3 * letter)
        result = Style(letter, COLOURS[row.record.last.outcome or Outcome.DRAW], bold=True)
        draw_ends(painter, upper, (row.title, Style(letter)), (row.result, result))
        small = Style(0.85 * letter, theme.MUTED)
        mistakes = row.mistakes, small._replace(colour=theme.GOLD)
        draw_ends(painter, upper.translated(0, 1.25 * letter), (row.note, small), mistakes)
