"""Painted text that always fits its box."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from twentyone.window import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
SMALLEST = 7


class Style(NamedTuple):
    size: float
    colour: QColor = theme.CREAM
    bold: bool = False
    display: bool = False
    """The serif of headlines."""

    def font(self) -> QFont:
        return _font(max(SMALLEST, round(self.size)), self.bold, self.display)

    def width(self, text: str) -> float:
        return QFontMetricsF(self.font()).horizontalAdvance(text)

    def scaled(self, factor: float) -> "Style":
        return self._replace(size=self.size * factor)


@lru_cache(128)
def _font(pixels: int, bold: bool, display: bool) -> QFont:
    font = QFont()
    if display:
        font.setFamilies(theme.DISPLAY_FAMILIES)
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


Run = tuple[str, Style]


def line_width(runs: list[Run]) -> float:
    return sum(style.width(text) for text, style in runs)


def draw_line(
    painter: QPainter, box: QRectF, runs: list[Run], align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Pieces of text in different styles on one baseline, made smaller if they must be."""
    while (width := line_width(runs)) > box.width() and max(s.size for _, s in runs) > SMALLEST:
        runs = [(text, style.scaled(0.95)) for text, style in runs]
    spare = box.width() - width
    x = box.left() + (0 if align == LEFT else spare if align == RIGHT else spare / 2)
    tallest = max(QFontMetricsF(style.font()).capHeight() for _, style in runs)
    for text, style in runs:
        painter.setFont(style.font())
        painter.setPen(style.colour)
        painter.drawText(round(x), round(box.center().y() + tallest / 2), text)
        x += style.width(text)


def draw_paragraph(painter: QPainter, box: QRectF, text: str, style: Style) -> None:
    """Centred and wrapped, and made smaller if it must be."""
    flags = CENTRE | Qt.TextFlag.TextWordWrap
    while style.size > SMALLEST:
        needed = QFontMetricsF(style.font()).boundingRect(box, flags, text)
        if needed.height() <= box.height() and needed.width() <= box.width():
            break
        style = style.scaled(0.95)
    # Narrow the box while no line is added, so that the lines come out about even.
    metrics, trim = QFontMetricsF(style.font()), box.width() / 30
    height = metrics.boundingRect(box, flags, text).height()
    for _ in range(8 if height > metrics.height() * 1.5 else 0):
        narrower = box.adjusted(trim, 0, -trim, 0)
        if metrics.boundingRect(narrower, flags, text).height() <= height:
            box = narrower
    painter.setFont(style.font())
    painter.setPen(style.colour)
    painter.drawText(box, flags, text)
