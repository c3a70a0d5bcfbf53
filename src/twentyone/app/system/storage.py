"""Where the game keeps its files, how it reads one, and how it never leaves one half written."""

import errno
import glob
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TypeVar

import platformdirs

APP_NAME = "game-of-21"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
# On Windows a virus scanner or a backup may hold a file for a moment, and nobody else can use it.
RETRIES = 20 if sys.platform == "win32" else 0
RETRY_SECONDS = 0.05

T = TypeVar("T")


def settings_folder() -> Path:
    return _chosen_home() or platformdirs.user_config_path(APP_NAME, appauthor=False)


def data_folder() -> Path:
    return _chosen_home() or platformdirs.user_data_path(APP_NAME, appauthor=False)


def machine_folder() -> Path:
    """Where an administrator can set something for every account of this computer."""
    return platformdirs.site_config_path(APP_NAME, appauthor=False)


def _chosen_home() -> Path | None:
    home = os.environ.get("TWENTYONE_HOME")
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111 (never raises)


def as_text(data: bytes) -> str:
    """A file's text, however an editor saved it. Raises ValueError if it is none."""
    import chardet  # a seam: a first start has no file to read

    return data.decode(chardet.detect(data, include_encodings=ENCODINGS)["encoding"] or "utf-8")


def patiently(use_file: Callable[[], T]) -> T:
    """Tries again for a moment if another program is holding the file."""
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return use_file()
        time.sleep(RETRY_SECONDS)
    return use_file()


def lock(path: Path, wait: float) -> AbstractContextManager[object]:
    """A file lock. It may raise TimeoutError, or NotImplementedError if the disk has none."""
    from filelock import FileLock  # a seam: most starts write nothing

    return FileLock(path, timeout=wait)


def write_atomically(path: Path, text: str) -> None:
    """Writes a file so that even after a crash it holds all its old text, or all the new.

    Two writers of one file must take turns, by a `lock`.
    """
    path = Path(os.path.realpath(path))  # keep a link that someone made to the file
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        clear_drafts(path)


def check_replaceable(path: Path, earlier: str) -> None:
    """Raises OSError if saving a report here would destroy a file that isn't an earlier report.

    `earlier` is a pattern for how such a report starts.
    """
    if path.is_file() and path.stat().st_size:
        with path.open(encoding="utf-8", errors="replace") as file:
            if not re.match(earlier, file.read(1000), re.DOTALL):
                reason = "a file of another kind has that name, and would be lost"
                raise FileExistsError(errno.EEXIST, reason, str(path))


def save_report(path: Path, text: str, earlier: str) -> None:
    """Saves a page or an export. Raises OSError, as `check_replaceable` does too."""
    check_replaceable(path, earlier)
    # A file's name can hold bytes that are no text, and names are shown in reports.
    path.write_text(text, encoding="utf-8", errors="replace")


def drafts_of(path: Path) -> list[Path]:
    """The temporary files of `path`: being written now, or left by a game that was killed."""
    path = Path(os.path.realpath(path))
    return list(path.parent.glob(f".{glob.escape(path.name)}.*.tmp"))


def clear_drafts(path: Path) -> None:
    for draft in drafts_of(path):
        with suppress(OSError):
            draft.unlink()
