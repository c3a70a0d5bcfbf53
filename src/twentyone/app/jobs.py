"""Two ways to run slow work, such as odds and writing to the disk: at once, or on a thread.

Whoever makes a Session picks one. A window wants threads, so that no key or frame is held up.
A browser has none.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Timer
from typing import Protocol, TypeVar

T = TypeVar("T")

QUIET_SECONDS = 1.0


class Jobs(Protocol):
    """A queue of jobs. They run one at a time, in the order given."""

    def submit(self, job: Callable[[], T]) -> Future[T]: ...

    def when_quiet(self, job: Callable[[], object]) -> None:
        """For work that nobody waits for. Each call takes the place of the one before."""

    def stop(self, wait: bool) -> None:
        """Drops the jobs that haven't started. With `wait`, it waits for the one that has."""


class InlineJobs:
    """Runs each job at once, so its Future is already done. It starts no thread."""

    def submit(self, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(job())
        return future

    def when_quiet(self, job: Callable[[], object]) -> None:
        """Nothing can run between two calls, so this work is left until it is needed."""

    def stop(self, wait: bool) -> None:
        pass


class ThreadJobs:
    """Runs jobs on a thread of its own, which starts with the first job."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._timer: Timer | None = None

    def submit(self, job: Callable[[], T]) -> Future[T]:
        return self._thread.submit(job)

    def when_quiet(self, job: Callable[[], object]) -> None:
        def submit() -> None:
            with suppress(RuntimeError):  # it was stopped meanwhile
                self.submit(job)

        if self._timer:
            self._timer.cancel()
        self._timer = Timer(QUIET_SECONDS, submit)
        self._timer.daemon = True
        self._timer.start()

    def stop(self, wait: bool) -> None:
        self._thread.shutdown(wait, cancel_futures=True)
