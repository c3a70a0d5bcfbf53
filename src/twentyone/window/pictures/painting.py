"""Paints one card into an image of its own."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from twentyone.rules.cards import Card
from twentyone.window import art
from twentyone.window.art.back import paint_back
from twentyone.window.art.face import paint_face


def card_image(
    card: Card | None, width: int, picture: QImage | None = None, *, shared: bool = False
) -> QImage:
    """The card (None is the back) showing `picture`, or the built-in art if there is none."""
    width = max(1, width)
    height = round(width * art.CARD_HEIGHT / art.CARD_WIDTH)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(width / art.CARD_WIDTH, height / art.CARD_HEIGHT)
        if picture is not None:
            from twentyone.window.pictures.mounting import mount  # most launches have no use for it

            mount(painter, picture, card, shared=shared)
        elif card is None:
            paint_back(painter)
        else:
            paint_face(painter, card)
    return image
