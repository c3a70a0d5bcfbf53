"""What each suit's court wears, and which way it looks."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from twentyone.rules.cards import Suit
from twentyone.window.art.flowers import DAISY, LILY, ROSE, STAR, Flower
from twentyone.window.art.inks import BLACK, BLUE, CREAM, GOLD, GREEN, NAVY, RED
from twentyone.window.art.patterns import LOZENGES, OGEES, SCALES, TREFOILS, Pattern


class CourtColours(NamedTuple):
    robe: QColor
    pattern: Pattern
    thread: QColor
    """The ink of the pattern on the robe."""
    lining: QColor
    hair: QColor
    flower: Flower
    looks_right: bool

    @property
    def strands(self) -> QColor:
        """The ink of the lines in the hair."""
        return GOLD if self.hair == NAVY else NAVY

    @property
    def sash(self) -> QColor:
        return RED if self.robe == NAVY else NAVY

    @property
    def undersleeve(self) -> QColor:
        """An ink that shows up against the lining."""
        return RED if self.lining == NAVY else NAVY


COURT_COLOURS = {
    Suit.SPADES: CourtColours(
        robe=NAVY, pattern=SCALES, thread=GOLD, lining=RED, hair=NAVY, flower=LILY, looks_right=True
    ),
    Suit.HEARTS: CourtColours(
        robe=RED, pattern=OGEES, thread=GOLD, lining=NAVY, hair=GOLD, flower=ROSE, looks_right=True
    ),
    Suit.DIAMONDS: CourtColours(
        robe=GOLD,
        pattern=LOZENGES,
        thread=RED,
        lining=RED,
        hair=NAVY,
        flower=STAR,
        looks_right=False,
    ),
    Suit.CLUBS: CourtColours(
        robe=NAVY,
        pattern=TREFOILS,
        thread=CREAM,
        lining=RED,
        hair=GOLD,
        flower=DAISY,
        looks_right=False,
    ),
}
FOUR_COLOUR_COURTS = {
    Suit.SPADES: COURT_COLOURS[Suit.SPADES]._replace(robe=BLACK, lining=NAVY),
    Suit.HEARTS: COURT_COLOURS[Suit.HEARTS]._replace(lining=RED),
    Suit.DIAMONDS: COURT_COLOURS[Suit.DIAMONDS]._replace(robe=BLUE, thread=CREAM, lining=BLUE),
    Suit.CLUBS: COURT_COLOURS[Suit.CLUBS]._replace(robe=GREEN, lining=GREEN),
}
"""In the four-colour deck, a court is dressed in its suit's own ink."""
