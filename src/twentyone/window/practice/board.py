"""The felt with no hand on it, for whatever else practice has to show."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from twentyone.window.table.display import Look
from twentyone.window.table.felt import felt_image
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import SMALLEST_LETTER, Style

DESIGN_WIDTH, DESIGN_HEIGHT, MARGIN = 480, 380, 14
"""In units, which grow with the window."""


class FeltBoard(QLabel):
    """Paints the felt, and then calls `draw`. It is a label so that screen readers find it."""

    def __init__(self) -> None:
        super().__init__()
        self.look = Look()

    @property
    def unit(self) -> float:
        return min(self.width() / DESIGN_WIDTH, self.height() / DESIGN_HEIGHT)

    def row(self, top: float, height: float) -> QRectF:
        """Across the felt. The design is centred in a taller window."""
        unit = self.unit
        air, margin = (self.height() - DESIGN_HEIGHT * unit) / 2, MARGIN * unit
        return QRectF(margin, air + top * unit, self.width() - 2 * margin, height * unit)

    def style_of(self, size: float, colour: QColor = theme.CREAM, **looks: bool) -> Style:
        """Small text follows the player's text size. Headlines are large enough already."""
        larger = max(size, min(size * self.look.text_scale, 24))
        return Style(max(larger * self.unit, SMALLEST_LETTER), colour, **looks)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(0, 0, felt_image(self.look, self.size(), self.devicePixelRatioF()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError
