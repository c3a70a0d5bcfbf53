"""Painted buttons: a move with its key, and a chip."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from twentyone.window.art.chips import paint_chip
from twentyone.window.controls.aim import AimedButton
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Style, draw_line


class Fit(NamedTuple):
    """How a button's words are set. Sizes are in button heights."""

    least_width: float
    text_size: float
    key_beneath: bool = False


FITS = (Fit(2.9, 0.33), Fit(0, 0.33), Fit(0, 0.29), Fit(0, 0.3, key_beneath=True))
"""From roomy to tight."""


class RailButton(AimedButton):
    def paint_ring(self, painter: QPainter, box: QRectF, corner: float, colour: QColor) -> None:
        painter.setPen(QPen(colour, self.height() * 0.045))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, corner, corner)


class KeyButton(RailButton):
    def __init__(self, text: str, key: str, parent: QWidget, gold: bool = True) -> None:
        super().__init__(text, parent)
        self.key = key
        self.gold = gold
        self.resting = False
        """Looks disabled while cards move, but keeps the focus."""
        self.hinted = False
        self.fit = FITS[0]
        self.setAccessibleDescription(f"Key: {key}")

    def natural_width(self, height: float) -> float:
        label, key = self._styles(height, theme.INK)
        if self.fit.key_beneath:
            return max(label.width(self.text()), key.width(self.key)) + height * 0.45
        words = label.width(self.text()) + key.width(self.key)
        return max(words + label.size * 3.5, self.fit.least_width * height)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click is never meant as a second move."""

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.height()
        edge = height * 0.025
        outer = QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)
        box = outer.adjusted(3 * edge, 3 * edge, -3 * edge, -3 * edge)
        live = self.isEnabled() and not self.resting
        colour = theme.GOLD if self.gold else theme.RAISED.lighter(140)
        colour = colour if live else theme.faded(theme.LINE, 0.2)
        if live and self.is_in_the_way:  # dimmed, but not greyed: its key still works
            colour = colour.darker(140)
        elif live and (self.isDown() or self.underMouse()):
            colour = colour.darker(115) if self.isDown() else colour.lighter(110)
        fill = QLinearGradient(box.topLeft(), box.bottomLeft())
        fill.setColorAt(0, colour.lighter(110))
        fill.setColorAt(1, colour.darker(114))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.DIM if live and not self.gold else colour.lighter(125), edge))
            painter.setBrush(fill)
            corner = box.height() * (0.28 if self.fit.key_beneath else 0.5)
            painter.drawRoundedRect(box, corner, corner)
            if self.hasFocus() or (self.hinted and live):
                ring = theme.CREAM if self.hasFocus() else theme.WIN
                self.paint_ring(painter, outer, corner + 3 * edge, ring)
            ink = (theme.INK if self.gold else theme.CREAM) if live else theme.DIM
            self._paint_words(painter, box, ink)

    def _styles(self, height: float, ink: QColor) -> tuple[Style, Style]:
        size = height * self.fit.text_size
        return Style(size, ink, bold=True), Style(max(10, min(height * 0.23, size * 0.85)), ink)

    def _paint_words(self, painter: QPainter, box: QRectF, ink: QColor) -> None:
        height = self.height()
        label, key = self._styles(height, ink)
        if self.fit.key_beneath:
            words = box.adjusted(height * 0.08, 0, -height * 0.08, 0)
            draw_line(painter, words.translated(0, -height * 0.13), [(self.text(), label)])
            draw_line(painter, words.translated(0, height * 0.2), [(self.key, key)])
            return
        cap = QRectF(0, 0, key.width(self.key) + height * 0.22, height * 0.4)
        words = QRectF(0, box.top(), label.width(self.text()), box.height())
        gap = label.size / 2
        words.moveLeft(box.center().x() - (words.width() + gap + cap.width()) / 2)
        cap.moveCenter(QPointF(words.right() + gap + cap.width() / 2, box.center().y()))
        painter.setPen(QPen(theme.faded(ink, 0.45), height * 0.02))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(cap, height * 0.08, height * 0.08)
        draw_line(painter, words, [(self.text(), label)])
        draw_line(painter, cap, [(self.key, key)])


class ChipButton(RailButton):
    def __init__(self, value: int, parent: QWidget) -> None:
        super().__init__(f"Add {value} to the bet", parent)
        self.value = value
        self.setToolTip(self.text())

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        half = min(box.width(), box.height()) / 2
        radius = half * (0.88 if self.is_pointed_at and not self.isDown() else 0.82)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                ring = QRectF(0, 0, 1.9 * half, 1.9 * half)
                ring.moveCenter(box.center())
                self.paint_ring(painter, ring, half, theme.CREAM)
            painter.setOpacity(1 if self.isEnabled() and not self.is_in_the_way else 0.3)
            paint_chip(painter, box.center(), radius, self.value, str(self.value))
