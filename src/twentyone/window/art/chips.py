"""Play chips: one seen from above, and a stack seen from the side."""

from decimal import Decimal
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from twentyone.app.screen.buttons import CHANGE, chips_for
from twentyone.window.widgets.text import Style, draw_line

COLOURS = {
    CHANGE: QColor("#d9799b"),
    1: QColor("#2f6cc4"),
    5: QColor("#c62f36"),
    25: QColor("#1c8450"),
    100: QColor("#33353f"),
    500: QColor("#7444a8"),
}
IVORY = QColor("#f7f0dc")
SLANT = 0.6
"""How much flatter than wide a chip looks, lying on the table."""
THICKEST, TALLEST = 0.26, 2.0
"""A chip and a stack, in radii."""


def paint_chip(painter: QPainter, centre: QPointF, radius: float, value: int, text: str) -> None:
    colour = COLOURS[value]
    painter.setPen(QPen(colour.darker(170), radius * 0.05))
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(IVORY, radius * 0.2, c=Qt.PenCapStyle.FlatCap))
    rim = _square(centre, radius * 0.87)
    for spot in range(6):
        painter.drawArc(rim, (spot * 60 + 18) * 16, 24 * 16)
    painter.setPen(QPen(IVORY.darker(115), radius * 0.04))
    painter.setBrush(colour.darker(120))
    painter.drawEllipse(centre, radius * 0.66, radius * 0.66)
    if text:
        figure = text, Style(radius * 0.72, IVORY, bold=True)
        draw_line(painter, _square(centre, radius * 0.62), [figure])


def paint_stack(painter: QPainter, base: QPointF, radius: float, amount: Decimal | int) -> None:
    """Paints an amount as a stack of chips, which stands on the point `base`."""
    if amount:
        ratio = painter.device().devicePixelRatioF()
        pixels = max(2, round(radius * ratio))
        image = _stack(amount, pixels)
        corner = (base * ratio - _base_in(image, pixels)).toPoint().toPointF()
        painter.drawImage(QRectF(corner / ratio, image.size().toSizeF() / ratio), image)


def _base_in(image: QImage, radius: int) -> QPointF:
    return QPointF(image.width() / 2, image.height() - radius)


@lru_cache(32)
def _stack(amount: Decimal | int, radius: int) -> QImage:
    values = chips_for(amount)
    thickness = radius * min(THICKEST, TALLEST / len(values)) / SLANT
    image = QImage(3 * radius, 4 * radius, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(_base_in(image, radius))
        painter.scale(1, SLANT)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 34))
        for spread in (1.03, 1.1, 1.17):
            painter.drawEllipse(QPointF(0.03, 0.1) * radius, spread * radius, spread * radius)
        for height, value in enumerate(values):
            # No hand stacks chips quite straight.
            under = QPointF((height * 2 % 3 - 1) * radius * 0.035, -height * thickness)
            _paint_rim(painter, under, radius, thickness, COLOURS[value], turn=23 * height)
            paint_chip(painter, under - QPointF(0, thickness), radius, value, "")
    return image


def _paint_rim(
    painter: QPainter, under: QPointF, radius: float, thickness: float, colour: QColor, turn: int
) -> None:
    def sector(start: float, sweep: float) -> QPainterPath:
        lower, upper = _square(under, radius), _square(under - QPointF(0, thickness), radius)
        path = QPainterPath()
        path.arcMoveTo(lower, start)
        path.arcTo(lower, start, sweep)
        path.arcTo(upper, start + sweep, -sweep)
        path.closeSubpath()
        return path

    painter.fillPath(sector(180, 180), colour.darker(118))
    for start in range(180 + turn % 40, 342, 60):
        painter.fillPath(sector(start, 18), IVORY.darker(112))
    painter.strokePath(sector(180, 180), QPen(colour.darker(220), radius * 0.045))


def _square(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
