"""Works out a strategy's mark from its moves: what it is worth, and what each mistake costs."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

from twentyone import odds
from twentyone.classroom.mistakes import Mistake, WrongCell, grouped
from twentyone.classroom.observing import POSITIONS, ChartRow, Observation, SeenMove
from twentyone.odds import classic
from twentyone.odds.advice import ROUNDING
from twentyone.odds.columns import CODES, pair_row, total_row
from twentyone.rules.cards import RANK_LABELS, RANKS
from twentyone.rules.classic import ClassicRules
from twentyone.rules.view import Action, Rules, View
from twentyone.simulation.rounds import Z_95

LETTERS = {moves[0]: code[0] for moves, code in CODES.items()}
ENDINGS = len(RANKS) ** 3
"""The ways that a Classic position can go on: one card for the player, two for the computer."""

Ranks = tuple[int, ...]


@dataclass(frozen=True)
class Grade:
    """What a strategy is worth, and where it goes wrong."""

    value: float
    """The average result of a round: in points at Classic, in initial bets at Blackjack."""
    interval: tuple[float, float] | None
    """The true value lies in here, with 95% confidence. None if `value` is exact."""
    best_play: float
    mistakes: tuple[Mistake, ...] = field(repr=False)
    """The costliest first."""
    rows: Mapping[str, Mapping[str, str]] = field(repr=False)
    """The strategy's own chart, in the cells that it met. `H/S` is a cell played both ways."""

    @property
    def exact(self) -> bool:
        return self.interval is None

    @property
    def gap(self) -> float:
        """How far it is behind best play."""
        return self.best_play - self.value


def mark(rules: Rules, observation: Observation) -> Grade:
    decisions, result = observation
    best, rounds = odds.chart(rules), result.rounds if result else len(POSITIONS)
    if not isinstance(rules, ClassicRules):
        assert result
        value, interval = result.mean, result.interval
    elif result:
        loss, reach = _mean_loss(rules, decisions, rounds)
        value = best.value - loss
        interval = value - reach, min(value + reach, best.value)
    else:
        value, interval = _exact_value(rules, decisions), None
    mistakes = grouped(_wrong_cells(rules, decisions, rounds), best.columns)
    return Grade(value, interval, best.value, mistakes, _own_chart(rules, decisions))


def _mean_loss(
    rules: ClassicRules, decisions: Counter[SeenMove], rounds: int
) -> tuple[float, float]:
    """The average cost of a round's move, and half the width of its 95% interval.

    Each move counts for its exact value, whatever cards came next, so little luck is left.
    """
    total = squares = 0.0
    for decision, times in sorted(decisions.items()):
        values = _move_values(rules, decision.row, decision.up)
        loss = max(values.values()) - values[decision.played]
        total, squares = total + times * loss, squares + times * loss**2
    mean = total / rounds
    variance = max(squares - rounds * mean**2, 0) / (rounds - 1) if rounds > 1 else math.inf
    return mean, Z_95 * math.sqrt(variance / rounds)


def _exact_value(rules: ClassicRules, decisions: Counter[SeenMove]) -> float:
    """The value over all positions. It is summed in whole numbers, so equal strategies tie."""
    net = sum(
        times * round(ENDINGS * _move_values(rules, decision.row, decision.up)[decision.played])
        for decision, times in decisions.items()
    )
    dealt_bust = [hand for hand in classic.openings(rules) if hand.bust]
    for up in RANKS if dealt_bust else ():
        chances = classic.showdown(dealt_bust, classic.computer_ends(rules, up))
        net += round(ENDINGS * len(dealt_bust) * (chances.win - chances.lose))
    return net / (ENDINGS * len(POSITIONS))


def _wrong_cells(rules: Rules, decisions: Counter[SeenMove], rounds: int) -> list[WrongCell]:
    chart = odds.chart(rules)
    costs: dict[tuple[ChartRow, str, Action, Action], float] = defaultdict(float)
    moves: dict[tuple[ChartRow, str, Action], set[Action]] = defaultdict(set)
    for (row, up, actions, played), times in sorted(decisions.items()):
        best = chart.move(_example(rules, row, up)._replace(actions=actions))
        column = _column(chart, up)
        moves[row, column, best].add(played)
        if played != best:
            values = _move_values(rules, row, up)
            costs[row, column, played, best] += (values[best] - values[played]) * times / rounds
    return [
        WrongCell(row, column, played, best, always=len(moves[row, column, best]) == 1, cost=cost)
        for (row, column, played, best), cost in costs.items()
        if cost > ROUNDING
    ]


def _own_chart(rules: Rules, decisions: Counter[SeenMove]) -> dict[str, dict[str, str]]:
    chart = odds.chart(rules)
    cells: dict[tuple[str, str], Counter[SeenMove]] = defaultdict(Counter)
    for decision, times in sorted(decisions.items()):
        cells[decision.row.name, _column(chart, decision.up)][decision] = times
    rows: dict[str, dict[str, str]] = defaultdict(dict)
    for (name, column), cell in cells.items():
        rows[name][column] = _code(cell)
    return dict(rows)


def _code(cell: Counter[SeenMove]) -> str:
    """A cell's letters, such as `Dh`: the move when all are allowed, then the second choice."""
    most = max(len(decision.actions) for decision in cell)
    chosen = _commonest(cell, lambda offered: len(offered) == most)
    if len(chosen) > 1:
        return "/".join(LETTERS[move] for move in chosen[:2])
    otherwise = _commonest(cell, lambda offered: chosen[0] not in offered)
    return CODES.get((*chosen, *otherwise[:1]), LETTERS[chosen[0]])


def _commonest(
    cell: Counter[SeenMove], counts: Callable[[tuple[Action, ...]], bool]
) -> list[Action]:
    moves: Counter[Action] = Counter()
    for decision, times in cell.items():
        if counts(decision.actions):
            moves[decision.played] += times
    return [move for move, _ in moves.most_common()]


def _column(chart: odds.Chart, up: int) -> str:
    """The chart's column for the dealer's card. A face that counts 10 is under 10."""
    return RANK_LABELS[up] if RANK_LABELS[up] in chart.columns else RANK_LABELS[10]


@lru_cache(maxsize=1024)
def _move_values(rules: Rules, row: ChartRow, up: int) -> Mapping[Action, float]:
    """What each move is worth in one cell, on average over the row's two-card hands."""
    if isinstance(rules, ClassicRules):  # all of them have the same odds
        return odds.advise(_example(rules, row, up)).values
    hands = _hands(rules)[row.name]
    values: dict[Action, float] = defaultdict(float)
    for ranks, ways in hands.items():
        for move, value in odds.advise(odds.position(rules, ranks, up)).values.items():
            values[move] += value * ways / hands.total()
    return dict(values)


@lru_cache(maxsize=1024)
def _example(rules: Rules, row: ChartRow, up: int) -> View:
    return odds.position(rules, next(iter(_hands(rules)[row.name])), up)


@lru_cache(maxsize=8)
def _hands(rules: Rules) -> dict[str, Counter[Ranks]]:
    """For each row, its two-card hands, and in how many ways each can be dealt."""
    rows: dict[str, Counter[Ranks]] = defaultdict(Counter)
    pairs: dict[str, Counter[Ranks]] = {}
    for cards in product(classic.ONE_OF_EACH, repeat=2):
        alike = (card.rank if isinstance(rules, ClassicRules) else card.value for card in cards)
        low, high = ranks = tuple(sorted(alike))
        total = total_row(rules.hand(cards))
        if low == high:  # a pair stands for its total only where no other hand makes that
            pairs[pair_row(low)] = pairs[total] = Counter([ranks])
        else:
            rows[total][ranks] += 1
    return pairs | rows
