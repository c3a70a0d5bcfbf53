"""Looks at what a widget really paints: its words, where they stand, and its pixels."""

from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter


class Picture(NamedTuple):
    image: QImage
    texts: list
    """Each piece of painted text, with a point that lies on it."""
    boxes: list
    """Each piece of painted text, with the box that its ink covers."""

    def texts_in(self, box):
        """From left to right."""
        inside = [(at.x(), text.strip()) for at, text in self.texts if QRectF(box).contains(at)]
        return [text for _, text in sorted(inside, key=lambda piece: piece[0]) if text]

    @property
    def words(self):
        return " ".join(text.strip() for _, text in self.texts if text.strip())

    def part(self, box):
        return self.image.copy(QRectF(box).toRect())

    def columns_of(self, colour, box=None):
        """Where this colour is, from left to right."""
        box = QRectF(box or self.image.rect()).toRect()
        rows = range(box.top(), box.bottom())
        return [
            x
            for x in range(box.left(), box.right())
            if any(self.image.pixel(x, y) == colour.rgb() for y in rows)
        ]

    def share_of(self, colour, box, within=24):
        """How much of the box has nearly this colour."""
        part = self.part(box).convertToFormat(QImage.Format.Format_RGBX8888)
        pixels = np.frombuffer(bytes(part.constBits()), np.uint8).reshape(-1, 4).astype(int)
        return (abs(pixels[:, :3] - colour.getRgb()[:3]).max(axis=1) <= within).mean()


def look_at(widget):
    """Paints the widget, and notes each piece of text on the way."""
    texts, boxes, draw_text = [], [], QPainter.drawText

    def watch(painter, first, *rest):
        at = first if isinstance(first, QPointF) else None
        at = at or (QRectF(first).center() if hasattr(first, "center") else QPointF(first, rest[0]))
        texts.append((painter.transform().map(at), rest[-1]))
        metrics = QFontMetricsF(painter.font())
        if hasattr(first, "center"):
            flags = rest[0] if len(rest) > 1 else 0
            ink = metrics.boundingRect(QRectF(first), flags, rest[-1])
        else:
            text = rest[-1]
            indent = metrics.horizontalAdvance(text.removesuffix(text.lstrip()))
            ink = metrics.tightBoundingRect(text.strip()).translated(at + QPointF(indent, 0))
        boxes.append((painter.transform().mapRect(ink), rest[-1]))
        return draw_text(painter, first, *rest)

    with patch.object(QPainter, "drawText", watch):
        return Picture(widget.grab().toImage(), texts, boxes)


def difference(one, other):
    """From 0 for the same picture to 1 for black against white."""
    smooth, stretch = (
        Qt.TransformationMode.SmoothTransformation,
        Qt.AspectRatioMode.IgnoreAspectRatio,
    )
    small = [
        image.scaled(30, 42, stretch, smooth).convertToFormat(QImage.Format.Format_RGB32)
        for image in (one, other)
    ]
    first, second = (bytes(image.constBits()) for image in small)
    return sum(abs(a - b) for a, b in zip(first, second, strict=True)) / (255 * len(first))
