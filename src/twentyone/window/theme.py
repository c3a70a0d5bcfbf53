"""The palette, and the style that carries it to Qt's own widgets."""

from PySide6.QtGui import QColor

FELT_LIGHT = QColor("#1a6148")
FELT_DARK = QColor("#0a3126")
PANEL = QColor("#0c241d")
RAISED = QColor("#17382e")
LINE = QColor("#3a6354")
CREAM = QColor("#f7f0dc")
MUTED = QColor("#cfdccb")
GOLD = QColor("#f0c465")
INK = QColor("#1d1a12")
