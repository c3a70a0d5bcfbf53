"""The jack: feathered cap, doublet and halberd."""

from PySide6.QtGui import QPainter

from twentyone.window.art.anatomy import (
    GRIP,
    SQUARE_JAW,
    at_the_head,
    paint_arm,
    paint_features,
    paint_mouth,
)
from twentyone.window.art.inks import (
    CREAM,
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
from twentyone.window.art.patterns import beads, cloth
from twentyone.window.art.suit_colours import CourtColours


def paint_jack(painter: QPainter, colours: CourtColours) -> None:
    with at_the_head(painter, colours):
        _paint_hair(painter, colours)
    _paint_doublet(painter, colours)
    with at_the_head(painter, colours):
        paint_features(painter, SQUARE_JAW)
        paint_mouth(painter)
        _paint_cap(painter, colours)
    with placed(painter, *GRIP):
        _paint_halberd(painter)
        paint_arm(painter, colours.undersleeve)


def _paint_doublet(painter: QPainter, colours: CourtColours) -> None:
    sleeves = "M-109 -19 C-109 -46 -86 -62 -54 -56 L54 -56 C86 -62 109 -46 109 -19 L109 19 Z"
    outlined(painter, sleeves, colours.lining)
    slashes = (
        "|M61 -53 Q77 -36 64 -3 Q64 -32 61 -53 M70 -53 Q92 -38 82 -6 Q80 -34 70 -53"
        " M82 -51 Q107 -38 100 -10 Q96 -34 82 -51"
    )
    outlined(painter, slashes, CREAM, FINE)
    outlined(painter, "M-46 -8 Q-48 -38 -63 -59 L0 -74 63 -59 Q48 -38 46 8 Z", GOLD)
    beads(painter, "|M57 -59 Q44 -38 41.5 0", RED, 1.7, 6)
    chest = "M-37 -6 Q-39 -38 -52 -62 L0 -74 52 -62 Q39 -38 37 6 Z"
    cloth(painter, chest, colours.robe, colours.pattern, colours.thread)
    outlined(painter, "|M0 -66 L5 -66 5 0 0 0", GOLD)
    outlined(painter, "|M0 -84 L12 -84 12 -68 0 -56", PAPER)
    outlined(painter, "|M0 -58 Q9 -63 13 -74 L33 -66 Q28 -53 14 -47 Q5 -51 0 -58", PAPER)
    beads(painter, "|M28 -65 Q23 -56 12.5 -51", RED, 1.1, 3.8)


def _paint_hair(painter: QPainter, colours: CourtColours) -> None:
    with placed(painter, 2):
        outlined(
            painter, "|M0 -20 L24 -20 C29 -10 28 2 30 10 C38 14 36 28 26 28 L0 28", colours.hair
        )
        curls = "|M23.5 -12 C25 -4 23 6 26 13 C32 15 32 24 26 24 C21 24 21 17.5 26 18.5"
        line(painter, curls, colours.strands)


def _paint_cap(painter: QPainter, colours: CourtColours) -> None:
    outlined(painter, "M21 -16 L21 7 Q15 -2 16 -16 Z", colours.hair, FINE)
    crown = "M-24 -19 C-42 -24 -38 -39 -16 -43 C6 -47 34 -40 36 -26 Q36 -17 26 -14 Z"
    outlined(painter, crown, colours.lining)
    line(painter, "M-17 -22 Q-28 -30 -21 -41 M-6 -23 Q-12 -33 -7 -44 M6 -22 Q6 -34 3 -44", GOLD)
    outlined(painter, "M-25 -22 Q2 -27 29 -18 L27 -9.5 Q2 -18 -23 -13.5 Z", GOLD)
    beads(painter, "M-19.5 -18.4 Q2 -21.5 25 -14.6", NAVY, 1.3, 5)
    plume = (
        "M12 -21 C4 -42 22 -58 48 -49 Q46 -44 40 -44 Q42 -41 42 -40 Q38 -37 33 -38"
        " Q35 -35 34 -33 Q30 -30 25 -32 Q21 -24 12 -21 Z"
    )
    outlined(painter, plume, PAPER)
    line(painter, "M12 -21 C14 -38 24 -47 40 -48.5 M40 -44 L31 -45 M33 -38 L23 -40 M25 -32 L17 -34")
    outlined(painter, "O12 -19.5 5", GOLD, FINE)
    fill(painter, "O12 -19.5 2.5", RED)


def _paint_halberd(painter: QPainter) -> None:
    outlined(painter, "|M0 -100 L3 -100 3 40 0 40", GOLD)
    outlined(painter, "|M0 -125 Q2 -115 6.5 -108 L2.5 -99 0 -99", PAPER)
    outlined(painter, "M-3 -90 Q-11 -89 -18 -79 Q-10 -82 -3 -80 Z", PAPER)
    blade = "M3 -91 Q16 -91 23 -105 C35 -94 35 -74 23 -63 Q16 -78 3 -78 Z"
    outlined(painter, blade, PAPER)
    fill(painter, "M3 -91 Q13 -91 19 -99 C26 -90 26 -78 19 -69 Q13 -78 3 -78 Z", NAVY)
    fill(painter, "O16 -84.3 2.6", GOLD)
    outlined(painter, "|M0 -97 L4.5 -97 4.5 -72 0 -72", GOLD)
    outlined(painter, "|M0 -69 C5 -69 7 -60 8 -52 L0 -51", RED, FINE)
    line(painter, "|M2 -63 L3 -53", GOLD)
