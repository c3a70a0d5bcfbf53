"""From how a strategy plays to its mark: what it is worth, and what each mistake costs it."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from twentyone import odds
from twentyone.classroom.mistakes import Mistake, Slip, grouped
from twentyone.classroom.observing import POSITIONS, Decision, Observation, Row
from twentyone.classroom.worth import example, move_values
from twentyone.odds import classic
from twentyone.odds.advice import ROUNDING
from twentyone.odds.columns import CODES
from twentyone.rules.cards import RANK_LABELS, RANKS
from twentyone.rules.classic import ClassicRules
from twentyone.rules.view import Action, Rules
from twentyone.simulation.rounds import Z_95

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
    mistakes = grouped(_slips(rules, decisions, rounds), best.columns)
    return Grade(value, interval, best.value, mistakes, _own_chart(rules, decisions))


def _mean_loss(
    rules: ClassicRules, decisions: Counter[Decision], rounds: int
) -> tuple[float, float]:
    """What a round's move gives away on average, and how far its 95% interval reaches.

    Each move counts for its exact worth, however the cards then fell, so little luck is left.
    """
    total = squares = 0.0
    for decision, times in sorted(decisions.items()):
        values = move_values(rules, decision.row, decision.up)
        loss = max(values.values()) - values[decision.played]
        total, squares = total + times * loss, squares + times * loss**2
    mean = total / rounds
    variance = max(squares - rounds * mean**2, 0) / (rounds - 1) if rounds > 1 else math.inf
    return mean, Z_95 * math.sqrt(variance / rounds)


def _exact_value(rules: ClassicRules, decisions: Counter[Decision]) -> float:
    """Summed in whole endings, won less lost, so that equal strategies tie to the last digit."""
    net = sum(
        times * round(ENDINGS * move_values(rules, decision.row, decision.up)[decision.played])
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
        best = chart.move(example(rules, row, up)._replace(actions=actions))
        column = _column(chart, up)
        moves[row, column, best].add(played)
        if played != best:
            values = move_values(rules, row, up)
            costs[row, column, played, best] += (values[best] - values[played]) * times / rounds
    return [
        Slip(row, column, played, best, always=len(moves[row, column, best]) == 1, cost=cost)
        for (row, column, played, best), cost in costs.items()
        if cost > ROUNDING
    ]


def _own_chart(rules: Rules, decisions: Counter[Decision]) -> dict[str, dict[str, str]]:
    chart = odds.chart(rules)
    cells: dict[tuple[str, str], Counter[Decision]] = defaultdict(Counter)
    for decision, times in sorted(decisions.items()):
        cells[decision.row.name, _column(chart, decision.up)][decision] = times
    rows: dict[str, dict[str, str]] = defaultdict(dict)
    for (name, column), cell in cells.items():
        rows[name][column] = _code(cell)
    return dict(rows)


def _code(cell: Counter[Decision]) -> str:
    """As the best chart writes it: the move with most on offer, then the one to fall back on."""
    most = max(len(decision.actions) for decision in cell)
    chosen = _commonest(cell, lambda offered: len(offered) == most)
    if len(chosen) > 1:
        return "/".join(LETTERS[move] for move in chosen[:2])
    otherwise = _commonest(cell, lambda offered: chosen[0] not in offered)
    return CODES.get((*chosen, *otherwise[:1]), LETTERS[chosen[0]])


def _commonest(
    cell: Counter[Decision], counts: Callable[[tuple[Action, ...]], bool]
) -> list[Action]:
    moves: Counter[Action] = Counter()
    for decision, times in cell.items():
        if counts(decision.actions):
            moves[decision.played] += times
    return [move for move, _ in moves.most_common()]


def _column(chart: odds.Chart, up: int) -> str:
    """A face has no column of its own where it counts as a ten."""
    return RANK_LABELS[up] if RANK_LABELS[up] in chart.columns else RANK_LABELS[10]
