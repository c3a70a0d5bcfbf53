"""Slow work on a thread of its own, so that a slow drive never freezes the window."""

import atexit
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")

GRACE_SECONDS = 5


class Cancelled(Exception):
    pass


class Job(Generic[T]):
    """The window polls it, so the thread never touches a widget, which may be gone by then."""

    def __init__(self, work: "Callable[[Job[T]], T]") -> None:
        self.outcome: Future[T] = Future()
        self._done, self._total = 0, 0
        self._is_cancelled = False
        self._lock = threading.Lock()
        # A daemon, because a read from a dead drive may never return, and the game must still quit.
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        atexit.register(self._wind_up)
        self._thread.start()

    @property
    def progress(self) -> tuple[int, int]:
        """Steps done, and steps in all, which is 0 when unknown."""
        return self._done, self._total

    def report(self, done: int = 0, total: int = 0) -> None:
        """For the work to call between its steps. This is where it stops when cancelled."""
        with self._lock:
            if self._is_cancelled:
                raise Cancelled
            self._done, self._total = done, total

    def cancel(self) -> bool:
        """False if it is too late: the work has reported its last step and will take effect."""
        with self._lock:
            self._is_cancelled = not 0 < self._total == self._done
            return self._is_cancelled

    def _run(self, work: "Callable[[Job[T]], T]") -> None:
        try:
            self.outcome.set_result(work(self))
        except Exception as error:
            self.outcome.set_exception(error)
        atexit.unregister(self._wind_up)

    def _wind_up(self) -> None:
        # Quitting while Qt is half way through a picture would crash.
        self.cancel()
        self._thread.join(GRACE_SECONDS)
