"""A class in order: the best first and failures last, with two yardsticks for scale."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from twentyone import odds
from twentyone.app.grading.child import Exam
from twentyone.app.grading.marking import Grade, mark
from twentyone.app.grading.observing import Observation, observe
from twentyone.app.grading.pupils import Pupil
from twentyone.app.strategies import like_the_dealer
from twentyone.app.tables import spec_of
from twentyone.rules.view import Rules
from twentyone.simulation.faults import Fault


class Standing(NamedTuple):
    """A pupil has a rank and a grade, or else a problem."""

    name: str
    rank: int | None = None
    grade: Grade | None = None
    problem: str | None = None


class Ranking(NamedTuple):
    rules: Rules
    standings: list[Standing]
    best: Standing
    like_the_dealer: Standing

    @property
    def ladder(self) -> list[tuple[Standing, Grade]]:
        """All who have a grade, in order. The yardsticks stand among them, without a rank."""
        everyone = [self.best, self.like_the_dealer, *self.standings]
        graded = [(each, each.grade) for each in everyone if each.grade]
        return sorted(graded, key=lambda pair: -round(pair[1].value, 12))

    @property
    def failures(self) -> list[Standing]:
        return [each for each in self.standings if each.problem]


def standing(pupil: Pupil, outcome: Observation | Fault, rules: Rules) -> Standing:
    if isinstance(outcome, Observation):
        return Standing(pupil.name, grade=mark(rules, outcome))
    place, home = outcome.place, pupil.path.absolute().parent
    if place and (file := Path(place.file).absolute()).is_relative_to(home):
        outcome = outcome._replace(place=place._replace(file=file.relative_to(home).as_posix()))
    return Standing(pupil.name, problem=outcome.in_one_line())


def rank(standings: list[Standing], exam: Exam) -> Ranking:
    """Equal values share a rank. This uses up the cards of the exam's table."""
    rules = exam.table.rules
    values = {each.name: each.grade.value for each in standings if each.grade}
    ranks = ranks_of(values)
    ranked = [each._replace(rank=ranks.get(each.name)) for each in standings]
    ranked.sort(key=lambda each: (each.rank is None, each.rank, each.name.casefold(), each.name))
    chart = odds.chart(rules)
    best = Grade(chart.value, interval=None, best_play=chart.value, mistakes=(), rows=chart.rows)
    copied = mark(rules, observe(exam.table, like_the_dealer, exam.rounds))
    return Ranking(
        rules,
        ranked,
        best=Standing("best play", grade=best),
        like_the_dealer=Standing(f"play like the {spec_of(rules).opponent_noun}", grade=copied),
    )


def ranks_of(values: Mapping[str, float]) -> dict[str, int]:
    """1, 2, 2, 4"""
    in_order = sorted(values.values(), reverse=True)
    return {name: in_order.index(value) + 1 for name, value in values.items()}
