"""A built-in card as an image: its back, or its corners with pips or a figure between them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from twentyone.rules.cards import ACE, Card, Suit
from twentyone.window.art import CARD_HEIGHT, CARD_WIDTH
from twentyone.window.art.back import paint_back
from twentyone.window.art.court import paint_court
from twentyone.window.art.index import paint_index
from twentyone.window.art.inks import (
    BOLD,
    BOTH_WAYS_UP,
    CENTRE,
    GOLD,
    fill,
    line,
    paint_blank,
    placed,
)
from twentyone.window.art.patterns import rosette
from twentyone.window.art.pips import PIP_PLACES, PIP_WIDTH, paint_pip, suit_ink

# By tradition the ace of spades has more ornament.
_SCROLLS = (
    "|M0 -46 C11 -27 43 -12 43 13 C43 25 35 32 26 32 C15 32 8 24 8 15 C8 7 14 2 21 2"
    " C28 2 32 7 32 13 C32 19 28 22 24 22 C19 22 17 18 17.5 15 C18 11 23 10.5 24 14"
)
_FLEURON = "|M0 -32 C7 -22 6 -13 0 -3 M2 -2 C5 -10 11 -14 17 -10 C12 -5 7 -4 2 -2 O0 5 2"


def built_in_card(
    card: Card | None, width: int, back: str = "red", four_colours: bool = False, corners: float = 1
) -> QImage:
    """The card's face, or the back for None, `width` device pixels wide.

    `corners` makes the rank and suit that many times as large, for someone who needs large text.
    """
    width = max(1, width)
    height = round(width * CARD_HEIGHT / CARD_WIDTH)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(width / CARD_WIDTH, height / CARD_HEIGHT)
        if card is None:
            paint_back(painter, back)
        else:
            paint_face(painter, card, four_colours, corners)
    return image


def paint_face(
    painter: QPainter, card: Card, four_colours: bool = False, corners: float = 1
) -> None:
    paint_blank(painter)
    if corners > 1:  # there is room for one large corner, if the middle moves away from it
        middle = 1 / (0.9 + 0.3 * corners)
        with placed(painter, CARD_WIDTH * (1 - middle), CARD_HEIGHT * (1 - middle), scale=middle):
            _paint_middle(painter, card, four_colours)
        with placed(painter, scale=corners):
            paint_index(painter, card, four_colours)
        return
    _paint_middle(painter, card, four_colours)
    for turn in BOTH_WAYS_UP:
        with placed(painter, *CENTRE, turn=turn):
            painter.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2)
            paint_index(painter, card, four_colours)


def _paint_middle(painter: QPainter, card: Card, four_colours: bool) -> None:
    ink = suit_ink(card.suit, four_colours)
    if card.rank in PIP_PLACES:
        width = PIP_WIDTH * (0.92 if card.rank >= 9 else 1)  # or the middle pips would touch
        for x, y in PIP_PLACES[card.rank]:
            paint_pip(
                painter, card.suit, ink, x, y, width=width, turn=180 if y > CARD_HEIGHT / 2 else 0
            )
    elif card.rank == ACE:
        _paint_ace(painter, card.suit, ink)
    else:
        paint_court(painter, card, four_colours)


def _paint_ace(painter: QPainter, suit: Suit, ink: QColor) -> None:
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
