"""The flowers that the queens hold, one for each suit."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from twentyone.window.art.inks import FINE, GOLD, NAVY, PAPER, RED, line, outlined, placed
from twentyone.window.art.patterns import rosette


class Flower(NamedTuple):
    outline: str
    petals: int
    outer: QColor
    inner: QColor


ROSE = Flower("|M0 0 L10 -13 C14 -20 5 -25 0 -21", 5, RED, PAPER)
LILY = Flower("|M0 0 C11 -8 9 -18 0 -25", 6, NAVY, PAPER)
STAR = Flower("|M0 0 L6.2 -15 0 -25", 8, RED, PAPER)
DAISY = Flower("|M0 0 L4.8 -18 C5.5 -25 0 -24 0 -24", 12, PAPER, RED)


def paint_flower(painter: QPainter, flower: Flower) -> None:
    """Paint a flower on a stem that passes through the origin."""
    outlined(
        painter,
        "M-1.8 36 L-1.8 -20 C-1.8 -40 5 -52 5 -76 L8.6 -76 C8.6 -52 1.8 -40 1.8 -20 L1.8 36",
        GOLD,
        FINE,
    )
    for x, y, turn in ((3.5, -41, 58), (3, -45, -48)):
        with placed(painter, x, y, turn=turn):
            outlined(painter, "|M0 0 C8 -6 7 -16 0 -24", GOLD, FINE)
            line(painter, "M0 0 L0 -17")
    with placed(painter, 7, -90):
        with placed(painter, turn=180 / flower.petals):
            rosette(painter, "|M0 0 L6 -14 0 -24", flower.petals, GOLD, NAVY)
        rosette(painter, flower.outline, flower.petals, flower.outer, NAVY)
        with placed(painter, scale=0.6, turn=180 / flower.petals):
            rosette(painter, flower.outline, flower.petals, flower.inner, NAVY)
        outlined(painter, "O0 0 4.6", GOLD, FINE)
