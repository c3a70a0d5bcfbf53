"""Plays a strategy at a real table, round after round, and sums up how it did."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal

from twentyone.rules.table import BettingTable, Table, check_round_is_over
from twentyone.rules.view import Action
from twentyone.simulation.asking import Strategy

Z_95 = 1.96
"""A 95% interval reaches this many standard errors to each side."""
DEFAULT_ROUNDS = 100_000
LENT_CHIPS = 10**12
"""More than any run can lose, with room under the table's limit for all that it can win."""


@dataclass(frozen=True)
class Result:
    """How a strategy did over many rounds."""

    rounds: int
    wins: int
    draws: int
    losses: int
    mean: float
    """The average result of a round: in points at Classic, in initial bets at Blackjack."""
    error: float
    """One standard error of the mean. Infinite after a single round, which shows no spread."""

    @property
    def interval(self) -> tuple[float, float]:
        """The true mean lies in here, with 95% confidence."""
        return self.mean - Z_95 * self.error, self.mean + Z_95 * self.error


class Simulation:
    """One strategy at one table. It can be played in parts, and keeps a count of each result."""

    def __init__(self, table: Table, strategy: Strategy) -> None:
        self._table = table
        self._strategy = strategy
        self._nets: Counter[Decimal | None] = Counter()
        self._bet = 1

    @property
    def rounds(self) -> int:
        return self._nets.total()

    def play(self, rounds: int) -> None:
        table, strategy, nets = self._table, self._strategy, self._nets
        with _borrowed(table):
            for _ in range(rounds):
                view = table.deal()
                self._bet = view.bet or 1
                while view.actions:
                    insurance = Action.DECLINE in view.actions
                    view = table.act(Action.DECLINE if insurance else strategy(view))
                nets[view.net] += 1

    def result(self) -> Result:
        counts = {float(net or 0) / self._bet: times for net, times in self._nets.items()}
        rounds = self.rounds
        mean = sum(net * times for net, times in counts.items()) / rounds
        squares = sum((net - mean) ** 2 * times for net, times in counts.items())
        return Result(
            rounds=rounds,
            wins=sum(times for net, times in counts.items() if net > 0),
            draws=counts.get(0, 0),
            losses=sum(times for net, times in counts.items() if net < 0),
            mean=mean,
            error=math.sqrt(squares / (rounds - 1) / rounds) if rounds > 1 else math.inf,
        )


def play(table: Table, strategy: Strategy, rounds: int) -> Result:
    simulation = Simulation(table, strategy)
    simulation.play(rounds)
    return simulation.result()


@contextmanager
def _borrowed(table: Table) -> Iterator[None]:
    """Lends the table a large stack, and leaves it between rounds however the run ends."""
    check_round_is_over(table.view)
    chips = table.view.chips
    if isinstance(table, BettingTable):
        table.set_chips(LENT_CHIPS)
    try:
        yield
    finally:
        if table.view.actions:
            table.new_game()
        if isinstance(table, BettingTable) and chips is not None:
            table.set_chips(chips)
