"""From how a strategy plays to its mark: what it is worth, and what each mistake costs it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations_with_replacement

from twentyone import odds
from twentyone.app.grading.mistakes import Mistake, Slip, grouped
from twentyone.app.grading.observing import POSITIONS, Decision, Observation, Row
from twentyone.odds import classic
from twentyone.odds.advice import ROUNDING
from twentyone.odds.columns import CODES, pair_row, total_row
from twentyone.rules.cards import RANK_LABELS, RANKS
from twentyone.rules.classic import ClassicRules
from twentyone.rules.view import Action, Rules, View

LETTERS = {moves[0]: code[0] for moves, code in CODES.items()}
ENDINGS = len(RANKS) ** 3
"""The ways that a Classic position can go on: one card for the player, two for the computer."""


@dataclass(frozen=True)
class Grade:
    value: float
    """The average result of a round: in points at Classic, in initial bets at Blackjack."""
    interval: tuple[float, float] | None
    """The true value lies in here, with 95% confidence. None if `value` is exact."""
    best_play: float
    mistakes: tuple[Mistake, ...] = field(repr=False)
    """The costliest first."""
    rows: Mapping[str, Mapping[str, str]] = field(repr=False)
    """The strategy's own chart: the letters of its moves, in the cells that it met."""

    @property
    def exact(self) -> bool:
        return self.interval is None


def mark(rules: Rules, observation: Observation) -> Grade:
    decisions, result = observation
    if result:
        value, interval, rounds = result.mean, result.interval, result.rounds
    else:
        assert isinstance(rules, ClassicRules)
        value, interval, rounds = _exact_value(rules, decisions), None, len(POSITIONS)
    best = odds.chart(rules)
    mistakes = grouped(_slips(rules, decisions, rounds), best.columns)
    return Grade(value, interval, best.value, mistakes, _own_chart(rules, decisions))


def _exact_value(rules: ClassicRules, decisions: Counter[Decision]) -> float:
    """Summed in whole endings, won less lost, so that equal strategies tie to the last digit."""
    net = sum(
        times * round(ENDINGS * _values(rules, decision.row, decision.up)[decision.played])
        for decision, times in decisions.items()
    )
    dealt_bust = [hand for hand in classic.openings(rules) if hand.bust]
    for up in RANKS if dealt_bust else ():
        chances = classic.showdown(dealt_bust, classic.computer_ends(rules, up))
        net += round(ENDINGS * len(dealt_bust) * (chances.win - chances.lose))
    return net / (ENDINGS * len(POSITIONS))


def _slips(rules: Rules, decisions: Counter[Decision], rounds: int) -> list[Slip]:
    chart = odds.chart(rules)
    costs: dict[tuple[Row, str, Action, Action], float] = defaultdict(float)
    moves: dict[tuple[Row, str, Action], set[Action]] = defaultdict(set)
    for (row, up, actions, played), times in sorted(decisions.items()):
        best = chart.move(_example(rules, row, up)._replace(actions=actions))
        column = _column(chart, up)
        moves[row, column, best].add(played)
        if played != best:
            values = _values(rules, row, up)
            costs[row, column, played, best] += (values[best] - values[played]) * times / rounds
    return [
        Slip(row, column, played, best, always=len(moves[row, column, best]) == 1, cost=cost)
        for (row, column, played, best), cost in costs.items()
        if cost > ROUNDING
    ]


def _own_chart(rules: Rules, decisions: Counter[Decision]) -> dict[str, dict[str, str]]:
    chart = odds.chart(rules)
    cells: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for (row, up, _, played), times in decisions.items():
        cells[row.name, _column(chart, up)][LETTERS[played]] += times
    rows: dict[str, dict[str, str]] = defaultdict(dict)
    for (name, column), letters in cells.items():
        rows[name][column] = "/".join(letter for letter, _ in letters.most_common(2))
    return dict(rows)


def _column(chart: odds.Chart, up: int) -> str:
    """A face has no column of its own where it counts as a ten."""
    return RANK_LABELS[up] if RANK_LABELS[up] in chart.columns else RANK_LABELS[10]


@lru_cache(maxsize=1024)
def _values(rules: Rules, row: Row, up: int) -> Mapping[Action, float]:
    return odds.advise(_example(rules, row, up)).values


@lru_cache(maxsize=1024)
def _example(rules: Rules, row: Row, up: int) -> View:
    return odds.position(rules, _example_ranks(rules)[row.name], up)


@lru_cache(maxsize=8)
def _example_ranks(rules: Rules) -> dict[str, tuple[int, int]]:
    """Two cards to stand for each row. At Classic, all of a row's hands have the same odds."""
    examples = {pair_row(rank): (rank, rank) for rank in RANKS}
    for first, second in combinations_with_replacement(classic.ONE_OF_EACH, 2):
        examples.setdefault(total_row(rules.hand((first, second))), (first.rank, second.rank))
    return examples
