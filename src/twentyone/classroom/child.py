"""What runs in a pupil's own process: their code, and a thread that watches the time."""

import math
import multiprocessing
import os
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter, process_time, sleep
from typing import Any, NamedTuple, NoReturn

from twentyone.classroom.attempt import ENDLESS, OUT_OF_TIME, Attempt, Findings
from twentyone.classroom.exam import Exam, Pupil
from twentyone.classroom.observing import share_done
from twentyone.classroom.process_limits import NEVER, die_after, end_group, set_limits
from twentyone.simulation.faults import Fault, Place, last_own_line

PULSE_SECONDS = 0.1
SECONDS_OF_GRACE = 2
WAITING_ALLOWED = 10
"""By the clock on the wall, code may take this many times its limit, for a busy computer's sake."""
SLOW = (
    "It answers, but slowly: it needs about {needed:,} seconds. "
    "Make it faster, or mark it with --timeout {enough}."
)


class Pulse(NamedTuple):
    """A sign of life. One endless step, such as 9 ** 9 ** 9, stops the pulses too."""

    seconds_left: float
    if_last: Fault
    """What to tell the pupil if no more pulses come."""


Send = Callable[[Findings | Pulse], None]


def run_in_child(pupil: Pupil, exam: Exam, to_parent: Send) -> NoReturn:
    set_limits()
    attempt = _TimedAttempt(pupil, exam, to_parent)
    with suppress(OSError):
        os.chdir(pupil.path.parent)  # where its own data files are
    threading.Thread(target=attempt.keep_time, daemon=True).start()
    attempt.finish(attempt.run())


class _TimedAttempt(Attempt):
    """Only the time inside the pupil's code counts, and not ours in dealing."""

    def __init__(self, pupil: Pupil, exam: Exam, to_parent: Send) -> None:
        super().__init__(pupil, exam)
        self._to_parent = to_parent
        self._sending = threading.Lock()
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
        """Its processor time. Code that only waits takes none, so a share of real time counts."""
        if (started := self._started) is None:
            return 0
        return max(process_time() - started[0], (perf_counter() - started[1]) / WAITING_ALLOWED)

    def keep_time(self) -> None:
        while (left := self.exam.seconds - self._spent - self._this_call()) > 0:
            # Only a call that is already slow shows which line the pulses may stop at.
            is_held_up = self._this_call() > PULSE_SECONDS / WAITING_ALLOWED
            with self._sending:
                die_after(left + SECONDS_OF_GRACE)
                self._send(Pulse(left, self._out_of_time(is_held_up)))
            sleep(PULSE_SECONDS)
        self.finish(Findings(fault=self._out_of_time(knows_the_line=True), notes=self.notes()))

    def _out_of_time(self, knows_the_line: bool) -> Fault:
        cause, file = OUT_OF_TIME.format(seconds=self.exam.seconds), str(self.pupil.path)
        if not knows_the_line:
            return Fault(cause, ENDLESS, Place(file))
        hint = ENDLESS
        if self.view and self._this_call() < self._spent:
            done = share_done(self.view, self._calls, self.exam.rounds_to_play)
            needed = math.ceil(max(self._spent / done, self.exam.seconds))
            hint = SLOW.format(needed=needed, enough=2 * needed)
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        place = last_own_line(traceback.extract_stack(frame), file)
        return Fault(cause, hint, place, self.view, self.printed)

    def finish(self, findings: Findings) -> NoReturn:
        with self._sending:
            die_after(NEVER)  # the parent may be slow to listen
            self._send(findings)
            # The parent ends us. Until then, it can find whatever the pupil's code has started.
            if parent := multiprocessing.parent_process():
                parent.join()
            self._end()

    def _send(self, message: Findings | Pulse) -> None:
        try:
            self._to_parent(message)
        except OSError:  # the parent was killed, and can't end us
            self._end()

    def _end(self) -> NoReturn:
        end_group(os.getpid())
        os._exit(1)
