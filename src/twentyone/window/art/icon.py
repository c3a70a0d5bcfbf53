"""The application icon: two cards on the felt, with a 21 large enough for a title bar."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QLinearGradient, QPainter, QPixmap

from twentyone.rules.cards import Suit
from twentyone.window.art.index import paint_lettering
from twentyone.window.art.inks import PAPER, fill, line, placed
from twentyone.window.art.pips import paint_pip, suit_ink
from twentyone.window.art.shapes import shape
from twentyone.window.widgets.theme import FELT_DARK, FELT_LIGHT

ICON_SIZES = (16, 32, 48, 256)
_TILE = "|M0 -128 L80 -128 Q128 -128 128 -80 L128 80 Q128 128 80 128 L0 128"
_CARD = "|M0 -90 L42 -90 Q54 -90 54 -78 L54 78 Q54 90 42 90 L0 90"


def paint_icon(painter: QPainter) -> None:
    felt = QLinearGradient(0, -128, 0, 128)
    felt.setColorAt(0, FELT_LIGHT)
    felt.setColorAt(1, FELT_DARK)
    with placed(painter, 128, 128):
        painter.fillPath(shape(_TILE), felt)
        for x, turn, digit, suit in ((-51, -4, "2", Suit.SPADES), (53, 4, "1", Suit.HEARTS)):
            with placed(painter, x, turn=turn):
                line(painter, _CARD, FELT_DARK, 6)
                fill(painter, _CARD, PAPER)
                paint_pip(painter, suit, suit_ink(suit), x=0, y=60, width=34)
                with placed(painter, -2, -73, scale=2.45):
                    paint_lettering(painter, digit, suit_ink(suit), boldness=1.3)


def icon() -> QIcon:
    result = QIcon()
    for size in ICON_SIZES:
        picture = QPixmap(size, size)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.scale(size / 256, size / 256)
            paint_icon(painter)
        result.addPixmap(picture)
    return result
