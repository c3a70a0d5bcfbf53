"""Marks a class. Each pupil's code runs in a process of its own, and none is left running."""

import multiprocessing
import tempfile
import time
from collections import deque
from collections.abc import Callable, Sequence
from multiprocessing.connection import wait
from pathlib import Path

from twentyone.classroom.attempt import Findings
from twentyone.classroom.child import (
    PULSE_SECONDS,
    SECONDS_OF_GRACE,
    WAITING_ALLOWED,
    Pulse,
    run_in_child,
)
from twentyone.classroom.exam import Exam, Pupil
from twentyone.classroom.process_limits import end_group, ran_out_of_time
from twentyone.classroom.pupils import NoWorkError, find_pupils
from twentyone.classroom.ranking import MarkedClass, rank
from twentyone.simulation.children import cores, starting_a_child
from twentyone.simulation.faults import Fault, Place

__all__ = ["MarkingCancelled", "NoWorkError", "mark_class"]

SECONDS_TO_START = 60
NEVER_STARTED = "Python didn't start within a minute. Is the computer very busy?"
CRASHED = "Python ended or crashed before the code had answered."


class MarkingCancelled(Exception):
    """The marking was called off."""


def mark_class(
    paths: Sequence[str],
    exam: Exam,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
    is_cancelled: Callable[[], bool] = lambda: False,
    function: str | None = None,
) -> MarkedClass:
    """Marks the files, folders and zips. Raises NoWorkError or MarkingCancelled."""
    with tempfile.TemporaryDirectory(prefix="twentyone-", ignore_cleanup_errors=True) as scratch:
        pupils, passed_over = find_pupils(paths, Path(scratch), exam.exercise, function)
        findings = {pupil: Findings(fault=pupil.fault) for pupil in pupils if pupil.fault}
        waiting = deque(pupil for pupil in pupils if not pupil.fault)
        running: list[_Child] = []
        try:
            while waiting or running:
                on_progress(len(findings), len(pupils))
                if is_cancelled():
                    raise MarkingCancelled
                while waiting and len(running) < cores():
                    # With a fixed hash seed, a loop over a set goes the same way in every run.
                    with starting_a_child(PYTHONHASHSEED="0"):
                        running.append(_Child(waiting.popleft(), exam))
                wait([child.pipe for child in running], timeout=PULSE_SECONDS)
                for child in running.copy():
                    if found := child.findings():
                        findings[child.pupil] = found
                        child.end()
                        running.remove(child)
        finally:
            for child in running:
                child.end()
    on_progress(len(pupils), len(pupils))
    return rank(findings, exam, passed_over)


class _Child:
    """One pupil's process, as the parent sees it."""

    def __init__(self, pupil: Pupil, exam: Exam) -> None:
        self.pupil = pupil
        # Spawning works the same on every system, and from a bundle.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe(duplex=False)
        self._process = context.Process(
            target=run_in_child, args=(pupil, exam, theirs.send), daemon=True
        )
        self._process.start()
        theirs.close()
        self._deadline = time.monotonic() + SECONDS_TO_START
        self._if_silent = Fault(NEVER_STARTED, place=Place(str(pupil.path)))

    def findings(self) -> Findings | None:
        """None while it is still at work."""
        try:
            while self.pipe.poll():
                message: Findings | Pulse = self.pipe.recv()
                if isinstance(message, Findings):
                    return message
                allowed = (message.seconds_left + SECONDS_OF_GRACE) * WAITING_ALLOWED
                self._deadline, self._if_silent = time.monotonic() + allowed, message.if_last
        except (EOFError, OSError):
            self._process.join(SECONDS_OF_GRACE)
            if ran_out_of_time(self._process.exitcode):
                return Findings(fault=self._if_silent)
            return Findings(fault=Fault(CRASHED, place=Place(str(self.pupil.path))))
        return Findings(fault=self._if_silent) if time.monotonic() > self._deadline else None

    def end(self) -> None:
        assert self._process.pid
        end_group(self._process.pid)
        self._process.kill()
        self._process.join()
        self.pipe.close()
