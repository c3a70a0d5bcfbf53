"""A class in order: the best first and failures last, with two yardsticks for scale."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from twentyone.app.numbers import naturally
from twentyone.app.tables import spec_of
from twentyone.classroom.child import Exam
from twentyone.classroom.ladder import BEST_PLAY, Rung, in_order, ranks_of
from twentyone.classroom.marking import Grade, mark
from twentyone.classroom.observing import Observation, observe
from twentyone.classroom.pupils import Pupil
from twentyone.classroom.strategies import like_the_dealer
from twentyone.rules.view import Rules
from twentyone.simulation.faults import Fault


class Marked(NamedTuple):
    name: str
    rank: int
    grade: Grade

    @property
    def rung(self) -> Rung:
        return Rung(self.name, self.grade.value, self.grade.interval, self.rank)


class Failed(NamedTuple):
    name: str
    fault: Fault


class Ranking(NamedTuple):
    rules: Rules
    rounds: int
    """How many were played for each estimate."""
    marked: list[Marked]
    failed: list[Failed]
    best_play: Rung
    like_the_dealer: Rung

    def ladder(self, pupils: list[Marked]) -> list[Rung]:
        return in_order([self.best_play, self.like_the_dealer, *(each.rung for each in pupils)])


def rank(outcomes: Mapping[Pupil, Observation | Fault], exam: Exam) -> Ranking:
    """This uses up the cards of the exam's table."""
    rules = exam.table.rules
    names, grades, failed = [], [], []
    for pupil in sorted(outcomes, key=lambda pupil: (naturally(pupil.name), pupil.name)):
        outcome = outcomes[pupil]
        if isinstance(outcome, Fault):
            failed.append(Failed(pupil.name, _as_the_teacher_sees_it(outcome, pupil)))
        else:
            names.append(pupil.name)
            grades.append(mark(rules, outcome))
    marked = map(Marked, names, ranks_of([grade.value for grade in grades]), grades)
    copied = mark(rules, observe(exam.table, like_the_dealer, exam.rounds))
    return Ranking(
        rules,
        rounds=exam.rounds,
        marked=sorted(marked, key=lambda each: each.rank),
        failed=failed,
        best_play=Rung(BEST_PLAY, copied.best_play),
        like_the_dealer=Rung(
            f"play like the {spec_of(rules).opponent_noun}", copied.value, copied.interval
        ),
    )


def _as_the_teacher_sees_it(fault: Fault, pupil: Pupil) -> Fault:
    """Its file is named from the class's folder, since a page shouldn't show the way there."""
    if fault.place:
        file, folder = Path(fault.place.file).absolute(), pupil.path.absolute().parent
        for home in (folder, folder.resolve()):
            if file.is_relative_to(home):
                name = file.relative_to(home).as_posix()
                return fault._replace(place=fault.place._replace(file=name))
    return fault
