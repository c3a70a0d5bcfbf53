"""What the terminal and the pages say of a marked class."""

from math import fsum
from typing import NamedTuple

from twentyone.app.tables import spec_of
from twentyone.classroom.marking import Grade
from twentyone.classroom.mistakes import Mistake
from twentyone.classroom.observing import POSITIONS
from twentyone.classroom.ranking import Ranking
from twentyone.rules.classic import ClassicRules
from twentyone.rules.view import Rules

VALUE_IN_POINTS = "A value is the points that a strategy wins or loses in an average hand."
VALUE_IN_BETS = "A value is the share of its bet that a strategy wins or loses in an average round."
EXACT = "An exact one is summed over all {positions:,} positions, so it holds no luck."
TWO_WAYS = (
    "A strategy that answers one position in two ways has an estimate, from {rounds:,} hands."
)
SIMULATED = (
    "Each is an estimate from {rounds:,} rounds with the same shuffles. Where two intervals "
    "overlap, luck may have set the order. The costs of mistakes hold far less luck."
)
WINS = "This strategy wins {amount:.2f} {unit} for every 100 {stakes}."
LOSES = "This strategy loses {amount:.2f} {unit} for every 100 {stakes}."
EVEN = "This strategy breaks even."
FLAWLESS = "No mistakes: every move is the best one."
SMALLER = "{count} smaller mistakes"
LUCK = "Luck, and the cards that a chart doesn't look at"


class Cost(NamedTuple):
    """One line of the account of a strategy's gap to best play."""

    what: str
    better: str
    cost: float


def places(rules: Rules) -> int:
    """Exact values earn more decimals: at four, two different ranks could look the same."""
    return 6 if isinstance(rules, ClassicRules) else 4


def method(ranking: Ranking) -> list[str]:
    if not isinstance(ranking.rules, ClassicRules):
        return [VALUE_IN_BETS, SIMULATED.format(rounds=ranking.rounds)]
    sentences = [VALUE_IN_POINTS, EXACT.format(positions=len(POSITIONS))]
    if not all(each.grade.exact for each in ranking.marked):
        sentences.append(TWO_WAYS.format(rounds=ranking.rounds))
    return sentences


def passed_over(files: list[str]) -> str:
    sentence = f"Passed over, as not Python: {', '.join(files)}."
    has_zip = any(file.lower().endswith(".zip") for file in files)
    return f"{sentence} Unzip a pupil's zip into a folder, and mark again." if has_zip else sentence


def in_a_hundred(grade: Grade, rules: Rules) -> str:
    spec, amount = spec_of(rules), round(100 * grade.value, 2)
    sentence = WINS if amount > 0 else LOSES if amount < 0 else EVEN
    return sentence.format(amount=abs(amount), unit=spec.unit.many, stakes=spec.stakes)


def account(grade: Grade, rules: Rules, most: int | None = None) -> list[Cost]:
    """Costs that add up to the gap to best play. Past `most` lines, the smallest share one."""
    lines = [Cost(each.habit, each.best, each.cost) for each in grade.mistakes]
    if most and len(lines) > most:
        rest = grade.mistakes[most - 1 :]
        lines[most - 1 :] = [Cost(SMALLER.format(count=len(rest)), "", cost_of(rest))]
    if not isinstance(rules, ClassicRules):
        lines.append(Cost(LUCK, "", grade.gap - cost_of(grade.mistakes)))
    return lines


def cost_of(mistakes: tuple[Mistake, ...]) -> float:
    return fsum(mistake.cost for mistake in mistakes)
