"""Paints the celebrations behind the cards: rays for a blackjack, confetti for a match."""

import math

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF, QRegion, QTransform

from twentyone.app.screen.banner import BannerKind
from twentyone.app.screen.hand_look import HandLook, hand_look
from twentyone.window.art.inks import placed
from twentyone.window.table import emblems
from twentyone.window.table.frame import Frame, shade
from twentyone.window.table.motion import eased
from twentyone.window.widgets import theme

RAYS, CONFETTI = 20, 70
SPARKLES = ((-1, -0.28, 0.2), (-1, 0.3, 0.12), (1, -0.36, 0.13), (1, 0.16, 0.22))
"""The side of the hand, then the height and the size in card heights."""


def paint_celebrations(frame: Frame) -> None:
    view, banner = frame.view, frame.screen.banner
    is_plain = frame.display.look.high_contrast
    if banner.kind is BannerKind.CLOSING and not is_plain:
        frame.painter.fillRect(frame.layout.whole, shade(0.35 * eased(frame.settling)))
        if banner.look is HandLook.BLACKJACK:
            _paint_confetti(frame)
    if hand_look(view, 0) is HandLook.BLACKJACK:
        if not is_plain:
            _paint_rays(frame, frame.layout.hands[0])
        _paint_sparkles(frame, frame.layout.hands[0])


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
            # So faint an edge shows no steps, and smoothing it would cost a whole frame's time.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawPolygon(ray)


def _paint_sparkles(frame: Frame, cards: QRectF) -> None:
    for number, (side, height, size) in enumerate(SPARKLES):
        share = eased(frame.settling, 0.15 + 0.1 * number, 0.6 + 0.1 * number)
        away = QPointF(side * (cards.width() / 2 + cards.height() * 0.22), height * cards.height())
        centre, size = cards.center() + away, size * cards.height() * share
        emblems.paint(frame.painter, emblems.SPARKLE, centre, size, theme.GOLD)


def _paint_confetti(frame: Frame) -> None:
    layout, painter, share = frame.layout, frame.painter, eased(frame.settling)
    width, height, size = layout.whole.width(), layout.whole.height(), 3 * layout.text_unit
    taken = QRegion()  # by words
    sides = layout.left_side, layout.bet_spot, layout.pay_spot
    for box in (layout.header, *sides, layout.message, *layout.labels.values()):
        taken += box.adjusted(-4 * size, -size, 4 * size, size).toRect()
    colours = theme.GOLD, theme.CREAM, theme.WIN
    for piece in range(1, CONFETTI + 1):
        # Steps of an irrational size never fall into a pattern, and need no dice.
        across, down = piece * math.sqrt(2) % 1, piece**2 * math.sqrt(3) % 1
        if not taken.contains(QPoint(round(across * width), round(down * height))):
            fallen = QTransform.fromTranslate(across * width, (down + share - 1) * height)
            painter.setTransform(fallen.rotate(47 * piece % 360 * share))
            painter.fillRect(QRectF(-size, -size / 2, 2 * size, size), colours[piece % 3])
    painter.resetTransform()
