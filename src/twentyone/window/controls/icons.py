"""Line icons, drawn in a square of 20 about the origin."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from twentyone.window.art.inks import line, placed

_SPEAKER = "M-8.5 -3 L-5 -3 0 -7.5 0 7.5 -5 3 -8.5 3 Z"

NEW_GAME = (
    "M7.3 2 C6.4 5.3 3.5 7.6 0 7.6 C-4.2 7.6 -7.6 4.2 -7.6 0 C-7.6 -4.2 -4.2 -7.6 0 -7.6"
    " C3 -7.6 5.5 -6 7 -3.4 M7.6 -8 L7.4 -3 2.4 -3.2"
)
HINT = (
    "M-2.8 5 Q-2.8 2.6 -4.4 1 C-8 -2.5 -6 -9 0 -9 C6 -9 8 -2.5 4.4 1 Q2.8 2.6 2.8 5 Z"
    " M-2 8.3 L2 8.3"
)
COACH = "M0 -7 L9.5 -2.5 0 2 -9.5 -2.5 Z M-5.5 0 L-5.5 5 Q0 10 5.5 5 L5.5 0 M9.5 -2.5 L9.5 3.5"
SOUND = _SPEAKER + " M3.4 -3 Q5.4 0 3.4 3 M6.2 -6.2 Q10.6 0 6.2 6.2"
SILENCE = _SPEAKER + " M3.8 -2.8 L9.4 2.8 M9.4 -2.8 L3.8 2.8"
MENU = "M-7 -5.5 L7 -5.5 M-7 0 L7 0 M-7 5.5 L7 5.5"
CLOSE = "M-5 -5 L5 5 M5 -5 L-5 5"
NEWS = "O0 0 8.5 M0 -0.5 L0 4.5 M0 -4.2 L0 -4"


def paint_icon(painter: QPainter, icon: str, centre: QPointF, size: float, ink: QColor) -> None:
    with placed(painter, centre.x(), centre.y(), scale=size / 20):
        line(painter, icon, ink, 1.6)
