"""One picture of the table while it is being painted, with helpers for words and boxes."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from twentyone.app.screen import Screen
from twentyone.rules.view import View
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.layout import Layout
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import CENTRE, Style, TextRun, draw_line

SHADE = QColor(4, 10, 10)
NOTHING = QColor(Qt.GlobalColor.transparent)


@dataclass(frozen=True)
class Frame:
    painter: QPainter
    display: TableDisplay
    layout: Layout
    settling: float = 1
    """From 0 to 1 as a result takes hold."""

    @property
    def view(self) -> View:
        return self.display.view

    @property
    def screen(self) -> Screen:
        return self.display.screen

    def style(self, size: float, colour: QColor = theme.CREAM, **looks: bool) -> Style:
        return Style(size * self.layout.text_unit, colour, **looks)

    def rows(self, box: QRectF, top: float, height: float) -> QRectF:
        """A band across the box, in text units. A negative `top` counts from the bottom."""
        text, edge = self.layout.text_unit, box.bottom() if top < 0 else box.top()
        return QRectF(box.left(), edge + top * text, box.width(), height * text)

    def write(self, box: QRectF, *runs: TextRun, align: Qt.AlignmentFlag = CENTRE) -> None:
        draw_line(self.painter, box, list(runs), align)

    def outline(self, ink: QColor, strength: float, weight: float = 1) -> QPen:
        """A pen for a faint line. In high contrast the line is at full strength."""
        strength = 1 if strength and self.display.look.high_contrast else strength
        return QPen(theme.faded(ink, strength), max(1, 0.8 * weight * self.layout.unit))

    def plate(self, box: QRectF, corner: float, ground: QColor, edge: QPen) -> None:
        """Paints a rounded box."""
        self.painter.setPen(edge)
        self.painter.setBrush(ground)
        self.painter.drawRoundedRect(box, corner, corner)


def shade(opacity: float) -> QColor:
    return theme.faded(SHADE, opacity)
