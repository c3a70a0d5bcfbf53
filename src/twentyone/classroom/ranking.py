"""Turns what each pupil's code did into marks, and puts a class in order."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from twentyone.app.numbers import naturally, signed
from twentyone.app.tables import spec_of
from twentyone.classroom.attempt import PupilMark
from twentyone.classroom.exam import FUNCTIONS, Exam, Pupil
from twentyone.classroom.exercise import Check
from twentyone.classroom.marking import Grade, mark
from twentyone.classroom.mistakes import cost_of
from twentyone.classroom.observing import observe
from twentyone.rules.classic import COMPUTER_DRAWS_UP_TO
from twentyone.rules.view import Action, View
from twentyone.simulation.asking import Strategy
from twentyone.simulation.faults import Fault

BEST_PLAY = "best play"
NOT_CHECKED = "Not checked, since the program can't be run."


class RankingRow(NamedTuple):
    """One line of a ranking, in the terminal or on a page."""

    name: str
    value: float
    interval: tuple[float, float] | None = None
    """None if the value is exact."""
    rank: int | None = None
    """None for a line such as best play, which is only there to compare with."""
    score: int | None = None
    file: str | None = None

    @property
    def certainty(self) -> str:
        if not self.interval:
            return "exact"
        low, high = self.interval
        return "unknown" if math.isinf(low) else f"{signed(low, 4)} to {signed(high, 4)}"


class MarkedClass(NamedTuple):
    exam: Exam
    marks: list[PupilMark]
    """In order of name."""
    passed_over: Sequence[str]
    to_compare_with: list[RankingRow]

    def best_first(self) -> list[PupilMark]:
        return sorted(self.marks, key=lambda each: each.rank or math.inf)

    def ranking(self, marks: Iterable[PupilMark]) -> list[RankingRow]:
        rows = [
            RankingRow(
                each.pupil.name, grade.value, grade.interval, each.rank, each.score, each.pupil.file
            )
            for each in marks
            if (grade := each.grade)
        ]
        return in_order([*self.to_compare_with, *rows])


def like_the_dealer(view: View) -> Action:
    return Action.HIT if view.hand.total <= COMPUTER_DRAWS_UP_TO else Action.STAY


def always_stay(view: View) -> Action:
    return Action.STAY


def rank(runs: list[PupilMark], exam: Exam, passed_over: Sequence[str] = ()) -> MarkedClass:
    runs = sorted(runs, key=lambda each: (naturally(each.pupil.name), each.pupil.name))
    marks = [_graded(each, exam) for each in runs]
    values = [each.grade.value for each in marks if each.grade]
    if not values:
        return MarkedClass(exam, marks, passed_over, [])
    staying, copying = _grade_of(always_stay, exam), _grade_of(like_the_dealer, exam)
    marks = [
        each._replace(rank=rank_of(each.grade.value, values), score=_score(each.grade, staying))
        if each.grade
        else each
        for each in marks
    ]
    name = f"play like the {spec_of(exam.rules).opponent_noun}"
    to_compare_with = [
        RankingRow(BEST_PLAY, copying.best_play, score=100),
        RankingRow(name, copying.value, copying.interval, score=_score(copying, staying)),
    ]
    return MarkedClass(exam, marks, passed_over, to_compare_with)


def rank_of(value: float, values: Iterable[float]) -> int:
    """A value's place in the ranking. Equal values share one: 1, 2, 2, 4."""
    return 1 + sum(other > value for other in values)


def in_order(rows: Iterable[RankingRow]) -> list[RankingRow]:
    """The best first. Rows that differ only by rounding stay in the order that they came in."""
    return sorted(rows, key=lambda row: -round(row.value, 12))


def _graded(run: PupilMark, exam: Exam) -> PupilMark:
    if run.fault and exam.exercise == "game":
        run = run._replace(checks=tuple(Check(name, False, NOT_CHECKED) for name in FUNCTIONS))
    if run.fault:
        return run._replace(fault=_with_short_path(run.fault, run.pupil))
    return run._replace(grade=mark(exam.rules, run.observation)) if run.observation else run


def _grade_of(strategy: Strategy, exam: Exam) -> Grade:
    return mark(exam.rules, observe(exam.new_table(), strategy, exam.rounds_to_play))


def _score(grade: Grade, staying: Grade) -> int:
    """From 0 for always staying to 100 for best play.

    It goes by the cost of the mistakes, which at Blackjack holds far less luck than the value.
    """
    cost, worst = cost_of(grade.mistakes), cost_of(staying.mistakes)
    if not cost:
        return 100
    score = round(100 * (1 - cost / worst)) if cost < worst else 0
    return min(score, 99) if grade.exact else score


def _with_short_path(fault: Fault, pupil: Pupil) -> Fault:
    """Names the fault's file as the teacher knows it, and not by where it ran."""
    if not (fault.place and pupil.file):
        return fault
    file = Path(fault.place.file)
    name = pupil.file if file == pupil.path else fault.place.file
    for folder in (pupil.path.parent, pupil.path.resolve().parent):
        if file != pupil.path and file.is_relative_to(folder):
            name = str(PurePosixPath(pupil.file).parent / file.relative_to(folder).as_posix())
    return fault._replace(place=fault.place._replace(file=name))
