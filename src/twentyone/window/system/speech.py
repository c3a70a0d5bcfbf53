"""Sends sentences to a screen reader. Each is spoken once, in the order it was given."""

import os
import sys
from collections import deque
from functools import cache

from PySide6.QtCore import QEventLoop, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QApplication, QWidget

from twentyone.app.words import spoken

GATHER_MS = 150
"""A reader drops what it is saying when the focus moves, so words wait for the focus to settle."""
MOST_WAITING = 20
BUS_TIMEOUT_MS = 250
CATCH_UP_MS = 250
NOTIFICATION_MS = 10_000
"""A busy Orca asks for the text late, perhaps after the next one has come."""


class Speech(QObject):
    """A voice for a window or a dialog. All voices share one queue."""

    said = Signal(str)

    def say(self, *phrases: str) -> None:
        if text := spoken(phrases):
            _announcer().add(text)
            self.said.emit(text)


class Notification(QWidget):
    """An unseen widget that Orca reads as it appears. Before 45.2, it ignores announcements."""

    def __init__(self, window: QWidget, text: str) -> None:
        super().__init__(window)
        self.setAccessibleName(text)
        self.resize(1, 1)
        QTimer.singleShot(NOTIFICATION_MS, self, self.deleteLater)


class _Announcer(QObject):
    """The queue. It gathers sentences for a moment, then sends them as one."""

    def __init__(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        super().__init__(app)
        self._waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._timer = QTimer(self, singleShot=True, interval=GATHER_MS)
        self._timer.timeout.connect(self._send)
        app.focusChanged.connect(self._wait_again)
        app.focusWindowChanged.connect(self._wait_again)
        QAccessible.installFactory(_describe)

    def add(self, text: str) -> None:
        self._waiting.append(text)
        if not self._timer.isActive():
            self._timer.start()

    def _wait_again(self) -> None:
        if self._waiting:
            self._timer.start()

    def _send(self) -> None:
        window = QApplication.activeWindow()
        if window is None:  # a reader attends only to the active program, so wait to be that
            return
        text = " ".join(self._waiting)
        self._waiting.clear()
        if reader_is_old():
            self._notify(window, text)
        elif QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))

    def _notify(self, window: QWidget, text: str) -> None:
        # Before a notification in a dialog, Orca would read the whole dialog again.
        while owner := window.parentWidget():
            window = owner
        Notification(window, text).show()


@cache
def _announcer() -> _Announcer:
    return _Announcer()


def _describe(class_name: str, widget: QObject) -> QAccessibleInterface | None:
    if isinstance(widget, Notification):
        return QAccessibleWidget(widget, QAccessible.Role.Notification)
    return None


def let_the_reader_catch_up() -> None:
    """Pauses before a dialog opens.

    Otherwise Orca 48 reads the dialog, then the table, which a closing menu had just focused.
    """
    if QAccessible.isActive():
        pause = QEventLoop()
        QTimer.singleShot(CATCH_UP_MS, pause.quit)
        pause.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def reader_is_old() -> bool:
    """Whether a screen reader is running that is too old to take announcements."""
    return sys.platform == "linux" and QAccessible.isActive() and not _takes_announcements()


def _takes_announcements() -> bool:
    # A seam: only someone with a screen reader on Linux needs D-Bus.
    from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage

    def ask(bus: QDBusConnection, service: str, path: str, method: str) -> QDBusMessage:
        question = QDBusMessage.createMethodCall(service, path, service, method)
        return bus.call(question, QDBus.CallMode.Block, BUS_TIMEOUT_MS)

    address = os.environ.get("AT_SPI_BUS_ADDRESS")
    if not address:
        reply = ask(QDBusConnection.sessionBus(), "org.a11y.Bus", "/org/a11y/bus", "GetAddress")
        if reply.type() != QDBusMessage.MessageType.ReplyMessage:
            return False
        address = reply.arguments()[0]
    bus = QDBusConnection.connectToBus(address, address)
    reply = ask(bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "GetRegisteredEvents")
    # PySide can't unpack an array of structures, but it can print one.
    return '"Object:Announcement' in repr(reply)
