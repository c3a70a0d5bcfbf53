"""What the game asks of the desktop, and gives to it."""

import sys

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from twentyone.window.theme import apply_theme


def start_application() -> QApplication:
    # Fusion takes every colour from the palette, so a light or dark desktop changes nothing.
    app = QApplication(["twentyone", "-style", "fusion"])
    app.setApplicationName("Game of 21")
    apply_theme(app)
    # The odds worker must hand the interpreter back well within one frame.
    sys.setswitchinterval(0.0005)
    return app


def prefers_motion() -> bool:
    # Each object stays in a variable, or PySide frees it before the next is read.
    style_hints = QGuiApplication.styleHints()
    if not hasattr(style_hints, "accessibility"):
        return True
    hints = style_hints.accessibility()
    preference = hints.motionPreference() if hasattr(hints, "motionPreference") else None
    return preference is None or preference.name != "ReducedMotion"
