"""The felt with no hand on it, for whatever else practice has to show."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from twentyone.app.practice.sitting import TO_REMEMBER, SittingSummary
from twentyone.window.table.display import Look
from twentyone.window.table.felt import felt_image
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import SMALLEST_LETTER, Style, draw_paragraph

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
        """A band across the felt. In a tall window, all the bands are kept in the middle."""
        unit = self.unit
        air, margin = (self.height() - DESIGN_HEIGHT * unit) / 2, MARGIN * unit
        return QRectF(margin, air + top * unit, self.width() - 2 * margin, height * unit)

    def style_of(self, size: float, colour: QColor = theme.CREAM, **looks: bool) -> Style:
        """A style of text. Small text follows the player's text size, but headlines don't."""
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


class SummaryBoard(FeltBoard):
    """The end of a sitting, written on the felt."""

    summary = SittingSummary("")

    def draw(self, painter: QPainter) -> None:
        headline, lines, rules = self.summary
        parts = [  # each with its height in units
            (headline.removesuffix("."), self.style_of(26, theme.GOLD, bold=True), 56),
            ("\n".join(lines), self.style_of(14, theme.MUTED), 28 * len(lines)),
            (TO_REMEMBER, self.style_of(17, theme.GOLD, bold=True), 40 if rules else 0),
            ("\n".join(rules), self.style_of(15), 30 * len(rules)),
        ]
        top = (DESIGN_HEIGHT - sum(height for _, _, height in parts)) / 2
        for text, style, height in parts:
            if height:
                draw_paragraph(painter, self.row(top, height), text, style)
            top += height
