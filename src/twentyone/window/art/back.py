"""The back of a card."""

from PySide6.QtGui import QPainter

from twentyone.window.art.inks import NAVY, fill, placed
from twentyone.window.art.stock import CENTRE, paint_blank


def paint_back(painter: QPainter) -> None:
    paint_blank(painter)
    with placed(painter, *CENTRE):
        fill(painter, "|M0 -162 L112 -162 112 162 0 162", NAVY)
