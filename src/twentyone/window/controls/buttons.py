"""The rail's buttons: words with their key, and chips. Qt's own can't draw a key cap or a chip."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from twentyone.window.art.chips import paint_chip
from twentyone.window.controls.aim import AimedButton
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Style, draw_line

# Sizes are in button heights.
WIDEST, LABEL, SMALL_LABEL, KEY = 3.2, 0.31, 0.3, 0.23


class KeyButton(AimedButton):
    """A gold button that shows its key."""

    def __init__(self, text: str, key: str, parent: QWidget) -> None:
        super().__init__(text, parent)
        self.key = key
        self.has_key_beneath = False
        self.is_resting = False
        """Looks disabled while cards move, but keeps the focus."""
        self.is_marked = False
        """It has a ring, because the hint chose it, or because its press is being kept."""
        self.setAccessibleDescription(f"Key: {key}")

    def width_in_one_line(self, height: float) -> float:
        label, key = Style(height * LABEL, bold=True), Style(height * KEY)
        return label.width(self.text()) + key.width(self.key) + 0.95 * height

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.height() * 0.025
        outer = QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)
        side = 2 * edge if self.has_key_beneath else 4 * edge
        box = outer.adjusted(side, 3 * edge, -side, -3 * edge)
        corner = box.height() * (0.28 if self.has_key_beneath else 0.5)
        is_live = self.is_marked or (self.isEnabled() and not self.is_resting)
        colour = self._colour() if is_live else theme.faded(theme.LINE, 0.2)
        fill = QLinearGradient(box.topLeft(), box.bottomLeft())
        fill.setColorAt(0, colour.lighter(110))
        fill.setColorAt(1, colour.darker(114))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour.lighter(125), edge))
            painter.setBrush(fill)
            painter.drawRoundedRect(box, corner, corner)
            if self.hasFocus() or self.is_marked:
                ring = theme.CREAM if self.hasFocus() else theme.WIN
                _paint_ring(painter, outer, corner + 3 * edge, ring)
            self._paint_words(painter, box, theme.INK if is_live else theme.DIM)

    def _colour(self) -> QColor:
        colour = theme.GOLD
        if self.is_in_the_way:  # dimmed, but not greyed: its key still works
            return colour.darker(140)
        if self.isDown():
            return colour.darker(115)
        return colour.lighter(110) if self.underMouse() else colour

    def _paint_words(self, painter: QPainter, box: QRectF, ink: QColor) -> None:
        height = self.height()
        label = Style(height * LABEL, ink, bold=True)
        key = Style(max(10, height * KEY), ink)
        words = box.adjusted(2, 0, -2, 0)
        cap = QRectF(0, 0, key.width(self.key) + height * 0.22, height * 0.4)
        if self.has_key_beneath:
            words.translate(0, -0.18 * height)
            cap.setHeight(0.31 * height)
            cap.moveCenter(box.center() + QPointF(0, 0.19 * height))
        else:
            gap = label.size / 2
            words.setWidth(min(label.width(self.text()), box.width() - cap.width() - 3 * gap))
            words.moveLeft(box.center().x() - (words.width() + gap + cap.width()) / 2)
            cap.moveCenter(QPointF(words.right() + gap + cap.width() / 2, box.center().y()))
        draw_line(painter, words, [(self.text(), label)])
        painter.setPen(QPen(theme.faded(ink, 0.45), height * 0.02))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(cap, height * 0.08, height * 0.08)
        draw_line(painter, cap, [(self.key, key)])


def line_up(buttons: list[KeyButton], area: QRectF) -> None:
    """Puts buttons of one width in the middle of `area`. Keys go beneath if one needs the room."""
    height = area.height()
    needed = max(button.width_in_one_line(height) for button in buttons)
    width = min(max(needed, WIDEST * height), area.width() / len(buttons))
    left = area.center().x() - width * len(buttons) / 2
    for place, button in enumerate(buttons):
        button.has_key_beneath = needed > 1.1 * width  # the longest word may shrink a little
        button.setGeometry(round(left + place * width), round(area.top()), int(width), int(height))


class BetToolButton(AimedButton):
    """A quiet button, such as Clear. It is painted, so that its word can shrink to fit."""

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.height() * 0.16
        box = QRectF(self.rect()).adjusted(1, edge, -1, -edge)
        ink = theme.DIM if self.is_in_the_way else theme.MUTED
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.CREAM, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(theme.faded(theme.CREAM, 0.2 if self.is_pointed_at else 0.07))
            painter.drawRoundedRect(box, edge, edge)
            label = Style(self.height() * SMALL_LABEL, ink)
            draw_line(painter, box.adjusted(2, 0, -2, 0), [(self.text(), label)])


class ChipButton(AimedButton):
    def __init__(self, value: int, parent: QWidget) -> None:
        super().__init__("", parent)
        self.value = value

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        half = min(box.width(), box.height()) / 2
        radius = half * (0.9 if self.is_pointed_at and not self.isDown() else 0.84)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                ring = QRectF(0, 0, 1.9 * half, 1.9 * half)
                ring.moveCenter(box.center())
                _paint_ring(painter, ring, half, theme.CREAM)
            painter.setOpacity(0.3 if self.is_in_the_way else 1)
            paint_chip(painter, box.center(), radius, self.value, str(self.value))


def _paint_ring(painter: QPainter, box: QRectF, corner: float, colour: QColor) -> None:
    painter.setPen(QPen(colour, box.height() * 0.047))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, corner, corner)
