"""The end of a sitting, written on the felt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from twentyone.app.practice.feedback import TO_REMEMBER, SittingSummary
from twentyone.window.practice.board import FeltBoard
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import SMALLEST, WRAPPED, Style, paragraph_height

Paragraph = tuple[str, Style, float]
"""Its text, its style, and the gap above it in letters."""


class SummaryBoard(FeltBoard):
    summary = SittingSummary("")

    def draw(self, painter: QPainter) -> None:
        margin = 16 * self.unit
        box = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        paragraphs = self._paragraphs()
        while (height := _height(paragraphs, box)) > box.height() and _can_shrink(paragraphs):
            paragraphs = [(text, style.scaled(0.95), gap) for text, style, gap in paragraphs]
        top = box.center().y() - height / 2
        for paragraph in paragraphs:
            text, style, gap = paragraph
            bottom = top + _height([paragraph], box)
            top += gap * style.size
            painter.setFont(style.font())
            painter.setPen(style.colour)
            painter.drawText(QRectF(box.left(), top, box.width(), bottom - top), WRAPPED, text)
            top = bottom

    def _paragraphs(self) -> list[Paragraph]:
        headline, lines, rules = self.summary
        heading = [(TO_REMEMBER, self.style_of(17, theme.GOLD, display=True), 1.3)] if rules else []
        return [
            (headline.removesuffix("."), self.style_of(27, theme.GOLD, bold=True, display=True), 0),
            *((line, self.style_of(14, theme.MUTED), 0.5) for line in lines),
            *heading,
            *((rule, self.style_of(15), 0.5) for rule in rules),
        ]


def _height(paragraphs: list[Paragraph], box: QRectF) -> float:
    return sum(
        gap * style.size + paragraph_height(text, style, box.width())
        for text, style, gap in paragraphs
    )


def _can_shrink(paragraphs: list[Paragraph]) -> bool:
    return any(style.size > SMALLEST for _, style, _ in paragraphs)
