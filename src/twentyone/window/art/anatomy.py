"""The face and the hand that every court figure shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QColor, QPainter

from twentyone.window.art.inks import (
    BOLD,
    FINE,
    GOLD,
    NAVY,
    PAPER,
    RED,
    fill,
    line,
    outlined,
    placed,
)
from twentyone.window.art.patterns import beads
from twentyone.window.art.suit_colours import CourtColours

GRIP = (70, -30)
"""Where the hand closes, measured from the middle of the card."""

SQUARE_JAW = "M-19 -20 C-21 -10 -21.5 -2 -20.5 7 C-19 21 -13 32 -4 32 C7 32 19 23 21 6 L21 -20 Z"
OVAL_JAW = "M-18 -20 C-21 -10 -21.5 -2 -20 7 C-18 19 -10 30.5 -4 30.5 C4 30.5 18 21 20 5 L20 -20 Z"


@contextmanager
def at_the_head(painter: QPainter, colours: CourtColours) -> Iterator[None]:
    """Moves the painter to a head. It is drawn looking left, around a point between the eyes."""
    with placed(painter, 0, -102):
        if colours.looks_right:
            painter.scale(-1, 1)
        yield


def paint_features(painter: QPainter, jaw: str) -> None:
    outlined(painter, jaw, PAPER)
    fill(painter, "O-13.6 0.3 2.2 O5.8 0.3 2.4", NAVY)
    line(painter, "M-17.5 0.3 Q-13 -3.8 -9 0 M1 0.3 Q6.5 -4.4 13 0.3", width=BOLD)
    # One stroke makes the far brow and the nose, which is what turns the head.
    line(painter, "M-18 -6.5 Q-13.5 -9.5 -8 -5.5 C-4.5 -3 -7 6 -9.5 12 Q-7 14.8 -2.5 13.2")
    line(painter, "M0 -5.8 Q8 -10.5 14.5 -6.5")


def paint_mouth(painter: QPainter, *, painted: bool = False) -> None:
    with placed(painter, -4.5, 20.5):
        if painted:
            fill(painter, "|M0 -1.4 Q2 -3.2 6 -0.6 Q3.5 3.6 0 3.6", RED)
        else:
            fill(painter, "|M0 0 L5.2 -0.2 Q3.5 2.6 0 2.6", RED)
        line(painter, "M-6.2 -0.6 Q0 1 6.8 -0.8")


def paint_arm(painter: QPainter, sleeve: QColor) -> None:
    """Paint a sleeve and a fist, closed over whatever stands upright at the origin."""
    outlined(painter, "M12 21 L29 5 Q36 8 39 14 L39 49 18 45 Q18 31 12 21 Z", sleeve)
    line(painter, "M18 19 Q26 32 26 46 M24 13 Q34 25 34 46", GOLD)
    outlined(painter, "M3 -11 C13 -13 15 -3 23 5 L13 15 C9 11 3 12 -1 10 Z", PAPER)
    outlined(painter, "M8.5 16.5 L24 1 31 6.5 14 23.5 Z", GOLD)
    beads(painter, "M11.5 19.7 L27.3 3.9", NAVY, 1.2, 4.4)
    for top, reach in ((5.4, -6), (0.2, -8), (-5, -9), (-10.2, -8)):
        with placed(painter, reach, top):
            outlined(painter, "M13 0 L2 0 C-1.5 0 -1.5 5.2 2 5.2 L12 5.2", PAPER, FINE)
    thumb = "M13 -7 C10 -14 3 -16 -3 -14.5 C-6 -13.5 -5.5 -9.8 -2 -9.8 Q4 -10 7 -6"
    outlined(painter, thumb, PAPER, FINE)
