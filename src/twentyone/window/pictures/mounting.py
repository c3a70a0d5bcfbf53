"""Mounts a picture of any size or shape on a card, so that the card stays readable in a fan."""

from collections import Counter

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QTransform

from twentyone.rules.cards import Card
from twentyone.window import art
from twentyone.window.art.back import paint_back
from twentyone.window.art.index import paint_index
from twentyone.window.art.inks import paint_blank
from twentyone.window.pictures.decoding import FORMAT, fitted, is_card_shaped, resized

CARD = QRectF(0, 0, art.CARD_WIDTH, art.CARD_HEIGHT)
BESIDE_INDEX = QRectF(55, 14, 183, 322)
BELOW_INDEX = QRectF(12, 104, 226, 232)
BETWEEN_INDEXES = QRectF(12, 104, 226, 142)
LOWER_INDEX = QRectF(200, 250, 50, 100)
ON_THE_BACK = QRectF(36, 36, 178, 278)
LEGIBLE_WIDTH = 36  # pixels; in a smaller picture, the corner is a smudge


def mounted(
    picture: QImage, card: Card | None, width: int, is_shared: bool, four_colours: bool
) -> QImage:
    """The picture as a card, `width` pixels wide. One that suits share gets our own corner."""
    width = max(1, width)
    image = QImage(width, round(width * CARD.height() / CARD.width()), FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / CARD.width(), image.height() / CARD.height())
        if _is_a_whole_card(picture, card) and not (is_shared and card):
            _paint_whole_card(painter, picture)
        elif card is None:
            paint_back(painter)
            place = fitted(picture, ON_THE_BACK)
            painter.fillPath(_rounded(place, 7, inset=-5), Qt.GlobalColor.white)
            _paint_picture(painter, picture, place, _rounded(place, 3))
        else:
            _paint_with_index(painter, picture, card, four_colours)
    return image


def _is_a_whole_card(picture: QImage, card: Card | None) -> bool:
    if not is_card_shaped(picture.size()):
        return False
    return card is None or (picture.width() >= LEGIBLE_WIDTH and _has_index(picture))


def _has_index(picture: QImage) -> bool:
    """Whether the top left corner has clear marks on a plain ground, as a card's corner has."""
    sample = QImage(16, 32, QImage.Format.Format_RGB32)
    sample.fill(Qt.GlobalColor.white)
    width, height = picture.width(), picture.height()
    corner = picture.copy(width // 25, height // 30, width // 6, height // 4)
    with QPainter(sample) as painter:
        painter.drawImage(0, 0, corner.scaled(sample.size()))
    # In place: constBits() doesn't keep its image alive, so a temporary one gives freed memory.
    sample.convertTo(QImage.Format.Format_Grayscale8)
    greys = bytes(sample.constBits())
    ((ground, _),) = Counter(greys).most_common(1)
    plain = sum(abs(grey - ground) < 12 for grey in greys)
    marked = sum(abs(grey - ground) > 48 for grey in greys)
    return plain > 0.3 * len(greys) and marked > 0.02 * len(greys)


def _paint_whole_card(painter: QPainter, picture: QImage) -> None:
    # Most decks draw their own outline, which would double ours unless it is shaved off.
    place = fitted(picture, CARD)
    shave = max(3, min(6, 1.6 * place.width() / picture.width()))
    _paint_white_card(painter)
    _paint_picture(painter, picture, place, _rounded(place, art.CORNER_RADIUS + 2, inset=shave))


def _paint_with_index(painter: QPainter, picture: QImage, card: Card, four_colours: bool) -> None:
    places = [fitted(picture, box) for box in (BETWEEN_INDEXES, BESIDE_INDEX, BELOW_INDEX)]
    place = max(places, key=lambda rect: round(rect.width()))
    _paint_white_card(painter)
    _paint_picture(painter, picture, place, _rounded(place, 3))
    paint_index(painter, card, four_colours)
    if not place.intersects(LOWER_INDEX):
        painter.translate(CARD.bottomRight())
        painter.rotate(180)
        paint_index(painter, card, four_colours)


def _paint_white_card(painter: QPainter) -> None:
    # Our own stock is warm, and would show as a frame around a picture's white background.
    paint_blank(painter)
    painter.fillPath(_rounded(CARD, art.CORNER_RADIUS - 2, inset=2), Qt.GlobalColor.white)


def _paint_picture(
    painter: QPainter, picture: QImage, place: QRectF, outline: QPainterPath
) -> None:
    to_pixels = painter.transform()
    target = to_pixels.mapRect(place).toRect()
    # Painted as a brush, because a clip would leave the rounded corners jagged.
    brush = QBrush(resized(picture, target.size()))
    brush.setTransform(QTransform.fromTranslate(target.x(), target.y()))
    painter.save()
    painter.resetTransform()
    painter.setClipRect(target)  # a brush repeats itself
    painter.fillPath(to_pixels.map(outline), brush)
    painter.restore()


def _rounded(rect: QRectF, radius: float, inset: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
    return path
