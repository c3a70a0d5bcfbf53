"""Makes input and output safe. They may be closed, full or, after a double click, missing."""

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
    """Shows a message at once: in the console, or in a box if there is none."""
    if has_console():
        with suppress(OSError):
            print(message, file=sys.stderr, flush=True)
    else:
        _show_box(message[-MOST_LETTERS_IN_A_BOX:])


def give_up(message: str) -> NoReturn:
    """Shows a message and ends the process. It works inside Qt, where no exception gets out."""
    logging.getLogger(__name__).error(message)
    tell(message)
    os._exit(1)


@contextmanager
def safe_streams() -> Iterator[None]:
    """Inside this, all three streams exist, any text can be printed, and errors are shown."""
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
    """Whether the program that reads our output has stopped reading, as `head` does."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def drop_output() -> None:
    """Throws away any further output, or Python would fail again as it exits."""
    with suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _show_box(message: str) -> None:
    """Shows the system's own message box. It doesn't use Qt, which may be what failed."""
    if sys.platform == "win32":
        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, error_icon | in_front)
    elif sys.platform == "darwin":
        script = ["on run argv", "display alert (item 1 of argv) message (item 2 of argv)", "end"]
        subprocess.call(["/usr/bin/osascript", *(f"-e{line}" for line in script), TITLE, message])
