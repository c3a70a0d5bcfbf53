"""A bar of words across the table, with a stripe of colour at its left."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Style, draw_paragraph, letter_size

LINE, STRIPE = 1.3, 0.5
"""In letters."""


class Caption(QLabel):
    """A bar of a fixed height, so that no card or button shifts when its words change."""

    def __init__(self, lines: int) -> None:
        super().__init__()
        self._lines, self._style, self._colour = lines, Style(13), theme.LINE
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setMinimumWidth(1)

    def fit(self, window: QSize, text_scale: float) -> None:
        self._style = Style(letter_size(window, text_scale))
        wanted = (LINE * self._lines + 0.5) * self._style.size
        self.setFixedHeight(round(min(wanted, window.height() * self._lines / 17)))

    def say(self, text: str, colour: QColor = theme.LINE) -> None:
        self._colour = colour
        self.setText(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = round(STRIPE * self._style.size)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.RAISED)
            painter.fillRect(0, 0, edge, self.height(), self._colour)
            box = self.rect().adjusted(2 * edge, 1, -edge, -1).toRectF()
            draw_paragraph(painter, box, self.text(), self._style)
