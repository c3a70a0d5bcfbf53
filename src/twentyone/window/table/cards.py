"""Paints cards from pictures that are drawn once for each size and pixel ratio."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from twentyone.window.art import CARD_WIDTH, CORNER_RADIUS
from twentyone.window.pictures.faces import CardFaces
from twentyone.window.table.layout import SHAPE
from twentyone.window.table.motion import Sprite

ROUNDNESS = CORNER_RADIUS / CARD_WIDTH
SHADOW_REACH = 0.1
"""In card widths."""
PICTURES_KEPT = 64


class CardPainter:
    def __init__(self) -> None:
        self.faces = CardFaces()
        self._picture = lru_cache(PICTURES_KEPT)(self.faces.image)

    def paint(self, painter: QPainter, sprite: Sprite) -> None:
        ratio = painter.device().devicePixelRatioF()
        width = max(1, round(sprite.resting_width * ratio))
        picture, box = self._picture(sprite.card, width), sprite.box
        if abs(box.width() - sprite.resting_width) < 0.01:
            # On whole pixels and unscaled, or the card would blur.
            corner = QPointF(round(box.left() * ratio), round(box.top() * ratio)) / ratio
            box = QRectF(corner, picture.size().toSizeF() / ratio)
        across, down = box.width() * SHADOW_REACH, box.height() * SHAPE * SHADOW_REACH
        painter.setOpacity(sprite.opacity)
        painter.drawImage(box.adjusted(-across, -down, across, down), _shadow(width))
        painter.drawImage(box, picture)
        painter.setOpacity(1)


@lru_cache(8)
def _shadow(width: int) -> QImage:
    reach, layers = width * SHADOW_REACH, 10
    card = QRectF(reach, reach, width, width / SHAPE)
    size = card.adjusted(-reach, -reach, reach, reach).size().toSize()
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for layer in range(layers):  # faint outlines, each a little larger, add up to a blur
            grow = reach * 0.7 * layer / layers
            corner = width * ROUNDNESS + grow
            painter.setBrush(QColor(0, 10, 5, 20 - 17 * layer // layers))
            outline = card.adjusted(-grow, -grow, grow, grow).translated(0, reach * 0.25)
            painter.drawRoundedRect(outline, corner, corner)
    return image
