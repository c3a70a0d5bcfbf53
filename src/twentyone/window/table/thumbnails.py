"""Small pictures to choose a look from. Sizes are in logical pixels."""

from PySide6.QtCore import QLineF, QPointF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen

from twentyone.rules.cards import ACE, JACK, KING, QUEEN, Card, Suit
from twentyone.window.art.card import built_in_card
from twentyone.window.table.display import Look
from twentyone.window.table.felt import felt_image
from twentyone.window.table.layout import SHAPE
from twentyone.window.widgets import theme

ONE_OF_EACH_SUIT = (
    Card(ACE, Suit.SPADES),
    Card(KING, Suit.HEARTS),
    Card(QUEEN, Suit.DIAMONDS),
    Card(JACK, Suit.CLUBS),
)


def felt_thumbnail(felt: str, size: QSize, ratio: float) -> QImage:
    image = _blank(size * ratio)
    width, height = image.width(), image.height()
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(felt_image(Look(felt=felt), image.size(), 1)))
        painter.drawRoundedRect(image.rect(), 5 * ratio, 5 * ratio)
        painter.setPen(QPen(theme.faded(theme.GOLD, 0.6), ratio))
        for share in (0.38, 0.62):
            painter.drawLine(QLineF(width * 0.15, height * share, width * 0.85, height * share))
    image.setDevicePixelRatio(ratio)
    return image


def back_thumbnail(back: str, size: QSize, ratio: float) -> QImage:
    return _fan((None,), Look(back=back), size, ratio)


def deck_thumbnail(four_colours: bool, size: QSize, ratio: float) -> QImage:
    return _fan(ONE_OF_EACH_SUIT, Look(four_colours=four_colours), size, ratio)


def _fan(cards: tuple[Card | None, ...], look: Look, size: QSize, ratio: float) -> QImage:
    image, step = _blank(size * ratio), 0.3
    span = 1 + step * (len(cards) - 1)
    width = int(min(image.height() * SHAPE, image.width() / span))
    corner = QPointF(image.width() - width * span, image.height() - width / SHAPE) / 2
    with QPainter(image) as painter:
        for position, card in enumerate(cards):
            picture = built_in_card(card, width, look.back, look.four_colours)
            painter.drawImage((corner + QPointF(position * step * width, 0)).toPoint(), picture)
    image.setDevicePixelRatio(ratio)
    return image


def _blank(size: QSize) -> QImage:
    image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image
