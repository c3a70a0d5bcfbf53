"""A court card: one half-figure painted both ways up, with a sash over the seam."""

from PySide6.QtGui import QColor, QPainter

from twentyone.rules.cards import JACK, KING, QUEEN, Card, Suit
from twentyone.window.art.inks import (
    BOLD,
    BOTH_WAYS_UP,
    CENTRE,
    CREAM,
    FINE,
    GOLD,
    PAPER,
    fill,
    line,
    outlined,
    placed,
)
from twentyone.window.art.jack import paint_jack
from twentyone.window.art.king import paint_king
from twentyone.window.art.patterns import beads
from twentyone.window.art.pips import paint_pip, suit_ink
from twentyone.window.art.queen import paint_queen
from twentyone.window.art.suit_colours import COURT_COLOURS, FOUR_COLOUR_COURTS, CourtColours

FIGURES = {JACK: paint_jack, QUEEN: paint_queen, KING: paint_king}

# The frame steps around the two indices, which leaves the robes nearly the whole card.
_FRAME = (
    "M-70 -153 Q-70 -160 -63 -160 L102 -160 Q109 -160 109 -153 L109 62 Q109 69 102 69"
    " L82 69 Q70 69 70 81 L70 153 Q70 160 63 160 L-102 160 Q-109 160 -109 153"
    " L-109 -62 Q-109 -69 -102 -69 L-82 -69 Q-70 -69 -70 -81 Z"
)


def paint_court(painter: QPainter, card: Card, four_colours: bool) -> None:
    colours = (FOUR_COLOUR_COURTS if four_colours else COURT_COLOURS)[card.suit]
    with placed(painter, *CENTRE):
        fill(painter, _FRAME, CREAM)
        for turn in BOTH_WAYS_UP:
            with placed(painter, turn=turn):
                FIGURES[card.rank](painter, colours)
        _paint_sash(painter, colours)
        for turn in BOTH_WAYS_UP:
            with placed(painter, turn=turn):
                _paint_pendant(painter, card.suit, suit_ink(card.suit, four_colours))
        line(painter, _FRAME, width=BOLD)


def _paint_sash(painter: QPainter, colours: CourtColours) -> None:
    with placed(painter):
        # Sheared rather than turned, so that its ends stay flush with the frame.
        painter.shear(0, 19 / 109)
        outlined(painter, "|M0 -11 L109 -11 109 11 0 11", GOLD)
        outlined(painter, "|M0 -6.5 L109 -6.5 109 6.5 0 6.5", colours.sash, FINE)
        for x in range(-96, 97, 16):
            with placed(painter, x):
                fill(painter, "|M0 -4 L4.5 0 0 4", PAPER)
        beads(painter, "|M0 0 L112 0", GOLD, 1.5, 16)


def _paint_pendant(painter: QPainter, suit: Suit, ink: QColor) -> None:
    outlined(painter, "O0 -30 14", GOLD)
    outlined(painter, "O0 -30 11", PAPER, FINE)
    paint_pip(painter, suit, ink, x=0, y=-30, width=14)
