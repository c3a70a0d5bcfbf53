"""Runs through the steps of a move that the table has already made."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from twentyone.app.replay import Event, Step
from twentyone.window import timings


class Playback(QObject):
    changed = Signal()
    began = Signal(object)
    """Carries the Step that has started to play."""
    reached = Signal(object)
    """Carries a View whose cards have all arrived."""
    finished = Signal(bool)
    """Carries whether the last View appeared all at once."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[Step] = deque()
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self.changed)
        self._clock.finished.connect(self._step_ended)

    @property
    def step(self) -> Step | None:
        return self._waiting[0] if self._waiting else None

    @property
    def time(self) -> float:
        return float(self._clock.currentValue())

    def play(self, steps: Sequence[Step]) -> None:
        self._waiting = deque(steps)
        self._start_step()

    def finish(self) -> bool:
        """Jump to the end. Says whether there was anything left to play."""
        if not self._waiting:
            return False
        self._arrive(abruptly=True)
        return True

    def _step_ended(self) -> None:
        self.reached.emit(self._waiting.popleft().view)
        self._start_step()

    def _start_step(self) -> None:
        event = self._waiting[0].event
        if event is Event.DONE:
            self._arrive(abruptly=False)
        else:
            self._clock.setDuration(timings.STEP[event])
            self._clock.start()
            self.began.emit(self._waiting[0])
            self.changed.emit()

    def _arrive(self, abruptly: bool) -> None:
        self._clock.stop()
        last = self._waiting[-1].view
        self._waiting.clear()
        self.reached.emit(last)
        self.finished.emit(abruptly)
