"""The palette, and the style that carries it to Qt's own widgets."""

import math

from PySide6.QtGui import QColor, QFontInfo, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

FELT_LIGHT = QColor("#155a41")
FELT_DARK = QColor("#082c21")
# Nearly neutral, so that the panel and the dialogs suit every felt.
PANEL = QColor("#131b1a")
RAISED = QColor("#232f2d")
LINE = QColor("#485b56")
CREAM = QColor("#f7f0dc")
MUTED = QColor("#d3dacd")
GOLD = QColor("#f0c465")
INK = QColor("#1d1a12")
DIM = QColor("#96a69f")
WIN = QColor("#8fdc9f")
LOSS = QColor("#ffb4a2")

_HIGH_CONTRAST = (
    (FELT_LIGHT, "#000000"),
    (FELT_DARK, "#000000"),
    (PANEL, "#000000"),
    (RAISED, "#1c1c1c"),
    (LINE, "#b4b4b4"),
    (CREAM, "#ffffff"),
    (MUTED, "#ffffff"),
    (GOLD, "#ffe14d"),
    (INK, "#000000"),
    (DIM, "#bdbdbd"),
    (WIN, "#7dff9b"),
    (LOSS, "#ffb8ad"),
)
_SHADES = [(colour, colour.name(), stark) for colour, stark in _HIGH_CONTRAST]

SMALLEST_TARGET = 32
"""In pixels, each way, for anything that can be clicked."""
DISPLAY_FAMILIES = ["Georgia", "P052", "DejaVu Serif"]


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def css(colour: QColor, opacity: float) -> str:
    """A faded colour, as a style sheet writes it."""
    return faded(colour, opacity).name(QColor.NameFormat.HexArgb)


def apply_theme(app: QApplication, high_contrast: bool = False) -> None:
    """Sets the colours, before any window is built. It changes the constants above in place."""
    for colour, usual, stark in _SHADES:
        colour.setRgb(QColor(stark if high_contrast else usual).rgb())
    role = QPalette.ColorRole
    palette = QPalette(RAISED, PANEL)
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.BrightText), CREAM),
        ((role.Window, role.Base, role.ToolTipBase), PANEL),
        ((role.Button, role.AlternateBase), RAISED),
        ((role.Highlight, role.Accent, role.Link), GOLD),
        ((role.HighlightedText,), INK),
        ((role.PlaceholderText,), DIM),
        ((role.Light, role.Midlight, role.Mid), LINE),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, DIM)
    app.setPalette(palette)
    QToolTip.setPalette(palette)


def menu_style() -> str:
    """A style sheet for a menu bar and its menus, whose items Qt makes too small to hit."""
    font = QApplication.font()
    height = QFontMetrics(font).height()
    pad = max(2, math.ceil((SMALLEST_TARGET - height) / 2))
    return f"""
    QMenuBar, QMenu {{ font-size: {QFontInfo(font).pixelSize()}px }}
    QMenuBar {{ background: {PANEL.name()}; padding: 0 4px }}
    QMenuBar::item {{ padding: {pad}px 10px; color: {MUTED.name()} }}
    QMenu {{ background: {RAISED.name()}; border: 1px solid {LINE.name()}; menu-scrollable: 1 }}
    QMenu::item {{ padding: {pad}px 28px {pad}px 12px }}
    QMenu::item:disabled {{ color: {DIM.name()} }}
    QMenu::indicator {{ margin-left: 8px }}
    QMenu::separator {{ height: 1px; margin: 3px 8px; background: {LINE.name()} }}
    QMenuBar::item:selected, QMenu::item:selected {{
        background: {GOLD.name()}; color: {INK.name()}
    }}
    """
