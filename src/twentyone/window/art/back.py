"""The back of a card: a lattice and a medallion inside a white margin."""

from PySide6.QtGui import QColor, QPainter

from twentyone.window.art.inks import BOLD, CREAM, GOLD, NAVY, fill, line, placed
from twentyone.window.art.patterns import Pattern, beads, cover, rosette
from twentyone.window.art.stock import BOTH_WAYS_UP, CENTRE, paint_blank

# Darker than the red of the faces, so that a hidden card sits quietly beside them.
_WINE = QColor("#8f1a28")
_THREAD = QColor("#d08a4e")

_PANEL = "|M0 -163 L106 -163 Q113 -163 113 -156 L113 156 Q113 163 106 163 L0 163"
_BORDER = "|M0 -157 L107 -157 107 157 0 157"
_FIELD = "|M0 -146 L76 -146 Q77 -127 96 -126 L96 126 Q77 127 76 146 L0 146"
_LATTICE = Pattern(18, 13, spots="|M0 -4 L2.7 0 0 4", lattice=True)


def paint_back(painter: QPainter) -> None:
    paint_blank(painter)
    with placed(painter, *CENTRE):
        fill(painter, _PANEL, _WINE)
        cover(painter, _FIELD, _LATTICE, _THREAD)
        line(painter, _FIELD, GOLD, BOLD)
        line(painter, _BORDER, GOLD)
        beads(painter, "|M101.5 -128 L101.5 128", CREAM, 1.4, 7)
        for turn in BOTH_WAYS_UP:
            with placed(painter, turn=turn):
                _paint_end(painter)
        _paint_medallion(painter)


def _paint_end(painter: QPainter) -> None:
    beads(painter, "|M0 -151.5 L78 -151.5", CREAM, 1.4, 7)
    for x in (-94, 94):
        with placed(painter, x, -144, turn=45):
            rosette(painter, "|M0 0 Q7 -6 0 -12.5", 4, GOLD)
    pendant = "|M0 -132 C4 -120 24 -116 24 -100 C24 -86 9 -82 6 -66 L0 -66"
    fill(painter, pendant, NAVY)
    line(painter, pendant, GOLD, BOLD)
    fill(painter, "|M0 -118 Q8 -106 0 -94 M2 -93 Q7 -105 17 -100 Q11 -92 2 -93 O0 -87 2", GOLD)


def _paint_medallion(painter: QPainter) -> None:
    rosette(painter, "|M0 -74 C4 -69 12 -70 11.9 -60 L0 -50", 16, GOLD, NAVY)
    fill(painter, "O0 0 63", NAVY)
    beads(painter, "O0 0 57", CREAM, 1.6, 7.46)
    line(painter, "O0 0 51", GOLD, BOLD)
    with placed(painter, turn=15):
        rosette(painter, "|M0 -16 Q13 -34 0 -47", 12, _WINE, GOLD)
    rosette(painter, "|M0 -6 L4.8 -18 Q9.5 -33 0 -47", 12, GOLD, NAVY)
    rosette(painter, "M0 -18 L0 -36", 12, None, NAVY)
    fill(painter, "O0 0 19", NAVY)
    rosette(painter, "|M0 0 L3.8 -9.2 Q4 -13.5 0 -16.5", 8, CREAM, NAVY)
    fill(painter, "O0 0 4", _WINE)
