"""Paints cards from pictures that are drawn once for each size and pixel ratio."""

from functools import lru_cache

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from twentyone.rules.cards import Card
from twentyone.window.art import CARD_WIDTH, CORNER_RADIUS
from twentyone.window.art.card import built_in_card
from twentyone.window.pictures.faces import CardFaces
from twentyone.window.table.display import USUAL_LOOK, Look
from twentyone.window.table.layout import SHAPE
from twentyone.window.table.motion import Sprite
from twentyone.window.widgets import theme

ROUNDNESS = CORNER_RADIUS / CARD_WIDTH
HALO_REACH = 0.12
"""How far a shadow or a glow spreads, in card widths."""
PICTURES_KEPT = 64
DEEPEST_SHADE = 80
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class CardPainter(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.faces = CardFaces()
        self.faces.changed.connect(self._forget)
        self._picture = lru_cache(PICTURES_KEPT)(self._draw)

    def image(self, card: Card | None, width: int, look: Look = USUAL_LOOK) -> QImage:
        """The card's face, or the back for None, `width` device pixels wide."""
        return self._picture(card, width, look.back, look.four_colours, look.corners)

    def prepare(self, sprite: Sprite, ratio: float, look: Look) -> None:
        """Draws the picture that `paint` will want, and keeps it."""
        self.image(sprite.card, _pixel_width(sprite, ratio), look)

    def paint(self, painter: QPainter, sprite: Sprite, look: Look = USUAL_LOOK) -> None:
        box, width = _in_pixels(painter, sprite)
        painter.save()
        if sprite.tilt:
            painter.translate(box.center())
            painter.rotate(sprite.tilt)
            painter.translate(-box.center())
        painter.setOpacity(sprite.opacity)
        painter.setRenderHints(SMOOTH, False)  # a blur needs no smoothing, which is slow
        _paint_shadow(painter, box, width)
        painter.setRenderHints(SMOOTH if sprite.tilt else QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(box, self.image(sprite.card, width, look))
        if sprite.shade and not look.high_contrast:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(10, 20, 18, round(DEEPEST_SHADE * sprite.shade)))
            painter.drawRoundedRect(box, box.width() * ROUNDNESS, box.width() * ROUNDNESS)
        painter.restore()

    def _draw(
        self, card: Card | None, width: int, back: str, four_colours: bool, corners: float
    ) -> QImage:
        picture = self.faces.picture(card, width, four_colours)
        return picture or built_in_card(card, width, back, four_colours, corners)

    def _forget(self) -> None:
        self._picture.cache_clear()
        self.changed.emit()


def paint_glow(painter: QPainter, sprite: Sprite) -> None:
    if sprite.glow is not None:
        box, width = _in_pixels(painter, sprite)
        painter.setOpacity(sprite.glow.alphaF())
        painter.drawImage(_around(box, width), _glow(width, sprite.glow.name()))
        painter.setOpacity(1)


def _paint_shadow(painter: QPainter, box: QRectF, width: int) -> None:
    """Paints only the edges of a card's shadow. The card hides the rest, which is slow to paint."""
    image, place = _shadow(width), _around(box, width)
    to_place = QTransform.fromTranslate(place.x(), place.y())
    to_place.scale(place.width() / image.width(), place.height() / image.height())
    across, down = image.width(), image.height()
    edge = _reach(width) + round(width * ROUNDNESS)
    for part in (
        QRectF(0, 0, across, edge),
        QRectF(0, down - edge, across, edge),
        QRectF(0, edge, edge, down - 2 * edge),
        QRectF(across - edge, edge, edge, down - 2 * edge),
    ):
        painter.drawImage(to_place.mapRect(part), image, part)


def _in_pixels(painter: QPainter, sprite: Sprite) -> tuple[QRectF, int]:
    """Where to paint the card, and the width of its picture in device pixels."""
    ratio, box = painter.device().devicePixelRatioF(), sprite.box
    width = _pixel_width(sprite, ratio)
    if abs(box.width() - sprite.resting_width) < 0.01:
        # On whole pixels and unscaled, which is sharp as well as quick.
        corner = QPointF(round(box.left() * ratio), round(box.top() * ratio))
        box = QRectF(corner / ratio, _size(width) / ratio)
    return box, width


def _pixel_width(sprite: Sprite, ratio: float) -> int:
    return max(1, round(sprite.resting_width * ratio))


def _size(width: int) -> QSizeF:
    return QSizeF(width, round(width / SHAPE))


def _reach(width: int) -> int:
    return round(width * HALO_REACH)


def _around(box: QRectF, width: int) -> QRectF:
    across = _reach(width) * box.width() / width
    down = _reach(width) * box.height() / _size(width).height()
    return box.adjusted(-across, -down, across, down)


@lru_cache(8)
def _shadow(width: int) -> QImage:
    return _halo(width, [(0.06 * n, QColor(0, 10, 5, 20 - 17 * n // 10)) for n in range(10)], 0.2)


@lru_cache(8)
def _glow(width: int, colour: str) -> QImage:
    haze = [(0.1 * n, theme.faded(QColor(colour), 0.26 - 0.024 * n)) for n in range(2, 11)]
    return _halo(width, [*haze, (0.2, QColor(colour))], 0)


def _halo(width: int, layers: list[tuple[float, QColor]], drop: float) -> QImage:
    """A blur round a card. It is made of faint outlines, each a little larger than the last."""
    reach = _reach(width)
    card = QRectF(QPointF(reach, reach), _size(width))
    image = QImage(_around(card, width).size().toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for share, colour in layers:
            grow = reach * share
            corner = width * ROUNDNESS + grow
            painter.setBrush(colour)
            outline = card.adjusted(-grow, -grow, grow, grow).translated(0, reach * drop)
            painter.drawRoundedRect(outline, corner, corner)
    return image
