"""Marks one piece of text here and now, with no process, thread or file. The web page uses it."""

from pathlib import Path
from typing import NamedTuple

from twentyone.classroom import wording
from twentyone.classroom.attempt import Attempt, out_of_time
from twentyone.classroom.exam import Exam, Pupil
from twentyone.classroom.exercise import Check
from twentyone.classroom.ranking import rank
from twentyone.simulation.faults import Fault


class Feedback(NamedTuple):
    """What a pupil is told about their code, in finished sentences."""

    headline: str
    score: int | None = None
    details: tuple[str, ...] = ()
    """The mistakes, costliest first. For code that fails: what happened, and what to do."""
    checks: tuple[Check, ...] = ()
    notes: tuple[str, ...] = ()
    line: int | None = None
    """The line at which the code failed."""
    printed: str = ""
    """What it printed for the hand that failed."""


def feedback_on(source: str, exam: Exam) -> Feedback:
    """The mark that `grade` would give. Nothing here limits the code's time or memory."""
    file = f"{exam.exercise}.py"
    pupil = Pupil("", file, Path(file).absolute(), source)
    (mark,) = rank([Attempt(pupil, exam).run()], exam).marks
    fault = mark.fault or Fault("")
    return Feedback(
        wording.headline(mark, exam),
        mark.score,
        tuple(wording.details(mark, exam)),
        mark.checks,
        mark.notes,
        fault.place.line if fault.place else None,
        fault.printed,
    )


def too_slow(seconds: float) -> Feedback:
    """The feedback for code that had to be stopped."""
    fault = out_of_time(seconds)
    return Feedback(wording.CANNOT_BE_MARKED, details=(fault.cause, fault.hint))
