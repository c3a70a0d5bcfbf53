"""The rank and suit in a card's corner, in lettering of our own."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from twentyone.rules.cards import RANK_LABELS, Card
from twentyone.window.art.inks import placed
from twentyone.window.art.pips import paint_pip, suit_ink
from twentyone.window.art.shapes import shape

_WEIGHT = 6.4
_SERIF_WEIGHT = 4.4

# The middle line of each stroke, in a box 42 high that is centred on x = 0.
_STROKES = {
    "A": "M-12 40 L-0.8 3.2 0.8 3.2 12 40",
    "1": "M1 0 L1 42",
    "2": "M-10.5 13.5 C-10.5 6.5 -6 3 0 3 C6 3 10.3 6.5 10.3 12.5"
    " C10.3 23 -10.3 25 -10.3 38.8 L13.5 38.8",
    "3": "M-10.3 11.5 C-9.5 6 -5.5 3 0 3 C6 3 9.8 6.5 9.8 11.5"
    " C9.8 17 5 20 -3.5 20 M-3.5 20 C6 20 11 23 11 29.5 C11 35.5 6 39 0 39"
    " C-6 39 -10.5 36 -11.3 29.5",
    "4": "M6 42 L6 3.2 4.5 3.2 -11.5 28 -11.5 29.5 15 29.5",
    "5": "M11.5 3.2 L-7.5 3.2 -9 20.5 -7.5 20.8 C-5.5 18 -2.5 16.5 1 16.5"
    " C7 16.5 11 21 11 27.5 C11 34.5 6.5 39 0 39 C-6 39 -10 36 -11 30.5",
    "6": "M9.5 6 C7 4 4.5 3 1.5 3 C-7 3 -11 11 -11 23 C-11 33 -7 39 0 39 C7 39 11 34.5 11 28"
    " C11 21.5 7 17.5 0.5 17.5 C-5 17.5 -10.5 21 -10.7 28",
    "7": "M-13.5 3.2 L10.5 3.2 10.5 4.5 C2 16 -2.5 28 -3 42",
    "8": "M0 3 C12.7 3 12.7 19.7 0 19.7 C-12.7 19.7 -12.7 3 0 3 Z M0 19.7 C7 19.7 11 23.5 11 29.3"
    " C11 35 6.5 39 0 39 C-6.5 39 -11 35 -11 29.3 C-11 23.5 -7 19.7 0 19.7 Z",
    "9": "M-9.5 36 C-7 38 -4.5 39 -1.5 39 C7 39 11 31 11 19 C11 9 7 3 0 3 C-7 3 -11 7.5"
    " -11 14 C-11 20.5 -7 24.5 -0.5 24.5 C5 24.5 10.5 21 10.7 14",
    "10": "M-12 0 L-12 42 M8 3 C14 3 16.3 9 16.3 21 C16.3 33 14 39 8 39"
    " C2 39 -0.3 33 -0.3 21 C-0.3 9 2 3 8 3 Z",
    "J": "M6.5 1 L6.5 29 C6.5 36 3 39 -2 39 C-7 39 -10.5 36 -10.5 28",
    "Q": "M0 3 C8 3 12 9 12 21 C12 33 8 39 0 39 C-8 39 -12 33 -12 21 C-12 9 -8 3 0 3 Z"
    " M0.5 28.5 C5 33 6 43 16 42.5",
    "K": "M-9.5 1 L-9.5 41 M10.5 2.2 L-9.5 26 M-1 16.5 L11.5 40.3",
}
_SERIFS = {
    "A": "M-18 39.8 L-5 39.8 M5 39.8 L18 39.8 M-8 28.5 L8 28.5",
    "1": "M-10 9.5 Q-2 9 0 1.5 M-9.5 39.3 L11.5 39.3",
    "10": "M-19 7 Q-14.5 6.5 -13 1",
    "J": "M-2.5 2.2 L14 2.2",
    "K": "M-16.5 2.2 L-2.5 2.2 M3 2.2 L16.5 2.2 M-16.5 39.8 L-2.5 39.8 M4 39.8 L17.5 39.8",
}


def paint_index(painter: QPainter, card: Card, four_colours: bool = False) -> None:
    """Paint the top left corner, within the strip that a fanned card leaves showing."""
    ink = suit_ink(card.suit, four_colours)
    with placed(painter, 27, 16):
        paint_lettering(painter, RANK_LABELS[card.rank], ink)
    paint_pip(painter, card.suit, ink, x=27, y=81, width=26)


def paint_lettering(painter: QPainter, label: str, ink: QColor, boldness: float = 1) -> None:
    pen = QPen(ink)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    for strokes, weight in ((_STROKES, _WEIGHT), (_SERIFS, _SERIF_WEIGHT)):
        pen.setWidthF(weight * boldness)
        painter.strokePath(shape(strokes.get(label, "")), pen)
