"""Paints the discard tray from the side: a stack of cards, with a mark for each deck."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from twentyone.app.keeping_count import Tray
from twentyone.window.widgets import theme

HOLDER, CARD_EDGE = QColor(0, 0, 0, 70), QColor(0, 0, 0, 45)


def paint_tray(painter: QPainter, box: QRectF, tray: Tray) -> None:
    line, deck = max(1, box.height() / 90), box.height() / tray.decks
    left, right, bottom = box.left(), box.right(), box.bottom()
    stack = QRectF(box).adjusted(2 * line, 0, -2 * line, 0)
    stack.setTop(bottom - tray.filled * deck)
    painter.fillRect(box, HOLDER)
    painter.fillRect(stack, theme.CREAM)
    for edge in range(round(stack.top()) + 2, round(bottom), round(3 * line)):
        painter.fillRect(QRectF(stack.left(), edge, stack.width(), line), CARD_EDGE)

    painter.setPen(QPen(theme.MUTED, line))
    painter.drawPolyline([box.topLeft(), box.bottomLeft(), box.bottomRight(), box.topRight()])
    painter.setPen(QPen(theme.GOLD, 1.5 * line))
    for decks in range(1, tray.decks + 1):
        y = bottom - decks * deck
        painter.drawLine(QLineF(left - 3 * line, y, left + line, y))
        painter.drawLine(QLineF(right - line, y, right + 3 * line, y))
