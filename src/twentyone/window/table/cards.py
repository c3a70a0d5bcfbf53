"""Paints cards from pictures that are drawn once for each size and pixel ratio."""

from functools import lru_cache

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from twentyone.rules.cards import Card
from twentyone.window.art import CARD_WIDTH, CORNER_RADIUS
from twentyone.window.pictures.faces import CardFaces
from twentyone.window.table.display import Look
from twentyone.window.table.layout import SHAPE
from twentyone.window.table.motion import Sprite

ROUNDNESS = CORNER_RADIUS / CARD_WIDTH
SHADOW_REACH = 0.1
"""In card widths."""
PICTURES_KEPT = 64
DEEPEST_SHADE = 80
USUAL_LOOK = Look()


class CardPainter(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.faces = CardFaces()
        self.faces.changed.connect(self._forget)
        self._picture = lru_cache(PICTURES_KEPT)(self._draw)

    def image(self, card: Card | None, width: int, look: Look = USUAL_LOOK) -> QImage:
        """The card's face, or the back for None, `width` device pixels wide."""
        return self._picture(card, width, look.back, look.four_colours)

    def paint(self, painter: QPainter, sprite: Sprite, look: Look = USUAL_LOOK) -> None:
        ratio = painter.device().devicePixelRatioF()
        width = max(1, round(sprite.resting_width * ratio))
        picture, box = self.image(sprite.card, width, look), sprite.box
        if abs(box.width() - sprite.resting_width) < 0.01:
            # On whole pixels and unscaled, or the card would blur.
            corner = QPointF(round(box.left() * ratio), round(box.top() * ratio)) / ratio
            box = QRectF(corner, picture.size().toSizeF() / ratio)
        across, down = box.width() * SHADOW_REACH, box.height() * SHAPE * SHADOW_REACH
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(sprite.tilt))
        if sprite.tilt:
            painter.translate(box.center())
            painter.rotate(sprite.tilt)
            painter.translate(-box.center())
        painter.setOpacity(sprite.opacity)
        painter.drawImage(box.adjusted(-across, -down, across, down), _shadow(width))
        painter.drawImage(box, picture)
        if sprite.shade and not look.high_contrast:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(10, 20, 18, round(DEEPEST_SHADE * sprite.shade)))
            painter.drawRoundedRect(box, box.width() * ROUNDNESS, box.width() * ROUNDNESS)
        painter.restore()

    def _draw(self, card: Card | None, width: int, back: str, four_colours: bool) -> QImage:
        from twentyone.window.art.card import built_in_card  # a seam: the first frame has no card

        return self.faces.picture(card, width) or built_in_card(card, width, back, four_colours)

    def _forget(self) -> None:
        self._picture.cache_clear()
        self.changed.emit()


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
