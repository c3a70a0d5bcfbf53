"""Lists the files under a folder, whatever links it holds."""

import os
from collections import deque
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from twentyone.app.pictures import PicturesError, wording

MAX_FILES = 10_000


class Listing(NamedTuple):
    files: list[PurePosixPath]
    closed: list[PurePosixPath]
    """Subfolders that could not be opened."""


def list_files(root: Path, heartbeat: Callable[[], None] = lambda: None) -> Listing:
    """Paths inside `root`, less hidden ones. `heartbeat` may raise to stop a slow walk."""
    listing = Listing([], [])
    waiting = deque([PurePosixPath()])
    # A link back up to a folder that holds the root is a loop too, by way of its neighbours.
    seen = set(Path(os.path.realpath(root)).parents)
    while waiting:
        heartbeat()
        folder = waiting.popleft()
        real = Path(os.path.realpath(root / folder))
        if real in seen:
            continue
        seen.add(real)
        try:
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


def _file_away(
    entry: os.DirEntry[str],
    folder: PurePosixPath,
    files: list[PurePosixPath],
    waiting: deque[PurePosixPath],
) -> None:
    # A Mac leaves a `._AS.png` for each `AS.png`, and a `__MACOSX` of them in each zip.
    if entry.name.startswith(".") or entry.name == "__MACOSX":
        return
    try:
        if entry.is_file():
            files.append(folder / entry.name)
        elif entry.is_dir():
            # Links wait until last, so that a file goes by its own path.
            (waiting.append if entry.is_symlink() else waiting.appendleft)(folder / entry.name)
    except OSError:
        pass  # a link to itself
