"""The blank card, the inks that it is printed in, and the few ways to draw with them."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from twentyone.window.art import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS
from twentyone.window.art.shapes import shape

PAPER = QColor("#fdfaf2")
BLACK = QColor("#171a26")
NAVY = QColor("#1c2c54")
RED = QColor("#c1222f")
BLUE = QColor("#1559c2")
GREEN = QColor("#0f7a3a")
GOLD = QColor("#e5b146")
CREAM = QColor("#f8ebcb")
_EDGE = QColor("#b3ab98")

BOLD = 1.7
FINE = 1.0
CENTRE = (CARD_WIDTH / 2, CARD_HEIGHT / 2)
BOTH_WAYS_UP = (0, 180)


@contextmanager
def placed(
    painter: QPainter, x: float = 0, y: float = 0, *, scale: float = 1, turn: float = 0
) -> Iterator[None]:
    """Paint smoothly about a new origin, then put the painter back as it was."""
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(x, y)
        painter.rotate(turn)
        painter.scale(scale, scale)
        yield
    finally:
        painter.restore()


def round_pen(ink: QColor, width: float) -> QPen:
    return QPen(
        ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def fill(painter: QPainter, text: str, ink: QColor) -> None:
    painter.fillPath(shape(text), ink)


def line(painter: QPainter, text: str, ink: QColor = NAVY, width: float = FINE) -> None:
    painter.strokePath(shape(text), round_pen(ink, width))


def outlined(painter: QPainter, text: str, ink: QColor, width: float = BOLD) -> None:
    fill(painter, text, ink)
    line(painter, text, NAVY, width)


def paint_blank(painter: QPainter) -> None:
    # A pen straddles its path, so the edge is drawn half a line in to stay on the card.
    inset = FINE / 2
    card = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT).adjusted(inset, inset, -inset, -inset)
    with placed(painter):
        painter.setPen(QPen(_EDGE, FINE))
        painter.setBrush(PAPER)
        painter.drawRoundedRect(card, CORNER_RADIUS - inset, CORNER_RADIUS - inset)
