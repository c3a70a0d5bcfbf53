"""Running totals of the rounds played. Batches add up, so no round has to be kept."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from twentyone.simulation.bankroll.betting import HIGHEST_COUNT, Spread
from twentyone.simulation.bankroll.forecast import AtCount
from twentyone.simulation.bankroll.lookups import Floats, Numbers
from twentyone.simulation.bankroll.shoes import Played

COUNTS = range(-HIGHEST_COUNT, HIGHEST_COUNT + 1)
FEW_SHOES = 20
"""A count seen in fewer shoes takes its error from the swing of all rounds, not its own."""


class Sums(NamedTuple):
    """Totals over shoes, each of which won some amount in some number of rounds."""

    shoes: float
    rounds: float
    won: float
    rounds_squared: float
    won_squared: float
    won_by_rounds: float

    @property
    def mean(self) -> float:
        return self.won / self.rounds

    @property
    def error(self) -> float:
        """The mean's standard error. It compares whole shoes, whose rounds aren't independent."""
        if self.shoes < 2:
            return math.inf
        # The sum of (won - mean × rounds)², multiplied out.
        mean = self.mean
        strays = self.won_squared - 2 * mean * self.won_by_rounds + mean**2 * self.rounds_squared
        return math.sqrt(max(strays, 0) * self.shoes / (self.shoes - 1)) / self.rounds


@dataclass(frozen=True)
class Tally:
    in_units: Floats
    """The `Sums` of all rounds, at the bets that were placed."""
    by_count: Floats
    """[count, sum]: the `Sums` of the rounds at each of `COUNTS`, at a bet of 1."""
    squares: Floats
    """[count]: the sum of each round's result squared, at a bet of 1."""

    @property
    def whole(self) -> Sums:
        return Sums(*self.in_units.tolist())

    @property
    def rounds(self) -> int:
        return int(self.whole.rounds)

    def average_bet(self, bets: Floats) -> float:
        return math.fsum(bets * Sums(*self.by_count.T).rounds) / self.rounds

    def deviation(self, bets: Floats, mean: float) -> float:
        mean_square = math.fsum(bets**2 * self.squares) / self.rounds
        return math.sqrt(max(mean_square - mean**2, 0))

    def at_each_count(self, spread: Spread) -> Iterator[AtCount]:
        usual_square = math.fsum(self.squares) / self.rounds
        for count, sums in zip(COUNTS, map(Sums._make, self.by_count.tolist()), strict=True):
            if not sums.rounds:
                continue
            error = sums.error
            if sums.shoes < FEW_SHOES and self.whole.shoes > 1:
                error = math.sqrt(usual_square / sums.rounds)
            yield AtCount(count, spread.bet_at(count), sums.rounds / self.rounds, sums.mean, error)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.in_units + other.in_units,
            self.by_count + other.by_count,
            self.squares + other.squares,
        )


def tally(played: Played, bets: Floats) -> Tally:
    """The totals of these rounds. `bets` has a bet for each of `COUNTS`."""
    shoes, place = played.shoes, played.true_count - COUNTS.start
    seen = slice(place.min(), place.max() + 1)
    shape = (shoes.max() + 1, seen.stop - seen.start)
    cells = shoes * shape[1] + (place - seen.start)
    rounds, won = _add_up(cells, None, shape), _add_up(cells, played.net, shape)

    by_count = np.zeros((len(COUNTS), len(Sums._fields)))
    by_count[seen] = _sums(rounds, won)
    in_units = _sums(rounds.sum(axis=1), np.einsum("sc,c->s", won, bets[seen]))
    return Tally(in_units, by_count, _add_up(place, played.net**2, (len(COUNTS),)))


def _add_up(cells: Numbers, amounts: Floats | None, shape: tuple[int, ...]) -> Floats:
    """Adds each amount to its cell. With no amounts, it counts how often each cell is named."""
    return np.asarray(np.bincount(cells, amounts, math.prod(shape)), float).reshape(shape)


def _sums(rounds: Floats, won: Floats) -> Floats:
    """The fields of `Sums`, over the first axis."""
    products = [(rounds, rounds), (won, won), (won, rounds)]
    sums = [np.count_nonzero(rounds, axis=0), rounds.sum(axis=0), won.sum(axis=0)]
    return np.stack(sums + [np.einsum("s...,s...->...", *pair) for pair in products], axis=-1)
