"""Sums of rounds that can be added up in any number of parts, and the figures that they give."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from twentyone.simulation.bankroll.betting import HIGHEST_COUNT
from twentyone.simulation.bankroll.lookups import Floats
from twentyone.simulation.bankroll.shoes import Played

COUNTS = range(-HIGHEST_COUNT, HIGHEST_COUNT + 1)


class Sums(NamedTuple):
    """Over shoes, each of which won some amount in some number of rounds."""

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
        """Rounds of one shoe aren't independent, so this goes by how far whole shoes stray."""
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
    squares: float
    """The sum of each round's result squared, in units."""

    @property
    def rounds(self) -> int:
        return int(Sums(*self.in_units).rounds)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.in_units + other.in_units,
            self.by_count + other.by_count,
            self.squares + other.squares,
        )


def tally(played: Played, bets: Floats) -> Tally:
    """`bets` has one for each of `COUNTS`."""
    shoes, place = played.shoes, played.true_count - COUNTS.start
    seen = slice(place.min(), place.max() + 1)
    shape = (shoes.max() + 1, seen.stop - seen.start)
    cells = shoes * shape[1] + (place - seen.start)
    rounds = np.bincount(cells, minlength=math.prod(shape)).reshape(shape).astype(float)
    won = np.bincount(cells, played.net, minlength=math.prod(shape)).reshape(shape)

    by_count = np.zeros((len(COUNTS), len(Sums._fields)))
    by_count[seen] = _sums(rounds, won)
    in_units = _sums(rounds.sum(axis=1), np.einsum("sc,c->s", won, bets[seen]))
    return Tally(in_units, by_count, float(np.square(played.net * bets[place]).sum()))


def _sums(rounds: Floats, won: Floats) -> Floats:
    """The fields of `Sums`, over the first axis."""
    products = [(rounds, rounds), (won, won), (won, rounds)]
    sums = [np.count_nonzero(rounds, axis=0), rounds.sum(axis=0), won.sum(axis=0)]
    return np.stack(sums + [np.einsum("s...,s...->...", *pair) for pair in products], axis=-1)
