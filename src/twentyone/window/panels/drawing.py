"""Small things that several panels paint."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from twentyone.window.widgets.text import LEFT, RIGHT, Run, draw_line


def fill_rounded(painter: QPainter, box: QRectF, colour: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, radius, radius)


def draw_ends(painter: QPainter, row: QRectF, left: Run, right: Run) -> None:
    """A label and its figure, at the two ends of a row. It is the label that gives way."""
    figure, style = right
    draw_line(painter, row.adjusted(0, 0, -style.width(f" {figure}"), 0), [left], LEFT)
    draw_line(painter, row, [right], RIGHT)
