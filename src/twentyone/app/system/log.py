"""An error that nobody foresaw goes to a log file, and the player gets one line about it."""

import logging
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from twentyone.app.system import storage

MOST_LOG_BYTES = 500_000
WENT_WRONG = "Something went wrong ({error}). The details are in {log}."
WENT_WRONG_UNLOGGED = "Something went wrong ({error}). The details can't be written to {log}."


def log_path() -> Path:
    return storage.data_folder() / "errors.log"


class LogFile(logging.Handler):
    """Writes to errors.log. It opens the file for each entry, so that two games can share it."""

    def emit(self, record: logging.LogRecord) -> None:
        path = log_path()
        with suppress(OSError):  # there is nowhere left to say so
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(self.format(record), file=file)
            if path.stat().st_size > MOST_LOG_BYTES:
                path.replace(path.with_suffix(".old.log"))
                path.touch()


def watch_for_errors(tell: Callable[[str], None]) -> None:
    """Logs every uncaught error. `tell` gets only the first, since one may come every frame."""
    has_told = False

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        nonlocal has_told
        if isinstance(error, KeyboardInterrupt | SystemExit):
            return
        logging.getLogger(__name__).error("Uncaught error", exc_info=error)
        if not has_told:
            has_told = True
            is_logged = os.path.isfile(log_path())  # noqa: PTH113 (never raises)
            sentence = WENT_WRONG if is_logged else WENT_WRONG_UNLOGGED
            tell(sentence.format(error=_in_brief(error), log=log_path()))

    def report_from_elsewhere(args: "threading.ExceptHookArgs | sys.UnraisableHookArgs") -> None:
        if args.exc_value:
            report(args.exc_type, args.exc_value, None)

    # The last resort takes whatever a program has not sent elsewhere, as a strategy might.
    logging.lastResort = LogFile(logging.WARNING)
    logging.lastResort.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    sys.excepthook = report
    threading.excepthook = sys.unraisablehook = report_from_elsewhere


def _in_brief(error: BaseException) -> str:
    first_line = str(error).partition("\n")[0][:200]
    return f"{type(error).__name__}: {first_line}".removesuffix(": ")
