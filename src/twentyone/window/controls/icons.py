"""Line icons, drawn in a square of 20 about the origin."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from twentyone.window.art.inks import line, placed
from twentyone.window.widgets import theme

PIXELS = 96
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
MATCH = (
    "M-5 -8 L5 -8 5 -3 C5 4 -5 4 -5 -3 Z M0 2.5 L0 8 M-4 8 L4 8"
    " M-5 -6 L-8.5 -6 Q-8.5 -0.5 -4 0 M5 -6 L8.5 -6 Q8.5 -0.5 4 0"
)
CHALLENGE = "O0 0 8.5 O0 0 4.6 O0 0 0.8"
NEWS = "O0 0 8.5 M0 -0.5 L0 4.5 M0 -4.2 L0 -4"


@cache
def as_icon(drawing: str) -> QIcon:
    """The drawing as an icon. It is cream, or gold on a button that is on."""
    icon, middle = QIcon(), PIXELS / 2
    for state, ink in ((QIcon.State.Off, theme.MUTED), (QIcon.State.On, theme.GOLD)):
        picture = QPixmap(PIXELS, PIXELS)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter, placed(painter, middle, middle, scale=PIXELS / 20):
            line(painter, drawing, ink, 1.6)
        icon.addPixmap(picture, state=state)
    return icon
