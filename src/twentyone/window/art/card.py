"""A built-in card as an image."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from twentyone.rules.cards import Card
from twentyone.window.art import CARD_HEIGHT, CARD_WIDTH
from twentyone.window.art.back import paint_back
from twentyone.window.art.face import paint_face


def built_in_card(
    card: Card | None, width: int, back: str = "red", four_colours: bool = False
) -> QImage:
    """The card's face, or the back for None, `width` device pixels wide."""
    width = max(1, width)
    height = round(width * CARD_HEIGHT / CARD_WIDTH)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(width / CARD_WIDTH, height / CARD_HEIGHT)
        if card is None:
            paint_back(painter, back)
        else:
            paint_face(painter, card, four_colours)
    return image
