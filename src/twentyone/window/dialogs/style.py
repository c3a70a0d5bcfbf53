"""How Qt's own controls look in a dialog."""

from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

from twentyone.window.system.desktop import USUAL_FONT_PIXELS
from twentyone.window.widgets import theme
from twentyone.window.widgets.theme import SMALLEST_TARGET


def em() -> int:
    """The size of a dialog's text in pixels, by which all else in it is measured."""
    return max(USUAL_FONT_PIXELS - 1, round(QFontInfo(QApplication.font()).pixelSize() * 1.1))


def control_height() -> int:
    return max(SMALLEST_TARGET + 4, 2 * em())


def style_sheet() -> str:
    size, gold, cream, line = em(), theme.GOLD.name(), theme.CREAM.name(), theme.DIM.name()
    raised, panel, ink = theme.RAISED.name(), theme.PANEL.name(), theme.INK.name()
    return f"""
        QWidget {{ font-size: {size}px; }}
        QLabel[kind="heading"] {{ font-size: {round(size * 1.6)}px; color: {gold}; }}
        *[kind="strong"] {{ font-weight: bold; }}
        QLabel[kind="quiet"] {{ font-size: {round(size * 0.92)}px; color: {theme.MUTED.name()}; }}
        QLabel[kind="problem"] {{ color: {theme.LOSS.name()}; }}
        QFrame[kind="rule"] {{ background: {theme.LINE.name()}; }}
        QTextEdit[kind="boxed"] {{
            border: 2px solid {theme.LINE.name()}; border-radius: 8px;
            font-size: {round(size * 0.92)}px;
        }}
        QTextEdit[kind="boxed"]:focus {{ border-color: {cream}; }}
        QPushButton, QComboBox, QLineEdit {{
            min-height: {control_height() - 4}px; padding: 1px {size}px;
            border: 1px solid {line}; border-radius: 8px; background: {raised}; color: {cream};
            outline: none;
        }}
        QPushButton:hover, QComboBox:hover {{ border-color: {gold}; }}
        QPushButton:pressed {{ background: {panel}; }}
        QPushButton:default {{ background: {gold}; border-color: {gold}; color: {ink}; }}
        QPushButton:default:hover {{ background: {theme.GOLD.lighter(110).name()}; }}
        QPushButton:focus, QComboBox:focus, QLineEdit:focus {{
            border: 2px solid {cream}; padding: 0 {size - 1}px;
        }}
        QPushButton:disabled, QComboBox:disabled {{
            background: {panel}; border-color: {theme.LINE.name()}; color: {line};
        }}
        QComboBox {{ combobox-popup: 0; }}
        QComboBox::drop-down {{ border: none; width: {size}px; }}
        QComboBox QAbstractItemView {{
            background: {raised}; border: 1px solid {line}; outline: none;
        }}
        QComboBox QAbstractItemView::item {{
            min-height: {control_height()}px; padding-left: {size // 2}px;
        }}
        QComboBox QAbstractItemView::item:selected {{ background: {gold}; color: {ink}; }}
        QScrollBar:vertical {{ background: transparent; width: {SMALLEST_TARGET}px; }}
        QScrollBar::handle:vertical {{
            background: {line}; border-radius: 4px; margin: 4px 12px;
            min-height: {SMALLEST_TARGET}px;
        }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """
