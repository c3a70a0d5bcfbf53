"""The inks that the cards are printed in, and the few ways of laying them down."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from twentyone.window.art.shapes import shape

PAPER = QColor("#fdfaf2")
BLACK = QColor("#171a26")
NAVY = QColor("#1c2c54")
RED = QColor("#c1222f")
BLUE = QColor("#1559c2")
GREEN = QColor("#0f7a3a")
GOLD = QColor("#e5b146")
CREAM = QColor("#f8ebcb")

BOLD = 1.7
FINE = 1.0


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
