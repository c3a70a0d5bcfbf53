"""Gives each pupil a process, several at a time, and sees that none is left running."""

import multiprocessing
import time
from collections import deque
from collections.abc import Generator, Iterable
from multiprocessing.connection import wait

from twentyone.classroom.child import PULSE_SECONDS, SECONDS_OF_GRACE, Exam, Message, Pulse, sit
from twentyone.classroom.observing import Observation
from twentyone.classroom.process_limits import end_group
from twentyone.classroom.pupils import Pupil
from twentyone.simulation.children import cores, starting_a_child
from twentyone.simulation.faults import Fault, Place

SECONDS_TO_START = 60
NEVER_STARTED = "Python didn't start within a minute. Is the computer very busy?"
CRASHED = "Python ended or crashed before the strategy had answered."


def examine(
    pupils: Iterable[Pupil], exam: Exam
) -> Generator[tuple[Pupil, Observation | Fault], None, None]:
    """Each pupil's outcome, as it comes. Closing the generator ends every process."""
    waiting = deque(pupils)
    running: list[_Child] = []
    try:
        while waiting or running:
            while waiting and len(running) < cores():
                # With a fixed hash seed, a loop over a set goes the same way in every run.
                with starting_a_child(PYTHONHASHSEED="0"):
                    running.append(_Child(waiting.popleft(), exam))
            wait([child.pipe for child in running], timeout=PULSE_SECONDS)
            for child in running.copy():
                if outcome := child.outcome():
                    child.end()
                    running.remove(child)
                    yield child.pupil, outcome
    finally:
        for child in running:
            child.end()


class _Child:
    def __init__(self, pupil: Pupil, exam: Exam) -> None:
        self.pupil = pupil
        # Spawning works the same on every system, and from a bundle.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe(duplex=False)
        self._process = context.Process(target=sit, args=(pupil, exam, theirs), daemon=True)
        self._process.start()
        theirs.close()
        self._deadline = time.monotonic() + SECONDS_TO_START
        self._if_silent = Fault(NEVER_STARTED, place=Place(str(pupil.path)))

    def outcome(self) -> Observation | Fault | None:
        """None while it is still at work."""
        try:
            while self.pipe.poll():
                message: Message = self.pipe.recv()
                if not isinstance(message, Pulse):
                    return message
                self._deadline = time.monotonic() + message.seconds_left + SECONDS_OF_GRACE
                self._if_silent = message.if_last
        except (EOFError, OSError):
            return Fault(CRASHED, place=Place(str(self.pupil.path)))
        return self._if_silent if time.monotonic() > self._deadline else None

    def end(self) -> None:
        assert self._process.pid
        end_group(self._process.pid)
        self._process.kill()
        self._process.join()
        self.pipe.close()
