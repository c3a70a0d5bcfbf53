"""Marks one piece of text here and now, with no process, thread or file. The web page uses it."""

from pathlib import Path
from typing import NamedTuple

from twentyone.classroom import wording
from twentyone.classroom.attempt import ENDLESS, OUT_OF_TIME, Attempt
from twentyone.classroom.exam import Exam, Pupil
from twentyone.classroom.exercise import Check
from twentyone.classroom.ranking import MarkedClass, PupilMark, rank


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
    (mark,) = rank({pupil: Attempt(pupil, exam).run()}, exam).marks
    return _feedback(mark, exam)


def results_in_words(marked: MarkedClass) -> list[str]:
    """Lines for a window: a pupil's whole feedback, or a short entry for each of a class."""
    lines = []
    for mark in marked.marks:
        told = _feedback(mark, marked.exam)
        name, file = mark.pupil.name, mark.pupil.file
        lines.append(f"{name} ({file}): {told.headline}" if file else f"{name}: {told.headline}")
        points = [*told.details] if mark.fault or len(marked.marks) == 1 else []
        if len(marked.marks) == 1:
            points += [check.detail for check in told.checks if not check.passed]
            points += [f"It printed: {line}" for line in told.printed.splitlines()]
        lines += [f"  • {point}" for point in (*points, *told.notes)]
    return [*lines, wording.passed_over(marked.passed_over)] if marked.passed_over else lines


def _feedback(mark: PupilMark, exam: Exam) -> Feedback:
    feedback = Feedback(wording.headline(mark, exam), mark.score, (), mark.checks, mark.notes)
    if fault := mark.fault:
        line = fault.place.line if fault.place else None
        return feedback._replace(details=(fault.in_one_line(),), line=line, printed=fault.printed)
    if mark.grade:
        costs = wording.account(mark.grade, exam.rules)
        details = [wording.cost_in_words(cost, exam.rules) for cost in costs]
        return feedback._replace(details=tuple(details or [wording.FLAWLESS]))
    return feedback


def too_slow(seconds: float) -> Feedback:
    """For code that had to be stopped."""
    return Feedback(
        wording.CANNOT_BE_MARKED, details=(OUT_OF_TIME.format(seconds=seconds), ENDLESS)
    )
