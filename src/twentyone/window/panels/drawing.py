"""Small things that several panels paint."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from twentyone.rules.cards import RANK_LABELS, Card
from twentyone.window.art.inks import BLACK, PAPER
from twentyone.window.widgets.text import LEFT, RIGHT, Run, Style, draw_line


def fill_rounded(painter: QPainter, box: QRectF, colour: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, radius, radius)


def draw_ends(painter: QPainter, row: QRectF, left: Run, right: Run) -> None:
    """A label and its figure, at the two ends of a row. It is the label that gives way."""
    figure, style = right
    draw_line(painter, row.adjusted(0, 0, -style.width(f" {figure}"), 0), [left], LEFT)
    draw_line(painter, row, [right], RIGHT)


def draw_ranks(painter: QPainter, row: QRectF, cards: Sequence[Card], width: float) -> float:
    """Tiny cards with no suit, from the left of the row. Returns where the last one ends."""
    for index, card in enumerate(cards):
        box = QRectF(row.left() + index * width, row.top(), max(width - 2, 1), row.height())
        fill_rounded(painter, box, PAPER, row.height() / 10)
        style = Style(0.56 * row.height(), BLACK, bold=True)
        draw_line(painter, box, [(RANK_LABELS[card.rank], style)])
    return row.left() + len(cards) * width
