"""The queen: tiara, veil, necklace and flower."""

from PySide6.QtGui import QPainter

from twentyone.window.art.anatomy import (
    GRIP,
    OVAL_JAW,
    at_the_head,
    paint_arm,
    paint_features,
    paint_mouth,
)
from twentyone.window.art.flowers import paint_flower
from twentyone.window.art.inks import FINE, GOLD, NAVY, PAPER, RED, fill, line, outlined, placed
from twentyone.window.art.patterns import QUILTING, beads, cloth
from twentyone.window.art.suit_colours import CourtColours


def paint_queen(painter: QPainter, colours: CourtColours) -> None:
    _paint_veil(painter, colours)
    _paint_gown(painter, colours)
    with at_the_head(painter, colours):
        _paint_head(painter, colours)
        _paint_tiara(painter)
    with placed(painter, *GRIP):
        paint_flower(painter, colours.flower)
        paint_arm(painter, colours.lining)


def _paint_veil(painter: QPainter, colours: CourtColours) -> None:
    outlined(
        painter, "|M0 -134 C24 -134 35 -122 38 -104 C40 -88 46 -74 60 -55 L0 -50", colours.lining
    )
    beads(painter, "|M27 -122 C35 -112 33 -92 50 -64", GOLD, 1.3, 5.5)


def _paint_gown(painter: QPainter, colours: CourtColours) -> None:
    gown = "M-109 -19 C-96 -50 -64 -62 0 -66 C64 -62 96 -50 109 -19 L109 19 Z"
    cloth(painter, gown, colours.robe, colours.pattern, colours.thread)
    outlined(painter, "|M0 -66 L55 -58 C51 -38 40 -16 28 0 L0 0", PAPER)
    beads(painter, "|M49.5 -58 C46 -37 35 -17 24 -2", NAVY, 1.8, 6.5)
    outlined(painter, "|M0 -66 L45 -60.5 C41 -38 30 -16 18 0 L0 0", GOLD)
    cloth(painter, "|M0 -66 L40 -61.5 C36 -38 25 -16 13 0 L0 0", colours.lining, QUILTING, GOLD)
    outlined(painter, "|M0 -66 L36 -63 C33 -47 16 -40 0 -40", GOLD)
    outlined(painter, "|M0 -84 L9 -84 C8 -70 12 -66 30 -63 C27 -51 14 -45.5 0 -45.5", PAPER)
    beads(painter, "|M0 -55 Q11 -55.5 15 -65", RED, 1.9, 4.6)


def _paint_head(painter: QPainter, colours: CourtColours) -> None:
    tresses = (
        "M-10 -26 C-30 -24 -29 -4 -27 6 C-25 16 -33 22 -31 32 C-30 40 -21 44 -16 38"
        " C-12 33 -14 28 -12 20 L12 16 C12 26 16 30 17 36 C19 47 36 46 36 33"
        " C36 24 29 18 30 8 C32 -8 30 -26 8 -26 Z"
    )
    outlined(painter, tresses, colours.hair)
    line(
        painter,
        "M-24 0 C-20 16 -28 22 -26.5 31 C-25 38 -19 36 -20.5 31 M-18.5 20 Q-22 25 -20.5 27"
        " M26 -4 C22 16 32 24 31.5 33 C31 41 23 40 24 33 M21 12 C20 22 26 26 26.5 30"
        " M16.5 20 Q17 27 20 31",
        colours.strands,
    )
    paint_features(painter, OVAL_JAW)
    paint_mouth(painter, painted=True)
    parting = (
        "M-4 -19 C-8 -12 -17 -12 -22 -3 C-26 -18 -16 -28 0 -28"
        " C18 -28 28 -16 22 6 C18 -10 4 -10 -4 -19 Z"
    )
    outlined(painter, parting, colours.hair)
    line(painter, "M2 -20 C10 -14 18 -16 22 -6 M-9 -19 Q-17 -16 -20.5 -12", colours.strands)
    outlined(painter, "O20 12 2.6", PAPER, FINE)


def _paint_tiara(painter: QPainter) -> None:
    with placed(painter, 0.5):
        leaves = (
            "|M0 -49 Q9 -40 7 -32 Q10 -40 18 -42.5 Q21 -34 17.5 -28 Q23 -33 30 -32"
            " Q29 -23 24 -17 L0 -24"
        )
        outlined(painter, leaves, GOLD)
        fill(painter, "|M0 -42 L3.2 -35.5 0 -29.5", RED)
        fill(painter, "|O13.6 -32.5 1.9 O23.5 -26.5 1.5", RED)
        outlined(painter, "|O19 -44.5 2.3 O32 -33.5 2.3", PAPER, FINE)
        outlined(painter, "O0 -51 2.6", PAPER, FINE)
        outlined(painter, "|M0 -28 Q15 -28 26 -20 L24 -15 Q14 -22 0 -22", NAVY, FINE)
        beads(painter, "|M0 -25 Q14 -25 25 -17.5", PAPER, 1.6, 4.8)
