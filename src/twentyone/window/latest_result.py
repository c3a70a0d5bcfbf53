"""Brings an answer from the odds worker back to the window, unless it is out of date."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")


class LatestResult(QObject):
    """Waits for one answer at a time. Asking again, or forgetting, drops the one before."""

    _arrived = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._awaited: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def wait_for(self, future: "Future[T]", then: Callable[[T], None]) -> None:
        self._awaited = future, then
        future.add_done_callback(self._pass_on)

    def forget(self) -> None:
        self._awaited = None

    def _pass_on(self, future: "Future[Any]") -> None:
        with suppress(RuntimeError):  # the window has closed meanwhile
            self._arrived.emit(future)

    def _deliver(self, future: "Future[Any]") -> None:
        if self._awaited and self._awaited[0] is future and not future.cancelled():
            then, self._awaited = self._awaited[1], None
            then(future.result())
