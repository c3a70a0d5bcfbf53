"""Opens the window, or hands over to something else if it can't be opened."""

import builtins
import gc
import signal
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NoReturn

from twentyone.app.session import Session

FallBack = Callable[[str], NoReturn]


def launch(session: Session, flags: Mapping[str, Any], fall_back: FallBack) -> None:
    """`fall_back` gets the cause in a sentence, and must not return: Qt would abort."""
    gc.disable()  # imports make many objects and no garbage; the started window turns it back on
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        from twentyone.window.diagnosis import why_import_failed

        fall_back(why_import_failed(error))
    # For `from __feature__`, which we don't use, PySide reads the source of every later import.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    from PySide6.QtCore import qInstallMessageHandler

    from twentyone.window.desktop import finish_starting, start_application
    from twentyone.window.main_window import MainWindow

    qInstallMessageHandler(_catching_failure(fall_back))
    app = start_application()
    qInstallMessageHandler(None)
    # Python never sees Ctrl+C while Qt waits for events, so let the system end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(session, flags)
    window.game.table.first_painted.connect(finish_starting)
    window.show()
    app.exec()
    session.settings.print_notices()  # from saving the window's size


def _catching_failure(fall_back: FallBack) -> Callable[[Any, Any, str], None]:
    messages: list[str] = []

    def handle(kind: Any, context: object, message: str) -> None:
        messages.append(message)
        if kind.name == "QtFatalMsg":
            from twentyone.window.diagnosis import why_qt_gave_up

            fall_back(why_qt_gave_up(messages))

    return handle
