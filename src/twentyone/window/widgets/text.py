"""Painted text that always fits its box."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from twentyone.window.widgets import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
WRAPPED = CENTRE | Qt.TextFlag.TextWordWrap
SMALLEST = 7
"""In pixels: how far text shrinks to fit its box."""
SMALLEST_LETTER = 13
"""And how small it starts out, in the smallest window."""

Face = tuple[int, bool, bool]
"""A font's size in pixels, and whether it is bold and whether serif."""


def letter_size(window: QSize, text_scale: float) -> float:
    """The size of the text around the table. It grows with the window, as a projector needs.

    In a large window the player's own text size adds less, since the text is large already.
    """
    grown = min(window.width() / 72, window.height() / 48)
    return max(SMALLEST_LETTER * text_scale, grown * math.sqrt(text_scale))


class Style(NamedTuple):
    """The size, colour and weight of some painted text."""

    size: float
    colour: QColor = theme.CREAM
    bold: bool = False
    display: bool = False
    """The serif of headlines."""

    @property
    def face(self) -> Face:
        return max(SMALLEST, round(self.size)), self.bold, self.display

    def font(self) -> QFont:
        return _font(self.face)

    def width(self, text: str) -> float:
        return _width(self.face, text) if text else 0

    def scaled(self, factor: float) -> "Style":
        return self._replace(size=self.size * factor)


@lru_cache(128)
def _font(face: Face) -> QFont:
    pixels, bold, display = face
    font = QFont()
    if display:
        font.setFamilies(theme.DISPLAY_FAMILIES)
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


@lru_cache(512)
def _width(face: Face, text: str) -> float:
    return QFontMetricsF(_font(face)).horizontalAdvance(text)


@lru_cache(128)
def _capital_height(face: Face) -> float:
    return QFontMetricsF(_font(face)).capHeight()


TextRun = tuple[str, Style]


def line_width(runs: list[TextRun]) -> float:
    return sum(style.width(text) for text, style in runs)


def draw_line(
    painter: QPainter, box: QRectF, runs: list[TextRun], align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Draws pieces of text in different styles on one line, smaller if they must be."""
    while (width := line_width(runs)) > box.width() and max(s.size for _, s in runs) > SMALLEST:
        runs = [(text, style.scaled(0.95)) for text, style in runs]
    spare = box.width() - width
    x = box.left() + (0 if align == LEFT else spare if align == RIGHT else spare / 2)
    tallest = max(_capital_height(style.face) for _, style in runs)
    for text, style in runs:
        if text.strip():
            painter.setFont(style.font())
            painter.setPen(style.colour)
            painter.drawText(round(x), round(box.center().y() + tallest / 2), text)
        x += style.width(text)


def paragraph_height(text: str, style: Style, width: float) -> float:
    return QFontMetricsF(style.font()).boundingRect(QRectF(0, 0, width, 0), WRAPPED, text).height()


def draw_paragraph(painter: QPainter, box: QRectF, text: str, style: Style) -> None:
    """Draws text centred and wrapped, smaller if it must be."""
    size, width = _fit_paragraph(text, round(style.size), style.bold, box.width(), box.height())
    trim = (box.width() - width) / 2
    painter.setFont(Style(size, bold=style.bold).font())
    painter.setPen(style.colour)
    painter.drawText(box.adjusted(trim, 0, -trim, 0), WRAPPED, text)


@lru_cache(32)
def _fit_paragraph(
    text: str, size: int, bold: bool, width: float, height: float
) -> tuple[int, float]:
    """The size of the letters, and the least width that adds no line, so that lines are even."""

    def needs(size: int, width: float) -> QRectF:
        metrics = QFontMetricsF(Style(size, bold=bold).font())
        return metrics.boundingRect(QRectF(0, 0, width, height), WRAPPED, text)

    while size > SMALLEST:
        needed = needs(size, width)
        if needed.height() <= height + 1 and needed.width() <= width:
            break
        size -= 1
    tall = needs(size, width).height()
    for narrower in (width * share / 15 for share in range(8, 15)):
        needed = needs(size, narrower)
        if needed.height() <= tall and needed.width() <= narrower:
            return size, narrower
    return size, width
