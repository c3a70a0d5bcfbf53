"""Changes which pictures are stored, all or nothing.

New pictures are copied into a new folder, and then one atomic write of the index puts them in
use. Until that write the old pictures are untouched, whatever goes wrong.
"""

import hashlib
import os
import re
import shutil
import uuid
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from twentyone.app.pictures import PictureFile, PicturesError, shown
from twentyone.app.pictures.index import (
    SET_NAME,
    Index,
    NewerVersion,
    index_path,
    read_index,
    store_folder,
    write_index,
)
from twentyone.app.system import storage
from twentyone.rules.cards import RANK_LABELS, Card, Suit

LOCK_SECONDS = 5


def install(
    sources: Mapping[Card | None, PictureFile],
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> None:
    """Store a copy of each card's file (None is the back) in place of what was there.

    `progress` hears how many files are copied, and may raise to call the whole thing off.
    """
    with _changing_the_store(LOCK_SECONDS):
        _refuse_to_replace_newer()
        folder = store_folder() / f"set-{uuid.uuid4().hex}"
        folder.mkdir()
        try:
            write_index(Index(folder.name, _copy_all(sources, folder, progress)))
        except Exception:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        # Someone may have picked our own copies as the source, and a source is never changed.
        paths = [os.path.realpath(file) for file in sources.values() if isinstance(file, Path)]
        _sweep(keep={folder.name} | {Path(path).parent.name for path in paths})


def clear_leftovers() -> None:
    """Remove what a game left when it was killed while copying, unless one is copying now."""
    with suppress(PicturesError, OSError):
        if _leftovers():
            with _changing_the_store(wait=0):
                index = read_index()
                _sweep(keep=[index.folder] if index else [])


def _leftovers() -> list[Path]:
    index = read_index()
    sets = [path for path in store_folder().glob("set-*") if re.fullmatch(SET_NAME, path.name)]
    unused = [folder for folder in sets if not index or folder.name != index.folder]
    return unused + storage.drafts_of(index_path())


def reset() -> None:
    """Go back to the built-in cards."""
    if os.path.isdir(store_folder()):  # noqa: PTH112 (never raises)
        with _changing_the_store(LOCK_SECONDS):
            storage.patiently(lambda: index_path().unlink(missing_ok=True))
            _sweep(keep=())


@contextmanager
def _changing_the_store(wait: float) -> Iterator[None]:
    """Locks the store, or one game could remove the folder that another is filling."""
    try:
        store_folder().mkdir(parents=True, exist_ok=True)
        with storage.lock(store_folder() / "index.lock", wait):
            yield
    except TimeoutError as error:
        raise PicturesError(
            "Another game is changing the card pictures. Try again in a moment."
        ) from error
    except (OSError, NotImplementedError) as error:  # the second: a drive that has no locks
        reason = getattr(error, "strerror", None) or error
        raise PicturesError(
            f"Can't write to {shown(store_folder())} ({reason}). Your cards have not changed."
        ) from error


def _refuse_to_replace_newer() -> None:
    try:
        read_index()
    except NewerVersion:
        raise
    except PicturesError:
        pass  # new pictures are the cure for damaged ones


def _copy_all(
    sources: Mapping[Card | None, PictureFile], folder: Path, progress: Callable[[int, int], None]
) -> dict[Card | None, str]:
    """Copies the files. Equal pictures of a rank share one, so the table will add their suits."""
    cards_of: dict[PictureFile, list[Card | None]] = defaultdict(list)
    for card, source in sources.items():
        cards_of[source].append(card)
    names: dict[Card | None, str] = {}
    copies: dict[tuple[int | None, bytes], str] = {}
    for done, (source, cards) in enumerate(cards_of.items(), start=1):
        data, card = _read(source), cards[0]
        picture = card.rank if card else None, hashlib.sha256(data).digest()
        name = _copy_name(cards, source)
        with (folder / name).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        names |= dict.fromkeys(cards, copies.setdefault(picture, name))
        progress(done, len(cards_of))
    return names


def _copy_name(cards: list[Card | None], source: PictureFile) -> str:
    """The copy's name: `AS.png`, or `A.png` for a picture that serves four suits."""
    card, suffix = cards[0], PurePath(source.name).suffix.lower()
    if card is None:
        stem = "back"
    elif set(cards) == {Card(card.rank, suit) for suit in Suit}:
        stem = RANK_LABELS[card.rank]
    else:
        stem = card.code
    return stem + (suffix if re.fullmatch(r"\.[a-z]{3,4}", suffix) else "")


def _read(source: PictureFile) -> bytes:
    try:
        with source.open("rb") as file:
            return file.read()
    except OSError as error:
        raise PicturesError(
            f"Can't read {shown(str(source))} ({error.strerror or error}). "
            "Your cards have not changed."
        ) from error


def _sweep(keep: Collection[str]) -> None:
    """Remove old sets, and any that a killed game left half copied; never anything else."""
    storage.clear_drafts(index_path())
    with suppress(OSError):
        for folder in store_folder().iterdir():
            if re.fullmatch(SET_NAME, folder.name) and folder.name not in keep:
                shutil.rmtree(folder, ignore_errors=True)
