"""The king: crown, beard, ermine and sword."""

from PySide6.QtGui import QPainter

from twentyone.window.art.anatomy import (
    GRIP,
    SQUARE_JAW,
    at_the_head,
    paint_arm,
    paint_features,
)
from twentyone.window.art.inks import FINE, GOLD, NAVY, PAPER, RED, fill, line, outlined, placed
from twentyone.window.art.patterns import ERMINE, QUILTING, beads, cloth
from twentyone.window.art.suit_colours import CourtColours


def paint_king(painter: QPainter, colours: CourtColours) -> None:
    _paint_robes(painter, colours)
    with at_the_head(painter, colours):
        _paint_head(painter, colours)
        _paint_crown(painter)
    with placed(painter, *GRIP):
        _paint_sword(painter)
        paint_arm(painter, colours.lining)


def _paint_robes(painter: QPainter, colours: CourtColours) -> None:
    mantle = "M-109 -19 L-109 -38 C-98 -58 -60 -68 0 -78 C60 -68 98 -58 109 -38 L109 19 Z"
    cloth(painter, mantle, colours.robe, colours.pattern, colours.thread)
    outlined(painter, "|M0 -82 L32 -82 64 -67 C63 -44 52 -20 40 0 L0 0", GOLD)
    beads(painter, "|M60 -68 C58 -43 48 -21 36 -1", RED, 1.7, 6)
    cloth(painter, "|M0 -84 L30 -83 56 -70.5 C55 -46 44 -22 31 0 L0 0", PAPER, ERMINE, NAVY)
    outlined(painter, "|M0 -80 L31 -80 C32 -50 26 -22 17 0 L0 0", GOLD)
    cloth(painter, "|M0 -80 L26 -80 C27 -50 21 -22 12 0 L0 0", colours.lining, QUILTING, GOLD)


def _paint_head(painter: QPainter, colours: CourtColours) -> None:
    with placed(painter, 1.5):
        hair = "|M0 -20 L24 -20 C31 -8 28 6 32 16 C41 20 39 34 29 34 L0 34"
        outlined(painter, hair, colours.hair)
        waves = "|M23 -14 C27 -4 23 10 28 19 C35 21 35 30 29 30 C24 30 24 23.5 29 24.5"
        line(painter, waves, colours.strands)
    paint_features(painter, SQUARE_JAW)
    # The beard leaves a gap here, which is all that shows of the lips.
    fill(painter, "O-4.5 22 5.5", RED)
    beard = (
        "M-20.7 6 C-24 24 -19 42 -5 53 C12 45 25 27 21 1 C18 10 14 16 8 19"
        " C2 25.6 -11 25.6 -15 19 Q-19 14 -20.7 6 Z"
    )
    outlined(painter, beard, colours.hair)
    line(
        painter,
        "M-17 27 Q-15 38 -9 45 M-10.5 30 Q-10 38 -6.5 44 M-4.5 31 L-4.5 47"
        " M1.5 30 Q1 39 -2 45 M8 28 Q7 38 1 45 M16 19 Q16 31 8 40",
        colours.strands,
    )
    moustache = "|M0 1 C4 -2.5 9 1 11.5 3.5 Q14.5 6 17 3.5 C16 11 5 9 0 4"
    with placed(painter, -4.5, 15):
        fill(painter, moustache, colours.hair)
        line(painter, moustache, colours.strands)


def _paint_crown(painter: QPainter) -> None:
    with placed(painter, 1):
        outlined(painter, "|M0 -44 C16 -44 28 -38 25 -22 L0 -22", RED)
        points = "|M0 -47 Q3 -34 9 -31 Q15 -34 18 -45 Q19 -33 24 -31 Q30 -33 35 -41 L26 -20 0 -20"
        outlined(painter, points, GOLD)
        outlined(painter, "|O18 -46.5 2.8 O35.5 -43 2.8", PAPER, FINE)
        outlined(painter, "O0 -49.5 3.4", PAPER, FINE)
        fill(painter, "|M0 -36 L2.6 -31 0 -26", RED)
        fill(painter, "|O17 -29 1.7", NAVY)
        outlined(painter, "|M0 -24 Q15 -24 27.5 -21.5 L26 -12 Q14 -14.5 0 -14.5", GOLD)
        fill(painter, "|O0 -19.2 2.5 O19 -18 2.3", RED)
        fill(painter, "|M6 -19 L9.5 -21.4 13 -18.7 9.5 -16.5 Z", NAVY)


def _paint_sword(painter: QPainter) -> None:
    outlined(painter, "|M0 -122 L7.5 -106 7.5 -20 0 -20", PAPER)
    fill(painter, "M0 -115 L4.6 -105 4.6 -20 0 -20 Z", NAVY)
    outlined(painter, "|M0 -20 L3.5 -20 3.5 16 0 16", RED)
    outlined(painter, "O0 18.5 5.5", GOLD)
    outlined(painter, "|M0 -29 L5 -24 Q14 -23 21 -27 L22 -21 Q12 -16 0 -16.5", GOLD)
    outlined(painter, "|O22.5 -24.5 3.8", GOLD)
    fill(painter, "O0 -21.8 2.3 O0 18.5 2", RED)
