"""Changes which pictures are stored, all or nothing.

New pictures are copied into a new folder, and then one atomic write of the index puts them in
use. Until that write the old pictures are untouched, whatever goes wrong.
"""

import os
import re
import shutil
import uuid
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from twentyone.app.pictures import PicturesError
from twentyone.app.pictures.index import (
    SET_NAME,
    Index,
    NewerVersion,
    index_path,
    read_index,
    store_folder,
    write_index,
)
from twentyone.app.pictures.wording import shown
from twentyone.rules.cards import RANK_LABELS, Card

LOCK_SECONDS = 5


def install(
    sources: Mapping[Card | None, Path],
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> None:
    """Store a copy of each card's file (None is the back) in place of what was there.

    `progress` hears how many files are copied, and may raise to call the whole thing off.
    """
    names = _copy_names(sources)
    with _changing_the_store():
        _spare_newer_pictures()
        folder = store_folder() / f"set-{uuid.uuid4().hex}"
        folder.mkdir()
        try:
            for done, (source, name) in enumerate(names.items(), start=1):
                _copy(source, folder / name)
                progress(done, len(names))
            write_index(Index(folder.name, {card: names[path] for card, path in sources.items()}))
        except Exception:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        # Someone may have picked our own copies as the source, and a source is never changed.
        _sweep(keep={folder.name} | {Path(os.path.realpath(path)).parent.name for path in names})


def reset() -> None:
    """Go back to the built-in cards."""
    if os.path.isdir(store_folder()):  # noqa: PTH112 (never raises)
        with _changing_the_store():
            index_path().unlink(missing_ok=True)
            _sweep(keep=())


@contextmanager
def _changing_the_store() -> Iterator[None]:
    """One game at a time, or one could sweep away the folder that another is filling."""
    import filelock

    try:
        store_folder().mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(store_folder() / "index.lock", timeout=LOCK_SECONDS):
            yield
    except filelock.Timeout as error:
        raise PicturesError(
            "Another game is changing the card pictures. Try again in a moment."
        ) from error
    except (OSError, NotImplementedError) as error:  # the second: a drive that has no locks
        reason = getattr(error, "strerror", None) or error
        raise PicturesError(
            f"Can't write to {shown(store_folder())} ({reason}). Your cards have not changed."
        ) from error


def _spare_newer_pictures() -> None:
    try:
        read_index()
    except NewerVersion:
        raise
    except PicturesError:
        pass  # new pictures are the cure for damaged ones


def _copy_names(sources: Mapping[Card | None, Path]) -> dict[Path, str]:
    """Names such as `AS.png`, or `A.png` for a picture that serves four suits."""
    names: dict[Path, str] = {}
    for card, path in sources.items():
        stem = "back" if card is None else RANK_LABELS[card.rank] if path in names else card.code
        suffix = path.suffix.lower()
        names[path] = stem + (suffix if re.fullmatch(r"\.[a-z]{3,4}", suffix) else "")
    return names


def _copy(source: Path, target: Path) -> None:
    try:
        data = source.read_bytes()
    except OSError as error:
        raise PicturesError(
            f"Can't read {shown(source)} ({error.strerror or error}). Your cards have not changed."
        ) from error
    with target.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _sweep(keep: Collection[str]) -> None:
    """Remove old sets, and any that a killed game left half copied; never anything else."""
    with suppress(OSError):
        for folder in store_folder().iterdir():
            if re.fullmatch(SET_NAME, folder.name) and folder.name not in keep:
                shutil.rmtree(folder, ignore_errors=True)
