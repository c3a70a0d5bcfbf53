"""Decodes many pictures on a thread of its own, those that someone is waiting for first."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtGui import QImage

from twentyone.app.pictures import Unreadable
from twentyone.window.pictures.job import Job

K = TypeVar("K")


class Loader(Generic[K]):
    def __init__(self, names: Iterable[K], load: Callable[[K], QImage]) -> None:
        self.done: dict[K, QImage | Unreadable] = {}
        self._waiting = deque(names)
        self._load = load
        self._job = Job(self._work)

    @property
    def is_finished(self) -> bool:
        return self._job.outcome.done()

    def hurry(self, name: K) -> None:
        self._waiting.appendleft(name)

    def stop(self) -> None:
        self._job.cancel()

    def _work(self, job: Job[None]) -> None:
        while self._waiting:
            job.report()
            if (name := self._waiting.popleft()) not in self.done:
                try:
                    self.done[name] = self._load(name)
                except Unreadable as fault:
                    self.done[name] = fault
