"""Small signs for results, drawn in a square of 100 about the origin."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from twentyone.window.art.inks import fill, placed

SPARKLE = "|M0 -50 Q5 -5 50 0 Q5 5 0 50"
STARS = (
    "M-8 -38 Q-4 -4 30 0 Q-4 4 -8 38 Q-12 4 -46 0 Q-12 -4 -8 -38 Z"
    " M34 -42 Q36 -26 52 -24 Q36 -22 34 -6 Q32 -22 16 -24 Q32 -26 34 -42 Z"
)
LAUREL = (
    "M-48 2 L20 -1 20 1 -48 4 Z M14 0 Q32 -12 52 0 Q32 12 14 0 Z"
    " M-8 0 Q0 -24 26 -24 Q18 -2 -8 0 Z M-8 1 Q18 4 26 26 Q0 26 -8 1 Z"
    " M-36 2 Q-30 -26 -2 -28 Q-10 -2 -36 2 Z M-36 3 Q-10 6 -2 32 Q-30 30 -36 3 Z"
)
EQUALS = "|M0 -19 L30 -19 30 -7 0 -7 Z M0 7 L30 7 30 19 0 19 Z"
CROSS = "|M0 -9 L19 -28 28 -19 9 0 28 19 19 28 0 9"
TICK = "M-34 2 L-25 -7 -10 8 25 -27 34 -18 -10 26 Z"
CUP = (
    "|M0 -48 L29 -48 29 -41 48 -41 C49 -16 36 -5 22 -2 L25 -10 C34 -13 40 -20 41 -34 L29 -34"
    " C29 -8 20 8 6 13 C5 26 8 32 18 35 L18 39 25 39 25 48 0 48"
)
FLAG = (
    "M-30 -46 L-24 -46 -24 46 -30 46 Z"
    " M-21 -42 C0 -54 16 -30 38 -42 L38 2 C16 14 0 -10 -21 2 Z"
)


def paint(
    painter: QPainter, emblem: str, centre: QPointF, size: float, ink: QColor, side: int = 1
) -> None:
    """On the left, where `side` is -1, an emblem is mirrored, but for one that has a meaning."""
    with placed(painter, centre.x(), centre.y(), scale=size / 100):
        painter.scale(1 if emblem == TICK else side, 1)
        fill(painter, emblem, ink)
