"""Lists the files under a folder, whatever links it holds."""

import os
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from twentyone.app.pictures import PicturesError, wording

MAX_FILES = 10_000
MAX_DEPTH = 32


class Listing(NamedTuple):
    files: list[PurePosixPath]
    closed: list[PurePosixPath]
    """Subfolders that could not be opened."""


def is_hidden(name: str) -> bool:
    # A Mac leaves a `._AS.png` for each `AS.png`, and a `__MACOSX` of them in each zip.
    return name.startswith(".") or name == "__MACOSX"


def list_files(root: Path, heartbeat: Callable[[], None] = lambda: None) -> Listing:
    """Paths inside `root`, less hidden ones. `heartbeat` may raise to stop a slow walk."""
    listing = Listing([], [])
    waiting = deque([PurePosixPath()])
    seen = set()
    # A link back up to a folder that holds the root is a loop too, by way of its neighbours.
    for parent in Path(os.path.realpath(root)).parents:
        with suppress(OSError):
            seen.add(_identity(parent))
    while waiting:
        heartbeat()
        folder = waiting.popleft()
        try:
            if (identity := _identity(root / folder)) in seen:
                continue
            seen.add(identity)
            if len(folder.parts) > MAX_DEPTH:
                raise PicturesError(wording.too_deep(root, MAX_DEPTH))
            with os.scandir(root / folder) as entries:
                for entry in entries:
                    _file_away(entry, folder, listing.files, waiting)
                    if max(len(listing.files), len(seen) + len(waiting)) > MAX_FILES:
                        raise PicturesError(wording.too_many_files(root, MAX_FILES))
        except OSError as error:
            if not folder.parts:
                raise PicturesError(wording.cannot_open(root, error)) from error
            listing.closed.append(folder)
    listing.files.sort()
    return listing


def _identity(folder: Path) -> Hashable:
    """The same by whichever link the folder is reached. Some network drives number nothing."""
    status = folder.stat()
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(folder)


def _file_away(
    entry: os.DirEntry[str],
    folder: PurePosixPath,
    files: list[PurePosixPath],
    waiting: deque[PurePosixPath],
) -> None:
    if is_hidden(entry.name):
        return
    try:
        if entry.is_file():
            files.append(folder / entry.name)
        elif entry.is_dir():
            # Links wait until last, so that a file goes by its own path.
            (waiting.append if entry.is_symlink() else waiting.appendleft)(folder / entry.name)
    except OSError:
        pass  # a link to itself
