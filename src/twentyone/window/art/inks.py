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
GOLD = QColor("#e5b146")
CREAM = QColor("#faeed3")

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


def fill(painter: QPainter, text: str, ink: QColor) -> None:
    painter.fillPath(shape(text), ink)


def line(painter: QPainter, text: str, ink: QColor = NAVY, width: float = FINE) -> None:
    pen = QPen(ink, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(shape(text), pen)


def outlined(painter: QPainter, text: str, ink: QColor, width: float = BOLD) -> None:
    fill(painter, text, ink)
    line(painter, text, NAVY, width)


def clip_to(painter: QPainter, text: str) -> None:
    painter.setClipPath(shape(text), Qt.ClipOperation.IntersectClip)
