"""The bare card that everything is printed on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from twentyone.window.art import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS
from twentyone.window.art.inks import FINE, PAPER, placed

CENTRE = (CARD_WIDTH / 2, CARD_HEIGHT / 2)
BOTH_WAYS_UP = (0, 180)

_EDGE = QColor("#b3ab98")


def paint_blank(painter: QPainter) -> None:
    # A pen straddles its path, so the edge is drawn half a line in to stay on the card.
    inset = FINE / 2
    card = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT).adjusted(inset, inset, -inset, -inset)
    with placed(painter):
        painter.setPen(QPen(_EDGE, FINE))
        painter.setBrush(PAPER)
        painter.drawRoundedRect(card, CORNER_RADIUS - inset, CORNER_RADIUS - inset)
