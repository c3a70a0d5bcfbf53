"""Paints the cloth: lit in the middle, darker at the corners, with a fine grain."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

from twentyone.window.table.display import Look

GRAIN_TILE = 64
CLOTHS = {
    "green": (QColor("#155a41"), QColor("#082c21")),
    "blue": (QColor("#1a4c7c"), QColor("#0a2039")),
    "red": (QColor("#722230"), QColor("#320c14")),
    "slate": (QColor("#414a55"), QColor("#191d23")),
}
"""Under the lamp, and in the corners."""


@lru_cache(2)
def felt_image(look: Look, size: QSize, ratio: float) -> QImage:
    image = QImage((size * ratio).expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    if look.high_contrast:
        image.fill(cloth_colour(look))
    else:
        _paint_cloth(image, *CLOTHS[look.felt])
    image.setDevicePixelRatio(ratio)
    return image


def cloth_colour(look: Look) -> QColor:
    """The felt as one flat colour, for a small patch of it."""
    return QColor("black") if look.high_contrast else CLOTHS[look.felt][0]


def _paint_cloth(image: QImage, lit: QColor, dark: QColor) -> None:
    width, height = image.width(), image.height()
    light = QRadialGradient(QPointF(width / 2, height * 0.5), math.hypot(width, height) * 0.56)
    light.setColorAt(0, lit)
    light.setColorAt(0.4, lit.darker(113))
    light.setColorAt(1, dark)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
        painter.setOpacity(0.035)  # enough, too, to hide the gradient's bands
        painter.fillRect(image.rect(), QBrush(_grain()))


@cache
def _grain() -> QImage:
    # The digits of a huge power look like noise, and are the same at every start.
    count = GRAIN_TILE * GRAIN_TILE
    noise = (3 ** (6 * count)).to_bytes(2 * count, "little")[:count]
    tile = QImage(noise, GRAIN_TILE, GRAIN_TILE, GRAIN_TILE, QImage.Format.Format_Grayscale8)
    return tile.convertToFormat(QImage.Format.Format_RGB32)
