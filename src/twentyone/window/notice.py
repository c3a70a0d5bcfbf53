"""A line above the table, for news that mustn't interrupt play."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from twentyone.window import theme


class NoticeBar(QWidget):
    added = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._waiting: list[str] = []
        self.label = QLabel()
        self.label.setTextFormat(Qt.TextFormat.PlainText)
        self.label.setWordWrap(True)
        self.label.setMinimumWidth(1)  # a long path must not widen the window
        self._button = QPushButton()
        self._button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._button.clicked.connect(self.dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 6, 4)
        row.addWidget(self.label, 1)
        row.addWidget(self._button)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, theme.RAISED)
        self.setPalette(palette)
        self.setAutoFillBackground(True)
        self.hide()

    def add(self, notice: str) -> None:
        if notice not in self._waiting:
            self._waiting.append(notice)
            self.added.emit(notice)
        self._show_first()

    def dismiss(self) -> None:
        self._waiting = self._waiting[1:]
        self._show_first()

    def _show_first(self) -> None:
        more = len(self._waiting) - 1
        self.label.setText(self._waiting[0] if self._waiting else "")
        self._button.setText(f"{more} more (Esc)" if more > 0 else "Close (Esc)")
        self.setVisible(bool(self._waiting))
