"""Play chips: one seen from above, and a stack seen from the side."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from twentyone.window import theme
from twentyone.window.text import Style, draw_line

COLOURS = {
    1: QColor("#2f63ad"),
    5: QColor("#b92f35"),
    25: QColor("#1c7a4c"),
    100: QColor("#3b3d49"),
}


def paint_chip(painter: QPainter, centre: QPointF, radius: float, value: int, text: str) -> None:
    colour = COLOURS[value]
    painter.setPen(QPen(colour.darker(170), radius * 0.05))
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.CREAM, radius * 0.2, c=Qt.PenCapStyle.FlatCap))
    rim = _square(centre, radius * 0.87)
    for spot in range(6):
        painter.drawArc(rim, (spot * 60 + 18) * 16, 24 * 16)
    painter.setPen(QPen(theme.faded(theme.CREAM, 0.7), radius * 0.04))
    painter.setBrush(colour.darker(120))
    painter.drawEllipse(centre, radius * 0.66, radius * 0.66)
    draw_line(painter, _square(centre, radius * 0.6), [(text, Style(radius * 0.72, bold=True))])


def paint_stack(painter: QPainter, base: QPointF, radius: float, amount: int) -> None:
    """The fewest chips that make `amount`, the largest at the bottom."""
    values: list[int] = []
    for value in sorted(COLOURS, reverse=True):
        times, amount = divmod(amount, value)
        values += [value] * times
    thickness = radius * min(0.2, 1.4 / max(len(values), 1))
    painter.save()
    painter.translate(base)
    painter.scale(1, 0.62)
    for height, value in enumerate(values):
        top = QPointF(0, -(height + 1) * thickness / 0.62)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(COLOURS[value].darker(190))
        painter.drawEllipse(top + QPointF(0, thickness / 0.62), radius, radius)
        painter.setPen(QPen(theme.CREAM.darker(135), thickness * 1.2, c=Qt.PenCapStyle.FlatCap))
        for spot in range(3):  # the marks on the rim, which tell one chip from the next
            edge = _square(top + QPointF(0, thickness / 1.24), radius * 0.94)
            painter.drawArc(edge, (200 + 50 * spot + 13 * (height % 3)) * 16, 14 * 16)
        paint_chip(painter, top, radius, value, "")
    painter.restore()


def _square(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
