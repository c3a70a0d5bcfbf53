"""Tells a screen reader what has happened."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.words import spoken


class Speech(QObject):
    said = Signal(str)

    def __init__(self, source: QWidget) -> None:
        super().__init__(source)
        self._source = source

    def say(self, *phrases: str) -> None:
        text = spoken(phrases)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._source, text))
        self.said.emit(text)
