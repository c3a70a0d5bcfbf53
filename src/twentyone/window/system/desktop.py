"""Starts Qt, and reads the desktop's settings for motion, contrast and the size of text."""

import os
import sys
from functools import cache

from PySide6.QtCore import QLoggingCategory, QProcess
from PySide6.QtGui import QFont, QFontInfo, QGuiApplication
from PySide6.QtWidgets import QApplication

from twentyone.window.system.keyboard import AnyLayout
from twentyone.window.widgets.theme import apply_theme

USUAL_FONT_PIXELS = 15
"""The largest that a common desktop starts with: GNOME's 11 points."""

# What these desktops don't pass on to Qt.
TEXT_SCALE_QUESTION = "gsettings get org.gnome.desktop.interface text-scaling-factor"
CONTRAST_QUESTIONS = {
    "GNOME": "gsettings get org.gnome.desktop.a11y.interface high-contrast",
    "Cinnamon": "gsettings get org.cinnamon.desktop.interface gtk-theme",
    "MATE": "gsettings get org.mate.interface gtk-theme",
    "XFCE": "xfconf-query --channel xsettings --property /Net/ThemeName",
}
HIGH_CONTRAST_ANSWERS = ("true", "HighContrast", "ContrastHigh")


def start_application() -> QApplication:
    # Fusion takes every colour from the palette, so a light or dark desktop changes nothing.
    app = QApplication(["twentyone", "-style", "fusion"])
    app.setApplicationName("Game of 21")
    app.setDesktopFileName("game-of-21")  # by which Wayland finds our name and icon
    apply_theme(app, prefers_high_contrast())
    AnyLayout(app)
    # Or Qt prints a line when a screen reader asks after something that has closed, and
    # another if the game isn't in the desktop's menu.
    QLoggingCategory.setFilterRules("qt.accessibility.*=false\nqt.qpa.services=false")
    # The odds worker must hand the interpreter back well within one frame.
    sys.setswitchinterval(0.0005)
    return app


def is_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def prefers_motion() -> bool:
    return _qt_hint("motionPreference") != "ReducedMotion"


def prefers_high_contrast() -> bool:
    answers = (
        _qt_hint("contrastPreference"),
        os.environ.get("GTK_THEME", ""),
        *(_ask(desktop, command) for desktop, command in CONTRAST_QUESTIONS.items()),
    )
    return any(word in answer for answer in answers for word in HIGH_CONTRAST_ANSWERS)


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
    """The desktop's own font. It is cached, since `apply_text_scale` replaces it."""
    # On X11, GNOME's Large Text reaches Qt as a higher resolution, and enlarges everything.
    factor = is_wayland() and _ask("GNOME", TEXT_SCALE_QUESTION)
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
def _ask(desktop: str, command: str) -> str:
    """What the command prints, or nothing on another desktop."""
    if desktop not in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        return ""
    process = QProcess()
    process.startCommand(command)
    process.waitForFinished(1000)
    return bytes(process.readAllStandardOutput().data()).decode(errors="replace").strip()
