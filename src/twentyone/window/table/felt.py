"""The cloth: a pool of light, a soft vignette and a fine nap."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QBrush, QImage, QPainter, QRadialGradient

from twentyone.window import theme

NAP_TILE = 64


def felt_image(size: QSize, ratio: float) -> QImage:
    image = QImage(size * ratio, QImage.Format.Format_RGB32)
    width, height = image.width(), image.height()
    light = QRadialGradient(QPointF(width / 2, height * 0.5), math.hypot(width, height) * 0.56)
    light.setColorAt(0, theme.FELT_LIGHT)
    light.setColorAt(0.4, theme.FELT_LIGHT.darker(113))
    light.setColorAt(1, theme.FELT_DARK)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
        painter.setOpacity(0.035)  # enough, too, to hide the gradient's bands
        painter.fillRect(image.rect(), QBrush(_nap()))
    image.setDevicePixelRatio(ratio)
    return image


@cache
def _nap() -> QImage:
    # The digits of a huge power look like noise, and are the same at every start.
    count = NAP_TILE * NAP_TILE
    noise = (3 ** (6 * count)).to_bytes(2 * count, "little")[:count]
    tile = QImage(noise, NAP_TILE, NAP_TILE, NAP_TILE, QImage.Format.Format_Grayscale8)
    return tile.convertToFormat(QImage.Format.Format_RGB32)
