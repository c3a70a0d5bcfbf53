"""The results of a run, in betting units, and what they mean for a bankroll.

We treat a bankroll as a random walk: each round adds the run's mean, and some luck.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.simulation.bankroll.betting import Spread

FAR_TAIL = 30
"""Beyond this many deviations, the chance is too small for a float."""


class AtCount(NamedTuple):
    """The rounds that began at one true count."""

    true_count: int
    bet: float
    share: float
    mean: float
    """What a round wins for each unit bet."""
    error: float


class Trip(NamedTuple):
    """The units won in a visit of so many rounds. Nine in ten end between `low` and `high`."""

    rounds: int
    low: float
    middle: float
    high: float
    ruin: float | None
    """The chance of losing the whole bankroll on the way, if there is one."""


@dataclass(frozen=True)
class Forecast:
    rules: BlackjackRules
    spread: Spread
    insure_from: float | None
    bankroll: float | None
    rounds: int
    mean: float
    """What a round wins."""
    error: float
    """One standard error of the mean, taken across shoes. Infinite for a single shoe."""
    deviation: float
    """How widely one round's result swings."""
    average_bet: float
    counts: tuple[AtCount, ...]
    """Every count that came up, lowest first."""
    plays_indices: bool = False
    is_suggested: bool = False
    """Whether we chose the spread."""
    trip: Trip | None = None

    @property
    def long_run(self) -> float:
        """The rounds after which the expected result is as large as one deviation of luck."""
        return (self.deviation / self.mean) ** 2 if self.mean else math.inf

    @property
    def risk_of_ruin(self) -> float | None:
        """The chance of ever losing the whole bankroll, in play without end."""
        if self.bankroll is None:
            return None
        return risk_of_ruin(self.bankroll, self.mean, self.deviation)

    def chance_above(self, units: float, rounds: int) -> float:
        """The chance of being more than `units` ahead after so many rounds, and never ruined."""
        drift, swing = self.mean * rounds, self.deviation * math.sqrt(rounds)
        if not swing:
            return float(drift > units)
        chance = _tail((units - drift) / swing)
        if self.bankroll is None:
            return chance
        # Take off the players who went broke on the way. Mirrored at zero, each of their
        # walks is one that started as far below zero, and those are easy to count.
        mirrored = (units + 2 * self.bankroll - drift) / swing
        weight = -2 * self.mean * self.bankroll / self.deviation**2
        return max(chance - math.exp(weight + _log_tail(mirrored)), 0)

    def percentile(self, share: float, rounds: int) -> float:
        """The result after so many rounds that this share of players don't beat."""
        drift, reach = self.mean * rounds, FAR_TAIL * self.deviation * math.sqrt(rounds)
        low, high = drift - reach, drift + reach
        if self.bankroll is not None:
            low, high = -self.bankroll, max(high, -self.bankroll)
        for _ in range(60):
            middle = (low + high) / 2
            if self.chance_above(middle, rounds) > 1 - share:
                low = middle
            else:
                high = middle
        return low


def risk_of_ruin(bankroll: float, mean: float, deviation: float) -> float:
    if not deviation:
        return float(mean < 0)
    return math.exp(-2 * mean * bankroll / deviation**2) if mean > 0 else 1.0


def _tail(deviations: float) -> float:
    return math.erfc(deviations / math.sqrt(2)) / 2


def _log_tail(deviations: float) -> float:
    if deviations < FAR_TAIL:
        return math.log(_tail(deviations))
    return -(deviations**2) / 2 - math.log(deviations * math.sqrt(math.tau))
