"""What the game asks of the desktop, and gives to it."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from twentyone.window.art import paint_icon
from twentyone.window.theme import apply_theme

ICON_SIZES = (32, 128)


def prepare(app: QApplication) -> None:
    app.setApplicationName("Game of 21")
    app.setWindowIcon(icon())
    apply_theme(app)
    # The odds worker must hand the interpreter back well within one frame.
    sys.setswitchinterval(0.0005)


def prefers_motion() -> bool:
    # Each object stays in a variable, or PySide frees it before the next is read.
    style_hints = QGuiApplication.styleHints()
    if not hasattr(style_hints, "accessibility"):
        return True
    hints = style_hints.accessibility()
    preference = hints.motionPreference() if hasattr(hints, "motionPreference") else None
    return preference is None or preference.name != "ReducedMotion"


def icon() -> QIcon:
    result = QIcon()
    for size in ICON_SIZES:
        picture = QPixmap(size, size)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.scale(size / 256, size / 256)
            paint_icon(painter)
        result.addPixmap(picture)
    return result
