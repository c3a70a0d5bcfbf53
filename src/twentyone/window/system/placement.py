"""The window's size: as it was left, but never more than the screen has room for."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

from twentyone.app.settings import Settings
from twentyone.app.settings.schema import SCHEMA, SMALLEST_WINDOW
from twentyone.window.system.desktop import is_wayland

FRAME = QMargins(4, 40, 4, 4)
"""Room for the title bar and edges, whose true size isn't known until the window is open."""
USUAL_SIZE = QSize(SCHEMA["window.width"].default, SCHEMA["window.height"].default)


def room_on_screen(window: QWidget) -> QRect:
    return window.screen().availableGeometry().marginsRemoved(FRAME)


class Placement:
    """Gives the window its saved size, and saves the size that it is closed with."""

    def __init__(self, window: QWidget, settings: Settings, text_scale: float) -> None:
        self._window, self._settings = window, settings
        saved = QSize(settings["window.width"], settings["window.height"])
        wanted = USUAL_SIZE * text_scale if saved == USUAL_SIZE else saved
        room = room_on_screen(window).size()
        window.setMinimumSize(QSize(*SMALLEST_WINDOW).boundedTo(room))
        window.resize(wanted.boundedTo(room))
        self._first_size = window.size()
        if settings["window.maximized"]:
            window.setWindowState(Qt.WindowState.WindowMaximized)

    def make_room(self, text_scale: float) -> None:
        """Grows the window for larger text, so that the cards needn't shrink."""
        window, room = self._window, room_on_screen(self._window)
        place = window.geometry()
        place.setSize(place.size().expandedTo(USUAL_SIZE * text_scale).boundedTo(room.size()))
        if window.isMaximized() or window.isFullScreen() or place.size() == window.size():
            return
        if is_wayland():  # where a window can't move itself, and would grow off the screen
            window.showMaximized()
            return
        if not room.contains(place):
            place.moveCenter(room.center())
        window.setGeometry(place)

    def save(self) -> None:
        window, maximized = self._window, self._window.isMaximized()
        stretched = maximized or window.isFullScreen()
        size = (window.normalGeometry() if stretched else window.geometry()).size()
        if size != self._first_size or maximized != self._settings["window.maximized"]:
            size = size.expandedTo(QSize(*SMALLEST_WINDOW))
            shape = {"width": size.width(), "height": size.height(), "maximized": maximized}
            self._settings.save({f"window.{name}": value for name, value in shape.items()})
