"""What the game asks of the desktop, and gives to it."""

import os
import sys
from functools import cache

from PySide6.QtCore import QLoggingCategory, QProcess
from PySide6.QtGui import QFont, QFontInfo, QGuiApplication
from PySide6.QtWidgets import QApplication

from twentyone.window.keyboard import AnyLayout
from twentyone.window.theme import apply_theme

USUAL_FONT_PIXELS = 15
"""The largest that a common desktop starts with: GNOME's 11 points."""


def start_application() -> QApplication:
    # Fusion takes every colour from the palette, so a light or dark desktop changes nothing.
    app = QApplication(["twentyone", "-style", "fusion"])
    app.setApplicationName("Game of 21")
    apply_theme(app, prefers_high_contrast())
    AnyLayout(app)
    # Or Qt prints a line whenever a screen reader asks after something that has closed.
    QLoggingCategory.setFilterRules("qt.accessibility.*=false")
    # The odds worker must hand the interpreter back well within one frame.
    sys.setswitchinterval(0.0005)
    return app


def prefers_motion() -> bool:
    return _qt_hint("motionPreference") != "ReducedMotion"


def prefers_high_contrast() -> bool:
    return (
        _qt_hint("contrastPreference") == "HighContrast"
        or "HighContrast" in os.environ.get("GTK_THEME", "")
        or _gnome_setting("a11y.interface", "high-contrast") == "true"
    )


def font_scale() -> float:
    """How much larger than usual the desktop's own text is: 1 or more."""
    return max(1.0, QFontInfo(_desktop_font()).pixelSize() / USUAL_FONT_PIXELS)


def apply_text_scale(scale: float) -> None:
    """Gives menus, dialogs and every other widget the desktop's font, `scale` times as large."""
    QApplication.setFont(scaled_font(_desktop_font(), scale))


def scaled_font(font: QFont, scale: float) -> QFont:
    larger = QFont(font)
    if font.pointSizeF() > 0:
        larger.setPointSizeF(font.pointSizeF() * scale)
    else:
        larger.setPixelSize(round(font.pixelSize() * scale))
    return larger


@cache
def _desktop_font() -> QFont:
    """Remembered, since `apply_text_scale` replaces it."""
    # On X11, GNOME's Large Text reaches Qt as a higher resolution, and enlarges everything.
    on_wayland = QGuiApplication.platformName() == "wayland"
    factor = on_wayland and _gnome_setting("interface", "text-scaling-factor")
    return scaled_font(QApplication.font(), float(factor or 1))


def _qt_hint(name: str) -> str:
    """The name of an accessibility hint's value, or nothing where this Qt is too old to know."""
    # Each object stays in a variable, or PySide frees it before the next is read.
    style_hints = QGuiApplication.styleHints()
    if not hasattr(style_hints, "accessibility"):
        return ""
    hints = style_hints.accessibility()
    return str(getattr(hints, name)().name) if hasattr(hints, name) else ""


@cache
def _gnome_setting(schema: str, key: str) -> str:
    """For what GNOME doesn't pass on to Qt. Nothing on other desktops."""
    if "GNOME" not in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        return ""
    gsettings = QProcess()
    gsettings.start("gsettings", ["get", f"org.gnome.desktop.{schema}", key])
    gsettings.waitForFinished(1000)
    return bytes(gsettings.readAllStandardOutput().data()).decode().strip()
