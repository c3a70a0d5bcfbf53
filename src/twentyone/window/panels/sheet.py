"""A column of parts that is shown or hidden as one."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from twentyone.window.panels.panel import Part


class Sheet(QWidget):
    def __init__(self, spacing: float = 0.55) -> None:
        """`spacing` is in letters."""
        super().__init__()
        self._spacing = spacing
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def add(self, part: Part) -> Part:
        self._column.addWidget(part)
        return part

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.layout():
            self._column.setSpacing(round(self.fontInfo().pixelSize() * self._spacing))
