"""The backs of the cards. Each has a design of its own, so that colour alone tells nothing."""

from PySide6.QtGui import QColor, QPainter

from twentyone.window.art.inks import (
    BOLD,
    BOTH_WAYS_UP,
    CENTRE,
    CREAM,
    GOLD,
    NAVY,
    fill,
    line,
    outlined,
    paint_blank,
    placed,
)
from twentyone.window.art.patterns import SCALES, TREFOILS, Pattern, beads, cover, rosette
from twentyone.window.art.shapes import shape

# Darker than the red of the faces, so that a hidden card sits quietly beside them.
_WINE = QColor("#8f1a28")
_THREAD = QColor("#d08a4e")
_SEA, _FOAM = QColor("#1b3f7d"), QColor("#6f9bd6")
_MOSS, _LEAF = QColor("#12482f"), QColor("#5da273")
_NIGHT, _BRASS = QColor("#17181d"), QColor("#96763a")

_PANEL = "|M0 -163 L106 -163 Q113 -163 113 -156 L113 156 Q113 163 106 163 L0 163"
_BORDER = "|M0 -157 L107 -157 107 157 0 157"
_FIELD = "|M0 -146 L76 -146 Q77 -127 96 -126 L96 126 Q77 127 76 146 L0 146"
_HALF_FIELD = "|M0 -146 L76 -146 Q77 -127 96 -126 L96 0 0 0"
_STEPPED_FIELD = (
    "|M0 -149 L71 -149 71 -135 85 -135 85 -121 99 -121 99 121 85 121 85 135 71 135 71 149 0 149"
)
_LATTICE = Pattern(18, 13, spots="|M0 -4 L2.7 0 0 4", lattice=True)


def paint_back(painter: QPainter, name: str = "red") -> None:
    paint_blank(painter)
    with placed(painter, *CENTRE):
        _DESIGNS[name](painter)


def _paint_frame(painter: QPainter, ground: QColor, pattern: Pattern, thread: QColor) -> None:
    fill(painter, _PANEL, ground)
    for turn in BOTH_WAYS_UP:  # by halves, or a pattern with a top would show which way is up
        with placed(painter, turn=turn):
            cover(painter, _HALF_FIELD, pattern, thread)
            beads(painter, "|M0 -151.5 L78 -151.5", CREAM, 1.4, 7)
            for x in (-94, 94):
                with placed(painter, x, -144, turn=45):
                    rosette(painter, "|M0 0 Q7 -6 0 -12.5", 4, GOLD)
    line(painter, _FIELD, GOLD, BOLD)
    line(painter, _BORDER, GOLD)
    beads(painter, "|M101.5 -128 L101.5 128", CREAM, 1.4, 7)


def _paint_rose_window(painter: QPainter) -> None:
    _paint_frame(painter, _WINE, _LATTICE, _THREAD)
    for turn in BOTH_WAYS_UP:
        with placed(painter, turn=turn):
            _paint_pendant(painter)
    _paint_medallion(painter)


def _paint_compass(painter: QPainter) -> None:
    _paint_frame(painter, _SEA, SCALES, _FOAM)
    fill(painter, "|M0 -4 L96 -4 96 4 0 4", NAVY)
    line(painter, "|M1 -4 L96 -4 M1 4 L96 4", GOLD)
    fill(painter, "O0 0 68", NAVY)
    line(painter, "O0 0 68 O0 0 56", GOLD, BOLD)
    rosette(painter, "M0 -58 L0 -66", 48, None, CREAM)
    for turn, points, reach, across in ((22.5, 8, 44, 6), (45, 4, 62, 11), (0, 4, 92, 15)):
        with placed(painter, turn=turn):
            rosette(painter, f"M0 0 L{across} {-across} 0 {-reach} Z", points, GOLD, NAVY)
            rosette(painter, f"M0 0 L{-across} {-across} 0 {-reach} Z", points, CREAM, NAVY)
    outlined(painter, "O0 0 6", GOLD)


def _paint_garden(painter: QPainter) -> None:
    _paint_frame(painter, _MOSS, TREFOILS, _LEAF)
    arbour = "|M0 -128 C14 -92 76 -72 76 0 C76 72 14 92 0 128"
    fill(painter, arbour, _MOSS.darker(150))
    line(painter, arbour, GOLD, 2 * BOLD)
    beads(painter, "|M0 -112 C18 -84 68 -66 68 0 C68 66 18 84 0 112", CREAM, 1.4, 7)
    for turn in BOTH_WAYS_UP:
        with placed(painter, turn=turn):
            line(painter, "M0 -20 L0 -84", GOLD, BOLD)
            fill(painter, "|M0 -78 Q8 -88 0 -102", GOLD)
            for y, size in ((-22, 1.55), (-42, 1.2), (-58, 0.9), (-72, 0.6)):
                with placed(painter, y=y, scale=size):
                    fill(painter, "|M1 0 Q10 -20 30 -16 Q22 2 1 0", GOLD)
                    line(painter, "|M3 -1 Q13 -10 24 -13", _MOSS)
            fill(painter, "|M26 0 Q42 -13 60 0 Q42 13 26 0", _LEAF)
    rosette(painter, "|M0 0 C12 -9 10 -21 0 -28", 8, CREAM, _MOSS)
    outlined(painter, "O0 0 7", GOLD)


def _paint_sunburst(painter: QPainter) -> None:
    fill(painter, _PANEL, _NIGHT)
    with placed(painter):
        painter.setClipPath(shape(_STEPPED_FIELD))
        rosette(painter, "|M0 0 L7 -190 0 -190", 36, _BRASS)
    line(painter, _STEPPED_FIELD, GOLD, BOLD)
    line(painter, _BORDER, GOLD, BOLD)
    for size, ground in ((1, _NIGHT), (0.86, _NIGHT), (0.5, GOLD), (0.36, _NIGHT), (0.14, CREAM)):
        lozenge = f"|M0 {-104 * size:f} L{70 * size:f} 0 0 {104 * size:f}"
        fill(painter, lozenge, ground)
        line(painter, lozenge, GOLD, BOLD)
    beads(painter, "|M0 -71 L48 0 0 71", CREAM, 2, 9.5)


def _paint_pendant(painter: QPainter) -> None:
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


_DESIGNS = {
    "red": _paint_rose_window,
    "blue": _paint_compass,
    "green": _paint_garden,
    "black": _paint_sunburst,
}
