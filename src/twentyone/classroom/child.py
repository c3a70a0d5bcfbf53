"""What runs in a pupil's own process: their code, and a thread that watches the time."""

import faulthandler
import math
import multiprocessing
import os
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter, process_time, sleep
from typing import Any, NoReturn

from twentyone.classroom.attempt import Attempt, PupilMark, out_of_time
from twentyone.classroom.exam import Exam, Pupil
from twentyone.classroom.observing import share_done
from twentyone.classroom.process_limits import end_group, set_limits
from twentyone.simulation.faults import Fault, last_own_line

PULSE_SECONDS = 0.1
SECONDS_OF_GRACE = 5
STUCK = 1
"""The exit code with which `faulthandler` ends a process."""
WAITING_ALLOWED = 10
"""By the clock on the wall, code may take this many times its limit, for a busy computer's sake."""
SLOW = (
    "It answers, but slowly: it needs about {needed:,} seconds. "
    "Make it faster, or mark it with --timeout {enough}."
)


def run_in_child(pupil: Pupil, exam: Exam, to_parent: Callable[[PupilMark], None]) -> NoReturn:
    set_limits()
    attempt = _TimedAttempt(pupil, exam, to_parent)
    with suppress(OSError):
        os.chdir(pupil.path.parent)  # where its own data files are
    attempt.watch_for_one_endless_step()
    threading.Thread(target=attempt.keep_time, daemon=True).start()
    attempt.finish(attempt.run())


class _TimedAttempt(Attempt):
    """An Attempt with a time limit. Only the time inside the pupil's code counts."""

    def __init__(self, pupil: Pupil, exam: Exam, to_parent: Callable[[PupilMark], None]) -> None:
        super().__init__(pupil, exam)
        self._to_parent, self._finishing = to_parent, threading.Lock()
        parent = multiprocessing.parent_process()
        assert parent
        self._parent = parent
        self._calls, self._spent = 0, 0.0
        self._started: tuple[float, float] | None = None

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        self._started = process_time(), perf_counter()
        try:
            return super().call(function, *arguments)
        finally:
            seconds, self._started = self._this_call(), None
            self._calls, self._spent = self._calls + 1, self._spent + seconds

    def _this_call(self) -> float:
        """How long this call has taken. Waiting uses no processor, so a share of it counts too."""
        if (started := self._started) is None:
            return 0
        return max(process_time() - started[0], (perf_counter() - started[1]) / WAITING_ALLOWED)

    def watch_for_one_endless_step(self) -> None:
        """Catches a step such as 9 ** 9 ** 9. It stops every thread but `faulthandler`'s."""
        seconds = self.exam.seconds + SECONDS_OF_GRACE
        with self._finishing:
            faulthandler.dump_traceback_later(seconds, exit=True, file=2)

    def keep_time(self) -> None:
        while self._parent.is_alive() and self._spent + self._this_call() < self.exam.seconds:
            self.watch_for_one_endless_step()
            sleep(PULSE_SECONDS)
        self.finish(PupilMark(self.pupil, self._out_of_time(), code_notes=self.notes()))

    def _out_of_time(self) -> Fault:
        fault = out_of_time(self.exam.seconds)
        if self.view and self._this_call() < self._spent:
            done = share_done(self.view, self._calls, self.exam.rounds_to_play)
            needed = math.ceil(max(self._spent / done, self.exam.seconds))
            fault = fault._replace(hint=SLOW.format(needed=needed, enough=2 * needed))
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        place = last_own_line(traceback.extract_stack(frame), str(self.pupil.path))
        return fault._replace(place=place, view=self.view, printed=self.printed)

    def finish(self, mark: PupilMark) -> NoReturn:
        with self._finishing:
            faulthandler.cancel_dump_traceback_later()  # the parent may be slow to listen
            with suppress(OSError):
                self._to_parent(mark)
            # The parent ends us. Until then, it can find whatever the pupil's code has started.
            self._parent.join()
            end_group(os.getpid())  # the parent was killed, and can't
            os._exit(1)
