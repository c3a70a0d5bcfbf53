"""The standard streams, which may be closed, full, or, after a double click, not there at all."""

import ctypes
import errno
import io
import logging
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

TITLE = "Game of 21"
MOST_LETTERS_IN_A_BOX = 2000


class _Unseen(io.StringIO):
    """Stands in for a stream that the program was started without."""


def has_console() -> bool:
    return not isinstance(sys.stderr, _Unseen)


def tell(message: str) -> None:
    """Reaches the player at once, with a console or without."""
    if has_console():
        with suppress(OSError):
            print(message, file=sys.stderr, flush=True)
    else:
        _show_box(message[-MOST_LETTERS_IN_A_BOX:])


def give_up(message: str) -> NoReturn:
    """Ends the process even from inside Qt, where an exception can't get out."""
    logging.getLogger(__name__).error(message)
    tell(message)
    os._exit(1)


@contextmanager
def safe_streams() -> Iterator[None]:
    """Inside, all three streams exist, odd bytes pass, and a refusal is seen by someone."""
    sys.stdin, sys.stdout = sys.stdin or _Unseen(), sys.stdout or _Unseen()
    sys.stderr = errors = sys.stderr or _Unseen()
    # Into a file or a pipe, Windows would write a code page that lacks most of the world's names.
    encoding = "utf-8" if os.name == "nt" and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        yield
    except SystemExit as end:
        if end.code and isinstance(errors, _Unseen):
            said = (end.code if isinstance(end.code, str) else errors.getvalue()).strip()
            logging.getLogger(__name__).error(said)
            tell(said)
        raise


def reader_has_left(error: OSError) -> bool:
    """As `head` does. Windows calls it an invalid argument, as it does a bad name for a file."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def drop_output() -> None:
    """Python flushes once more on its way out, and would complain again."""
    with suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _show_box(message: str) -> None:
    """The system's own box, since it may be Qt that has failed."""
    if sys.platform == "win32":
        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, error_icon | in_front)
    elif sys.platform == "darwin":
        script = ["on run argv", "display alert (item 1 of argv) message (item 2 of argv)", "end"]
        subprocess.call(["/usr/bin/osascript", *(f"-e{line}" for line in script), TITLE, message])
