"""The sentences about marks, for the terminal, the printed pages and the web page."""

from collections.abc import Sequence
from typing import NamedTuple

from twentyone.app.numbers import HANDS, ROUNDS, in_unit
from twentyone.app.tables import spec_of
from twentyone.classroom.attempt import PupilMark
from twentyone.classroom.exam import Exam
from twentyone.classroom.marking import Grade
from twentyone.classroom.mistakes import cost_of
from twentyone.classroom.observing import POSITIONS
from twentyone.classroom.ranking import MarkedClass
from twentyone.rules.classic import ClassicRules
from twentyone.rules.view import Rules
from twentyone.simulation.faults import printable

VALUE_IN_POINTS = "A value is the points that a strategy wins or loses in an average hand."
VALUE_IN_BETS = "A value is the share of its bet that a strategy wins or loses in an average round."
EXACT = "An exact one is summed over all {positions:,} positions, so it holds no luck."
TWO_WAYS = "A strategy that answers one position in two ways has an estimate, from {hands}."
SIMULATED = (
    "Each is an estimate from {rounds} with the same shuffles. Where two intervals "
    "overlap, luck may have set the order. The costs of mistakes hold far less luck."
)
SCORE = "A score runs from 0 for always staying to 100 for best play."
SCORE_AT_BLACKJACK = f"{SCORE} It goes by those costs, so it is fairer than the rank."
CANNOT_BE_MARKED = "This work can't be marked yet."
PASSED = (
    "None of the three functions is right yet.",
    "One of the three functions is right.",
    "Two of the three functions are right.",
    "All three functions are right.",
)
COSTS = "{what}. This costs {amount:.2f} {unit} for every 100 {stakes}."
WINS = "This strategy wins {amount:.2f} {unit} for every 100 {stakes}."
LOSES = "This strategy loses {amount:.2f} {unit} for every 100 {stakes}."
EVEN = "This strategy breaks even."
FLAWLESS = "No mistakes: every move is the best one."
SMALLER = "{count} smaller mistakes"
LUCK = "Luck, and the cards that a chart doesn't look at"


class CostLine(NamedTuple):
    """One reason why a strategy is behind best play, and how much it costs."""

    what: str
    better: str
    cost: float

    def __str__(self) -> str:
        return f"{self.what}: {self.better} instead" if self.better else self.what


def places(rules: Rules) -> int:
    """How many decimals to show. Exact values need six, or two ranks could look the same."""
    return 6 if isinstance(rules, ClassicRules) else 4


def method(marked: MarkedClass) -> list[str]:
    """How the marks were worked out."""
    rounds = marked.exam.rounds_to_play
    if not isinstance(marked.exam.rules, ClassicRules):
        return [VALUE_IN_BETS, SIMULATED.format(rounds=in_unit(rounds, ROUNDS)), SCORE_AT_BLACKJACK]
    sentences = [VALUE_IN_POINTS, EXACT.format(positions=len(POSITIONS))]
    if any(each.grade and not each.grade.exact for each in marked.marks):
        sentences.append(TWO_WAYS.format(hands=in_unit(rounds, HANDS)))
    return [*sentences, SCORE]


def passed_over(files: Sequence[str]) -> str:
    return f"Passed over, as no pupil's work: {', '.join(files)}."


def headline(mark: PupilMark, exam: Exam) -> str:
    """The first thing that a pupil is told."""
    if mark.fault:
        return CANNOT_BE_MARKED
    if not mark.grade:
        return PASSED[sum(check.passed for check in mark.checks)]
    spec, amount = spec_of(exam.rules), round(100 * mark.grade.value, 2)
    sentence = WINS if amount > 0 else LOSES if amount < 0 else EVEN
    result = sentence.format(amount=abs(amount), unit=spec.unit.many, stakes=spec.stakes)
    return f"Score: {mark.score} out of 100. {result}"


def account(grade: Grade, rules: Rules, most: int | None = None) -> list[CostLine]:
    """Costs that add up to the gap to best play. Past `most` lines, the smallest share one."""
    lines = [CostLine(each.habit, each.best, each.cost) for each in grade.mistakes]
    if most and len(lines) > most:
        rest = grade.mistakes[most - 1 :]
        lines[most - 1 :] = [CostLine(SMALLER.format(count=len(rest)), "", cost_of(rest))]
    if lines and not isinstance(rules, ClassicRules):
        lines.append(CostLine(LUCK, "", grade.gap - cost_of(grade.mistakes)))
    return lines


def details(mark: PupilMark, exam: Exam) -> list[str]:
    """The mistakes, costliest first. For code that fails: what happened, and what to do."""
    if not mark.grade:
        return [mark.fault.in_one_line()] if mark.fault else []
    spec = spec_of(exam.rules)
    return [
        COSTS.format(what=line, amount=100 * line.cost, unit=spec.unit.many, stakes=spec.stakes)
        for line in account(mark.grade, exam.rules)
    ] or [FLAWLESS]


def results_in_words(marked: MarkedClass) -> list[str]:
    """An entry for each pupil. One who is marked alone gets every detail."""
    exam, is_one = marked.exam, len(marked.marks) == 1
    lines = []
    for mark in marked.marks:
        points = details(mark, exam) if is_one or mark.fault else []
        if is_one and mark.fault:
            points += [f"It printed: {printable(line)}" for line in mark.fault.printed.splitlines()]
        elif not mark.fault:
            points += [check.detail for check in mark.checks if not check.passed]
        who = f"{mark.pupil.name} ({mark.pupil.file})" if mark.pupil.file else mark.pupil.name
        lines.append(f"{who}: {headline(mark, exam)}")
        lines += [f"  - {point}" for point in (*points, *mark.notes)]
        lines.append("")
    return lines[:-1]
