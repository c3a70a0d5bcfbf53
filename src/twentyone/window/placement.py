"""The window's size: as it was left, but never more than the screen has room for."""

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtWidgets import QWidget

from twentyone.app.settings import Settings
from twentyone.app.settings.schema import SMALLEST_WINDOW

FRAME = QMargins(4, 40, 4, 4)
"""Room for the title bar and edges, whose true size isn't known until the window is open."""


class Placement:
    def __init__(self, window: QWidget, settings: Settings) -> None:
        self._window, self._settings = window, settings
        room = window.screen().availableGeometry().marginsRemoved(FRAME)
        saved = QSize(settings["window.width"], settings["window.height"])
        window.setMinimumSize(QSize(*SMALLEST_WINDOW).boundedTo(room.size()))
        window.resize(saved.boundedTo(room.size()))
        self._first_size = window.size()
        if settings["window.maximized"]:
            window.setWindowState(Qt.WindowState.WindowMaximized)

    def save(self) -> None:
        window, maximized = self._window, self._window.isMaximized()
        stretched = maximized or window.isFullScreen()
        size = (window.normalGeometry() if stretched else window.geometry()).size()
        if size != self._first_size or maximized != self._settings["window.maximized"]:
            size = size.expandedTo(QSize(*SMALLEST_WINDOW))
            shape = {"width": size.width(), "height": size.height(), "maximized": maximized}
            self._settings.save({f"window.{name}": value for name, value in shape.items()})
