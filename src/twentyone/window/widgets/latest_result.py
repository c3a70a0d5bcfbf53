"""Brings an answer from the coach's worker back to the window, unless it is out of date."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class LatestResult(QObject):
    """Waits for one answer at a time. Asking again, or forgetting, cancels the job before.

    Jobs that change something must all be run, so their asker turns `cancels` off.
    """

    _arrived = Signal(object)

    def __init__(
        self, parent: QObject, if_it_failed: Callable[[], object], cancels: bool = True
    ) -> None:
        super().__init__(parent)
        self._if_it_failed, self._cancels = if_it_failed, cancels
        self._awaited: Future[Any] | None = None
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_waiting(self) -> bool:
        return self._awaited is not None

    def wait_for(self, future: Future[T | None], then: Callable[[T], None]) -> None:
        self.forget()
        self._awaited = future
        self._then: Callable[[Any], None] = then
        future.add_done_callback(self._pass_on)

    def forget(self) -> None:
        if self._awaited and self._cancels:
            self._awaited.cancel()  # which does nothing to a job that has started
        self._awaited = None

    def _pass_on(self, future: Future[Any]) -> None:
        with suppress(RuntimeError):  # the window has closed meanwhile
            self._arrived.emit(future)

    def _deliver(self, future: Future[Any]) -> None:
        is_latest = future is self._awaited
        if is_latest:
            self.forget()
        if future.cancelled():
            return
        if future.result() is None:
            self._if_it_failed()
        elif is_latest:
            self._then(future.result())
