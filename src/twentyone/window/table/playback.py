"""The clock of the animation: it runs through a Turn's steps, one after another."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from twentyone.app.replay import Event, Step
from twentyone.app.screen.pace import Pace, must_be_seen


class Playback(QObject):
    changed = Signal()
    began = Signal(object)
    """Carries the Step that has started to play."""
    reached = Signal(object)
    """Carries a View whose cards have all arrived."""
    finished = Signal(bool)
    """Carries whether any card that matters appeared all at once."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[Step] = deque()
        self._clock, self._settling = self._new_clock(), self._new_clock()
        self._clock.finished.connect(self._step_ended)

    @property
    def step(self) -> Step | None:
        return self._waiting[0] if self._waiting else None

    @property
    def time(self) -> float:
        return float(self._clock.currentValue())

    @property
    def settling(self) -> float:
        """How far a result's glow and chips have got, from 0 to 1. After a skip it is 1."""
        is_running = self._settling.state() == QVariantAnimation.State.Running
        return float(self._settling.currentValue()) if is_running else 1

    def play(self, steps: Sequence[Step], pace: Pace) -> None:
        self._pace = pace
        self._settling.stop()
        self._settling.setDuration(pace.settling)
        self._waiting = deque(steps)
        self._start_step()

    def finish(self) -> bool:
        """Jump to the end. Says whether there was anything left to play."""
        if not self._waiting:
            return False
        self._arrive(abruptly=any(map(must_be_seen, self._waiting)))
        return True

    def _new_clock(self) -> QVariantAnimation:
        clock = QVariantAnimation(self)
        clock.setStartValue(0.0)
        clock.setEndValue(1.0)
        clock.valueChanged.connect(self.changed)
        return clock

    def _step_ended(self) -> None:
        self.reached.emit(self._waiting.popleft().view)
        if self._waiting[0].view.settled:
            self._settling.start()
        self._start_step()

    def _start_step(self) -> None:
        event = self._waiting[0].event
        if event is Event.DONE:
            self._arrive(abruptly=False)
        else:
            self._clock.setDuration(self._pace.steps[event])
            self._clock.start()
            self.began.emit(self._waiting[0])
            self.changed.emit()

    def _arrive(self, abruptly: bool) -> None:
        self._clock.stop()
        last = self._waiting[-1].view
        self._waiting.clear()
        self.reached.emit(last)
        self.finished.emit(abruptly)
