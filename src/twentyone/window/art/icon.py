"""The application icon."""

from PySide6.QtGui import QPainter

from twentyone.rules.cards import ACE, Card, Suit
from twentyone.window.art.face import paint_face
from twentyone.window.art.inks import placed


def paint_icon(painter: QPainter) -> None:
    with placed(painter, 40, 5, scale=0.7):
        paint_face(painter, Card(ACE, Suit.SPADES))
