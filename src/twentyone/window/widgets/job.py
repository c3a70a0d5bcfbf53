"""Slow work on a thread of its own, so that a slow drive never freezes the window."""

import atexit
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from twentyone.window.widgets import theme

T = TypeVar("T")

GRACE_SECONDS = 5
POLL_MS = 30


class Cancelled(Exception):
    """Raised inside a job's work, to stop it."""


class Job(Generic[T]):
    """Work that can be watched and cancelled. Its thread never touches a widget."""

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
        """Stops the work. Gives False if it is too late, as the last step has been reported."""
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


class JobBar(QProgressBar):
    """A thin bar that runs one Job at a time, and shows how far it has got."""

    ended = Signal()
    """The job has finished, or was stopped."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, textVisible=False)
        self.setAccessibleName("Progress")
        self.job: Job[Any] | None = None
        self.setFixedHeight(4)
        self.setStyleSheet(
            f"QProgressBar {{ border: none; background: transparent }}"
            f"::chunk {{ background: {theme.GOLD.name()} }}"
        )
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)

    def start(self, work: Callable[[Job[T]], T], then: Callable[[Future[T]], None]) -> None:
        """`then` gets the outcome on the window's thread, unless the job is stopped."""
        self.job, self._then = Job(work), then
        self._timer.start()

    def stop(self) -> bool:
        """Cancels the job, if there is one. Gives False if it is too late for that."""
        if self.job and not self.job.cancel():
            return False
        self._end()
        return True

    def _poll(self) -> None:
        assert self.job
        outcome, (done, total) = self.job.outcome, self.job.progress
        self.setRange(0, total if done else 0)  # with no range, the bar just keeps moving
        self.setValue(done)
        if outcome.done():
            self._end()
            self._then(outcome)

    def _end(self) -> None:
        self.job = None
        self._timer.stop()
        self.setRange(0, 1)
        self.reset()
        self.ended.emit()
