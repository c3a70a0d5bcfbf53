"""The face of a card: its corners, and the pips or figure between them."""

from PySide6.QtGui import QPainter

from twentyone.rules.cards import ACE, Card
from twentyone.window.art import CARD_HEIGHT, CARD_WIDTH
from twentyone.window.art.ace import paint_ace
from twentyone.window.art.court import paint_court
from twentyone.window.art.index import paint_index
from twentyone.window.art.inks import placed
from twentyone.window.art.pips import PIP_PLACES, PIP_WIDTH, paint_pip, suit_ink
from twentyone.window.art.stock import BOTH_WAYS_UP, CENTRE, paint_blank


def paint_face(painter: QPainter, card: Card, four_colours: bool = False) -> None:
    ink = suit_ink(card.suit, four_colours)
    paint_blank(painter)
    if card.rank in PIP_PLACES:
        width = PIP_WIDTH * (0.92 if card.rank >= 9 else 1)  # or the middle pips would touch
        for x, y in PIP_PLACES[card.rank]:
            paint_pip(
                painter, card.suit, ink, x, y, width=width, turn=180 if y > CARD_HEIGHT / 2 else 0
            )
    elif card.rank == ACE:
        paint_ace(painter, card.suit, ink)
    else:
        paint_court(painter, card, four_colours)
    for turn in BOTH_WAYS_UP:
        with placed(painter, *CENTRE, turn=turn):
            painter.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2)
            paint_index(painter, card, four_colours)
