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
    "M-26 48 C10 36 22 4 10 -26 L12 -27 C26 4 14 39 -25 51 Z"
    " M10 -22 Q-6 -36 -2 -56 Q16 -44 10 -22 Z"
    " M16 -6 Q14 -26 29 -38 Q34 -17 16 -6 Z M15 -4 Q-4 -8 -10 -26 Q10 -24 15 -4 Z"
    " M14 17 Q20 -4 39 -10 Q37 12 14 17 Z M12 18 Q-6 12 -10 -6 Q9 0 12 18 Z"
    " M0 36 Q12 18 33 20 Q23 40 0 36 Z M-2 36 Q-17 27 -16 10 Q-1 19 -2 36 Z"
)
EQUALS = "|M0 -19 L30 -19 30 -7 0 -7 Z M0 7 L30 7 30 19 0 19 Z"
CROSS = "|M0 -9 L19 -28 28 -19 9 0 28 19 19 28 0 9"
TICK = "M-34 2 L-25 -7 -10 8 25 -27 34 -18 -10 26 Z"
CUP = (
    "|M0 -48 L29 -48 29 -41 48 -41 C49 -16 36 -5 22 -2 L25 -10 C34 -13 40 -20 41 -34 L29 -34"
    " C29 -8 20 8 6 13 C5 26 8 32 18 35 L18 39 25 39 25 48 0 48"
)
FLAG = "M-30 -46 L-24 -46 -24 46 -30 46 Z M-21 -42 C0 -54 16 -30 38 -42 L38 2 C16 14 0 -10 -21 2 Z"


def paint(
    painter: QPainter, emblem: str, centre: QPointF, size: float, ink: QColor, side: int = 1
) -> None:
    """Paints an emblem. With a `side` of -1 it is mirrored, unless it is the tick."""
    with placed(painter, centre.x(), centre.y(), scale=size / 100):
        painter.scale(1 if emblem == TICK else side, 1)
        fill(painter, emblem, ink)
