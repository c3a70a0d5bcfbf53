"""Marks a class. Each pupil's code runs in a process of its own, and none is left running."""

import multiprocessing
import tempfile
import time
from collections import deque
from collections.abc import Callable, Sequence
from multiprocessing.connection import wait
from pathlib import Path
from typing import cast

from twentyone.classroom.attempt import PupilMark, out_of_time
from twentyone.classroom.child import PULSE_SECONDS, STUCK, run_in_child
from twentyone.classroom.exam import Exam, Pupil
from twentyone.classroom.process_limits import end_group
from twentyone.classroom.pupils import find_pupils
from twentyone.classroom.ranking import MarkedClass, rank
from twentyone.simulation.children import cores, starting_a_child
from twentyone.simulation.faults import Fault, Place

CRASHED = "Python ended or crashed before the code had answered."


def mark_class(
    paths: Sequence[str],
    exam: Exam,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
    function: str | None = None,
) -> MarkedClass:
    """Marks the files, folders and zips. Raises NoWorkError. To cancel, raise in `on_progress`."""
    with tempfile.TemporaryDirectory(prefix="twentyone-", ignore_cleanup_errors=True) as scratch:
        pupils, passed_over = find_pupils(paths, Path(scratch), exam.exercise, function)
        marks = [PupilMark(pupil, pupil.fault) for pupil in pupils if pupil.fault]
        waiting = deque(pupil for pupil in pupils if not pupil.fault)
        running: list[_Child] = []
        try:
            while waiting or running:
                on_progress(len(marks), len(pupils))
                while waiting and len(running) < cores():
                    # With a fixed hash seed, a loop over a set goes the same way in every run.
                    with starting_a_child(PYTHONHASHSEED="0"):
                        running.append(_Child(waiting.popleft(), exam))
                wait([child.pipe for child in running], timeout=PULSE_SECONDS)
                for child in running.copy():
                    if mark := child.mark():
                        marks.append(mark)
                        child.end()
                        running.remove(child)
        finally:
            for child in running:
                child.end()
    on_progress(len(pupils), len(pupils))
    return rank(marks, exam, passed_over)


class _Child:
    """One pupil's process, as the parent sees it."""

    def __init__(self, pupil: Pupil, exam: Exam) -> None:
        self.pupil, self._seconds, self._started = pupil, exam.seconds, time.monotonic()
        # Spawning works the same on every system, and from a bundle.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe(duplex=False)
        self._process = context.Process(
            target=run_in_child, args=(pupil, exam, theirs.send), daemon=True
        )
        self._process.start()
        theirs.close()

    def mark(self) -> PupilMark | None:
        """None while it is still at work."""
        is_alive = self._process.is_alive()  # what it started may hold the pipe open after it
        try:
            if self.pipe.poll():
                return cast(PupilMark, self.pipe.recv())
            if is_alive:
                return None
        except (EOFError, OSError):
            self._process.join(1)
        place = Place(str(self.pupil.path))
        if self._process.exitcode == STUCK and time.monotonic() - self._started > self._seconds:
            return PupilMark(self.pupil, out_of_time(self._seconds)._replace(place=place))
        return PupilMark(self.pupil, Fault(CRASHED, place=place))

    def end(self) -> None:
        assert self._process.pid
        end_group(self._process.pid)
        self._process.kill()
        self._process.join()
        self.pipe.close()
