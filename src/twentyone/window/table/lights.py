"""The light of a result, all of it behind the cards: a glow, a blackjack's rays, and confetti."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen, QPolygonF

from twentyone.window import theme
from twentyone.window.art.inks import placed
from twentyone.window.table import emblems
from twentyone.window.table.fate import Fate, fate_of
from twentyone.window.table.frame import Frame, shade
from twentyone.window.table.motion import Sprite, eased

RAYS, GLOW_RINGS, CONFETTI = 20, 6, 90
SPARKLES = ((-1, -0.28, 0.2), (-1, 0.3, 0.12), (1, -0.36, 0.13), (1, 0.16, 0.22))
"""The side of the hand, then the height and the size in card heights."""


def paint_lights(frame: Frame) -> None:
    view, display = frame.view, frame.display
    is_plain = display.look.high_contrast
    if display.closes_a_match and display.match and not is_plain:
        frame.painter.fillRect(frame.layout.whole, shade(0.35 * eased(frame.settling)))
        if display.match.is_won:
            _paint_confetti(frame)
    if fate_of(view, 0) is Fate.BLACKJACK:
        if not is_plain:
            _paint_rays(frame, frame.layout.hands[0])
        _paint_sparkles(frame, frame.layout.hands[0])


def paint_glows(frame: Frame, sprites: list[Sprite]) -> None:
    painter = frame.painter
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for sprite in sprites:
        if sprite.glow is None:
            continue
        width = sprite.box.height() / 70
        for ring in range(GLOW_RINGS):
            grow, corner = (ring + 0.5) * width, (ring + 3) * width
            strength = 1 if ring == 0 else 0.6 * (1 - ring / GLOW_RINGS) ** 2
            painter.setPen(QPen(theme.faded(sprite.glow, strength * sprite.glow.alphaF()), width))
            painter.drawRoundedRect(sprite.box.adjusted(-grow, -grow, grow, grow), corner, corner)


def _paint_rays(frame: Frame, cards: QRectF) -> None:
    painter, share = frame.painter, eased(frame.settling)
    reach = frame.layout.whole.width() * share
    spread = reach * math.tan(math.pi / RAYS / 2)
    ray = QPolygonF([QPointF(), QPointF(reach, -spread), QPointF(reach, spread)])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.GOLD, 0.1))
    for number in range(RAYS):
        turn = 360 * number / RAYS - 12 * (1 - share)
        with placed(painter, cards.center().x(), cards.center().y(), turn=turn):
            painter.drawPolygon(ray)


def _paint_sparkles(frame: Frame, cards: QRectF) -> None:
    for number, (side, height, size) in enumerate(SPARKLES):
        share = eased(frame.settling, 0.15 + 0.1 * number, 0.6 + 0.1 * number)
        away = QPointF(side * (cards.width() / 2 + cards.height() * 0.22), height * cards.height())
        centre, size = cards.center() + away, size * cards.height() * share
        emblems.paint(frame.painter, emblems.SPARKLE, centre, size, theme.GOLD)


def _paint_confetti(frame: Frame) -> None:
    layout, share = frame.layout, eased(frame.settling)
    scatter = random.Random(21)  # the same in every frame
    size = 3 * layout.text_unit
    words = [layout.header, layout.left_side, layout.bet_spot, layout.pay_spot]
    for _ in range(CONFETTI):
        x, y = scatter.random() * layout.whole.width(), scatter.random() * layout.whole.height()
        turn, colour = scatter.uniform(0, 360), scatter.choice((theme.GOLD, theme.CREAM, theme.WIN))
        if not any(box.contains(x, y) for box in words):
            fallen = y - (1 - share) * layout.whole.height()
            with placed(frame.painter, x, fallen, turn=turn * share):
                frame.painter.fillRect(QRectF(-size, -size / 2, 2 * size, size), colour)
