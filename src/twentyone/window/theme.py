"""The palette, and the style that carries it to Qt's own widgets."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

FELT_LIGHT = QColor("#155a41")
FELT_DARK = QColor("#082c21")
PANEL = QColor("#0c241d")
RAISED = QColor("#17382e")
LINE = QColor("#3a6354")
CREAM = QColor("#f7f0dc")
MUTED = QColor("#cfdccb")
GOLD = QColor("#f0c465")
INK = QColor("#1d1a12")
DIM = QColor("#8fa79b")
WIN = QColor("#8fdc9f")
LOSS = QColor("#ffab98")

DISPLAY_FAMILIES = ["Georgia", "P052", "DejaVu Serif"]


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def apply_theme(app: QApplication) -> None:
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
