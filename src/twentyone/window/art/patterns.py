"""Ornament made by repeating a motif: over an area, along a curve or around a point."""

from functools import cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from twentyone.window.art.inks import BOLD, FINE, fill, line, placed, round_pen
from twentyone.window.art.shapes import shape


class Pattern(NamedTuple):
    """One tile, laid like bricks: every other row is shifted by half a tile."""

    width: float
    height: float
    lines: str = ""
    spots: str = ""
    lattice: bool = False
    """Whether straight diagonals run between the tiles."""


SCALES = Pattern(18, 10, "M-9 -3 C-8 9 8 9 9 -3", "|M0 -5 L2.2 -1 0 3")
OGEES = Pattern(20, 14, "|M0 -14 C0 -7 10 -7 10 0 C10 7 0 7 0 14", "|M0 -1.5 C2 -6 8 -1.5 0 4.5")
LOZENGES = Pattern(18, 12, spots="|M0 -4.8 L3.4 0 0 4.8", lattice=True)
TREFOILS = Pattern(
    22, 11, "M-11 0 Q-2 -2 0 -11 Q2 -2 11 0", "O0 -1.9 1.7 O-1.8 1.1 1.7 O1.8 1.1 1.7"
)
ERMINE = Pattern(15, 10, spots="|M0 -3.5 Q0.6 1 2.4 3.6 L0 2.6")
QUILTING = Pattern(10, 6, lattice=True)


def cover(painter: QPainter, area: str, pattern: Pattern, ink: QColor) -> None:
    """Print a pattern over an area, and nowhere else."""
    lines, spots = _tiles(area, pattern)
    with placed(painter):
        painter.setClipPath(shape(area), Qt.ClipOperation.IntersectClip)
        # Many small paths are filled much faster than one large one.
        pen = round_pen(ink, FINE)
        for path in lines:
            painter.strokePath(path, pen)
        for path in spots:
            painter.fillPath(path, ink)


def cloth(painter: QPainter, area: str, ground: QColor, pattern: Pattern, thread: QColor) -> None:
    fill(painter, area, ground)
    cover(painter, area, pattern, thread)
    line(painter, area, width=BOLD)


def beads(painter: QPainter, curve: str, ink: QColor, radius: float, spacing: float) -> None:
    """String round beads evenly along a curve."""
    painter.fillPath(_strung(curve, radius, spacing), ink)


def rosette(
    painter: QPainter, petal: str, count: int, ink: QColor | None, edge: QColor | None = None
) -> None:
    """Repeat a petal around the origin, filled with `ink` and outlined in `edge`."""
    for step in range(count):
        with placed(painter, turn=360 * step / count):
            if ink is not None:
                fill(painter, petal, ink)
            if edge is not None:
                line(painter, petal, edge)


@cache
def _strung(curve: str, radius: float, spacing: float) -> QPainterPath:
    # A symmetric curve is strung one half at a time, so that its beads pair up.
    string = shape(curve.removeprefix("|"))
    gaps = round(string.length() / spacing)
    points = [string.pointAtPercent((gap + 0.5) / gaps) for gap in range(gaps)]
    circles = " ".join(f"O{point.x():f} {point.y():f} {radius}" for point in points)
    return shape("|" + circles if curve.startswith("|") else circles)


@cache
def _tiles(area: str, pattern: Pattern) -> tuple[list[QPainterPath], list[QPainterPath]]:
    bounds = shape(area).boundingRect()
    rows = range(int(bounds.top() // pattern.height), ceil(bounds.bottom() / pattern.height) + 2)
    columns = range(int(bounds.left() // pattern.width), ceil(bounds.right() / pattern.width) + 1)
    places = [
        ((column + row % 2 / 2) * pattern.width, row * pattern.height)
        for row in rows
        for column in columns
    ]
    lines, spots = (
        [shape(motif).translated(x, y) for x, y in places] if motif else []
        for motif in (pattern.lines, pattern.spots)
    )
    return (lines + _diagonals(bounds, pattern) if pattern.lattice else lines), spots


def _diagonals(bounds: QRectF, pattern: Pattern) -> list[QPainterPath]:
    slope = pattern.width / 2 / pattern.height
    top, bottom = bounds.top(), bounds.bottom()
    reach = max(-bounds.left(), bounds.right()) + slope * max(-top, bottom)
    count = ceil(reach / pattern.width)
    return [
        shape(f"M{lean * top:f} {top:f} L{lean * bottom:f} {bottom:f}").translated(
            (column + 0.5) * pattern.width, 0
        )
        for lean in (slope, -slope)
        for column in range(-count, count)
    ]
