"""The buttons that every part of the window shares: Qt's own, with a style sheet."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from twentyone.window.widgets import theme


class TableButton(QPushButton):
    """A click leaves the focus on the table, so that Space and Enter still deal."""

    def __init__(self, text: str = "", parent: QWidget | None = None) -> None:
        super().__init__(text, parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)


def quiet_style(letter: float, height: int) -> str:
    """For buttons `height` pixels high that show no edge until they are pointed at, or on."""
    # What is drawn is slimmer than what can be clicked.
    margin = max(3, round((height - 2.1 * letter) / 2))
    gold = theme.GOLD
    return f"""
    * {{ font-size: {round(letter)}px }}
    QPushButton {{
        margin: {margin}px 1px; padding: 0 {round(0.55 * letter)}px; outline: none;
        border: 1px solid transparent; border-radius: {height // 2 - margin - 1}px;
        color: {theme.MUTED.name()};
    }}
    QPushButton:hover {{ background: {theme.css(theme.CREAM, 0.1)}; color: {theme.CREAM.name()} }}
    QPushButton:checked {{
        background: {theme.css(gold, 0.1)}; color: {gold.name()};
        border-color: {theme.css(gold, 0.55)};
    }}
    QPushButton:pressed {{ background: {theme.css(theme.CREAM, 0.2)} }}
    QPushButton:focus {{ border: 2px solid {theme.CREAM.name()} }}
    QPushButton:disabled {{ color: {theme.css(theme.DIM, 0.7)} }}
    """
