"""Sends Blackjack's odds to a second Python, so that no move waits for a hint or a chart."""

import copyreg
import pickle
from base64 import b64decode, b64encode
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from types import MappingProxyType
from typing import Any, TypeVar

from twentyone.app.jobs import GuardedJob, InlineJobs

T = TypeVar("T")


def answer(job: str) -> str:
    """This is all that the second Python does."""
    return _pack(_unpack(job)())


class BrowserJobs(InlineJobs):
    """Runs each job at once, except those that are submitted while `are_sent_away` is set."""

    def __init__(self) -> None:
        self.are_sent_away = False
        self._waiting: deque[tuple[GuardedJob[Any], Future[Any]]] = deque()
        self._away: Future[Any] | None = None

    def submit(self, job: Callable[[], T]) -> Future[T]:
        if not (self.are_sent_away and isinstance(job, GuardedJob)):
            return super().submit(job)
        self._waiting.append((job, Future()))
        return self._waiting[-1][1]

    def next_to_send(self) -> str:
        """One goes at a time, so that those which nobody waits for any more can be dropped."""
        while self._waiting and not self._away:
            job, future = self._waiting.popleft()
            if future.set_running_or_notify_cancel():
                self._away = future
                return _pack(job.work)
        return ""

    def finish(self, result: str) -> None:
        """`result` is empty if the job failed."""
        future, self._away = self._away, None
        if future:
            future.set_result(_unpack(result) if result else None)


def _pack(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _unpack(text: str) -> Any:
    return pickle.loads(b64decode(text))


def _read_only(items: dict[Any, Any]) -> Mapping[Any, Any]:
    return MappingProxyType(items)


# Charts hold read-only dictionaries, which pickle has to be taught.
copyreg.pickle(MappingProxyType, lambda mapping: (_read_only, (dict(mapping),)))  # type: ignore[arg-type, return-value]
