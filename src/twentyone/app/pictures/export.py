"""Writes a folder of PNG files: all of them or, if anything goes wrong, none."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from twentyone.app.pictures import PictureFile, PicturesError, Unreadable, shown
from twentyone.rules.cards import Card

T = TypeVar("T")


def export(
    sources: Mapping[Card | None, PictureFile],
    folder: Path,
    as_png: Callable[[PictureFile], bytes],
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> str:
    """Saves a tidy copy of a deck, which reads back with no assumption. Gives a sentence."""

    def converted(source: PictureFile) -> bytes:
        try:
            return as_png(source)
        except Unreadable as fault:
            raise PicturesError(f"{shown(source.name)} {fault}. Nothing was saved.") from fault

    named = {f"{card.code if card else 'back'}.png": source for card, source in sources.items()}
    write_folder(folder, named, converted, progress)
    return f"The pictures are saved in {shown(folder)}, with names such as AS.png and 10H.png."


def write_folder(
    folder: Path,
    pictures: Mapping[str, T],
    as_png: Callable[[T], bytes],
    progress: Callable[[int, int], None],
) -> None:
    """Writes each picture under its name, in a new or empty folder. `progress` may raise."""
    try:
        is_new = not folder.exists()
        if not is_new and (not folder.is_dir() or any(folder.iterdir())):
            raise PicturesError(f"{shown(folder)} is already in use. Name a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        try:
            for done, (name, picture) in enumerate(pictures.items(), start=1):
                (folder / name).write_bytes(as_png(picture))
                progress(done, len(pictures))
        except BaseException:
            with suppress(OSError):
                for name in pictures:
                    (folder / name).unlink(missing_ok=True)
                if is_new:
                    folder.rmdir()
            raise
    except OSError as error:
        reason = error.strerror or error
        raise PicturesError(f"Can't write to {shown(folder)} ({reason}).") from error
