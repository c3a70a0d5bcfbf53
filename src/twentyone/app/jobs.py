"""Two ways to run slow work, such as odds and writing to the disk: at once, or on a thread.

Whoever makes a Session picks one. A window wants threads, so that no key or frame is held up.
A browser has none.
"""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from threading import Timer
from typing import Generic, TypeVar

T = TypeVar("T")

QUIET_SECONDS = 1.0


@dataclass(frozen=True)
class GuardedJob(Generic[T]):
    """A job that gives None if it fails. The web page takes out its `work`, to do it elsewhere."""

    work: Callable[[], T]
    on_failure: Callable[[], None]

    def __call__(self) -> T | None:
        try:
            return self.work()
        except Exception:  # a Future would keep it to itself unless somebody asked
            logging.getLogger(__name__).exception("The coach failed")
            self.on_failure()
            return None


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
    """Runs jobs one at a time, in order, on a thread that starts with the first job."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._timer: Timer | None = None

    def submit(self, job: Callable[[], T]) -> Future[T]:
        return self._thread.submit(job)

    def when_quiet(self, job: Callable[[], object]) -> None:
        """For work that nobody waits for. Each call takes the place of the one before."""

        def submit() -> None:
            with suppress(RuntimeError):  # it was stopped meanwhile
                self.submit(job)

        if self._timer:
            self._timer.cancel()
        self._timer = Timer(QUIET_SECONDS, submit)
        self._timer.daemon = True
        self._timer.start()

    def stop(self, wait: bool) -> None:
        """Drops the jobs that haven't started. With `wait`, it waits for the one that has."""
        self._thread.shutdown(wait, cancel_futures=True)


Jobs = InlineJobs | ThreadJobs
