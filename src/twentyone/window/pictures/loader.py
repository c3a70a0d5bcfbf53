"""Decodes many pictures on a thread of its own."""

from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtGui import QImage

from twentyone.app.pictures import Unreadable, store
from twentyone.app.pictures.index import Index
from twentyone.window.pictures.decoding import decode
from twentyone.window.widgets.job import Job

K = TypeVar("K")


class PictureLoader(Generic[K]):
    """Loads pictures into `done`. Put a name at the front of `waiting` to get it sooner."""

    def __init__(self, names: Iterable[K], load: Callable[[K], QImage]) -> None:
        self.done: dict[K, QImage | Unreadable] = {}
        self.waiting = deque(names)
        self._load = load
        self.job = Job(self._work)

    def _work(self, job: Job[None]) -> None:
        while self.waiting:
            job.report()
            if (name := self.waiting.popleft()) not in self.done:
                try:
                    self.done[name] = self._load(name)
                except Unreadable as fault:
                    self.done[name] = fault


def load_stored(index: Index | None) -> PictureLoader[Path]:
    """Starts on all the stored pictures, so that each card is ready before it is first dealt."""
    Job[None](lambda _: store.clear_leftovers())
    paths = [index.path(card) for card in index.files] if index else []
    return PictureLoader(paths, lambda path: decode(path, is_stored=True).image)
