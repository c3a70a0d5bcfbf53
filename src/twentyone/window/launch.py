"""Opens the window, or hands over to something else if it can't be opened."""

from collections.abc import Callable
from typing import NoReturn

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from twentyone.app.practice.plan import Plan
from twentyone.app.session import Session
from twentyone.app.turn import Turn
from twentyone.window.main_window import MainWindow
from twentyone.window.system.desktop import start_application
from twentyone.window.system.diagnosis import why_qt_gave_up


def launch(session: Session, opening: Turn | Plan, fall_back: Callable[[str], NoReturn]) -> None:
    """Runs the window. If it can't open, `fall_back` is told why, and must end the process."""
    messages: list[str] = []

    def catch_failure(kind: QtMsgType, context: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            fall_back(why_qt_gave_up(messages))

    qInstallMessageHandler(catch_failure)
    app = start_application()
    qInstallMessageHandler(None)
    window = MainWindow(session, opening)
    window.show()
    app.exec()
