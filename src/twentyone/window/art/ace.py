"""An ace: one large pip in a gold ring. By tradition the spade has more ornament."""

from PySide6.QtGui import QColor, QPainter

from twentyone.rules.cards import Suit
from twentyone.window.art.inks import BOLD, GOLD, fill, line, placed
from twentyone.window.art.patterns import rosette
from twentyone.window.art.pips import PIP_WIDTH, paint_pip
from twentyone.window.art.stock import CENTRE

_SCROLLS = (
    "|M0 -46 C11 -27 43 -12 43 13 C43 25 35 32 26 32 C15 32 8 24 8 15 C8 7 14 2 21 2"
    " C28 2 32 7 32 13 C32 19 28 22 24 22 C19 22 17 18 17.5 15 C18 11 23 10.5 24 14"
)
_FLEURON = "|M0 -32 C7 -22 6 -13 0 -3 M2 -2 C5 -10 11 -14 17 -10 C12 -5 7 -4 2 -2 O0 5 2"


def paint_ace(painter: QPainter, suit: Suit, ink: QColor) -> None:
    width = PIP_WIDTH * 2.3
    with placed(painter, *CENTRE):
        line(painter, "O0 0 80", GOLD, BOLD)
        line(painter, "O0 0 76", GOLD)
        rosette(painter, "|M0 -100 Q1.5 -88 7 -80 L0 -80", 4, GOLD)
        rosette(painter, "O0 -85.5 1.3", 48, GOLD)
        paint_pip(painter, suit, ink, x=0, y=0, width=width)
        if suit is Suit.SPADES:
            painter.scale(width / 100, width / 100)
            line(painter, _SCROLLS, GOLD, BOLD)
            fill(painter, _FLEURON, GOLD)
