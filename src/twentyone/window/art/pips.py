"""The four suit signs, and where they lie on a number card."""

from PySide6.QtGui import QColor, QPainter

from twentyone.rules.cards import Suit
from twentyone.window.art.inks import BLACK, BLUE, GREEN, RED, fill, placed

PIP_WIDTH = 47
FOUR_INKS = {Suit.SPADES: BLACK, Suit.HEARTS: RED, Suit.DIAMONDS: BLUE, Suit.CLUBS: GREEN}

# Each is about 100 wide around the origin. A diamond is taller, or it would look the smallest.
PIP_SHAPES = {
    Suit.SPADES: "|M0 -58 C12 -34 49 -16 49 13 C49 29 38 38 26 38 C16 38 8 33 4 25"
    " C5 40 10 50 20 55 L20 57 0 57",
    Suit.HEARTS: "|M0 -27 C4 -43 14 -51 26 -51 C40 -51 50 -40 50 -24 C50 6 15 25 0 56",
    Suit.DIAMONDS: "|M0 -63 Q22 -28 49 0 Q22 28 0 63",
    Suit.CLUBS: "|M0 -55 C14 -55 24 -45 24 -32 C24 -23 19 -16 12 -9 C17 -12 22 -13.5 28 -13.5"
    " C41 -13.5 51 -3 51 11 C51 25 41 35 28 35 C17 35 9 29 4 20 C5 38 10 49 20 54 L20 56 0 56",
}


def _sides(*rows: int) -> list[tuple[int, int]]:
    return [(x, y) for y in rows for x in (80, 170)]


def _middle(*rows: int) -> list[tuple[int, int]]:
    return [(125, y) for y in rows]


PIP_PLACES = {
    2: _middle(70, 280),
    3: _middle(70, 175, 280),
    4: _sides(70, 280),
    5: _sides(70, 280) + _middle(175),
    6: _sides(70, 175, 280),
    7: _sides(70, 175, 280) + _middle(122),
    8: _sides(70, 175, 280) + _middle(122, 228),
    9: _sides(70, 140, 210, 280) + _middle(175),
    10: _sides(70, 140, 210, 280) + _middle(105, 245),
}


def suit_ink(suit: Suit, four_colours: bool = False) -> QColor:
    if four_colours:
        return FOUR_INKS[suit]
    return RED if suit.is_red else BLACK


def paint_pip(
    painter: QPainter, suit: Suit, ink: QColor, x: float, y: float, width: float, turn: float = 0
) -> None:
    with placed(painter, x, y, scale=width / 100, turn=turn):
        fill(painter, PIP_SHAPES[suit], ink)
