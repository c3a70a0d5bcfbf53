"""Saves a deck as a tidy folder, `AS.png` to `back.png`, which reads back with no assumption."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from twentyone.app.pictures import PictureFile, PicturesError, Unreadable, shown
from twentyone.rules.cards import Card


def export(
    sources: Mapping[Card | None, PictureFile],
    folder: Path,
    as_png: Callable[[PictureFile], bytes],
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> None:
    """All or nothing, into a new or empty folder. `progress` may raise to call it off."""
    try:
        is_new = not folder.exists()
        if not is_new and (not folder.is_dir() or any(folder.iterdir())):
            raise PicturesError(f"{shown(folder)} is already in use. Name a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        targets = {card: folder / f"{card.code if card else 'back'}.png" for card in sources}
        try:
            for done, (card, source) in enumerate(sources.items(), start=1):
                targets[card].write_bytes(_converted(source, as_png))
                progress(done, len(sources))
        except BaseException:
            with suppress(OSError):
                for target in targets.values():
                    target.unlink(missing_ok=True)
                if is_new:
                    folder.rmdir()
            raise
    except OSError as error:
        reason = error.strerror or error
        raise PicturesError(f"Can't write to {shown(folder)} ({reason}).") from error


def _converted(source: PictureFile, as_png: Callable[[PictureFile], bytes]) -> bytes:
    try:
        return as_png(source)
    except Unreadable as fault:
        raise PicturesError(f"{shown(source.name)} {fault}. Nothing was saved.") from fault
