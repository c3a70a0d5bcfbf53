"""Strategies in order of their values, as the terminal and the pages list them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from twentyone.app.numbers import signed

BEST_PLAY = "best play"


class Rung(NamedTuple):
    name: str
    value: float
    interval: tuple[float, float] | None = None
    """None if the value is exact."""
    rank: int | None = None
    """None for a yardstick, which is only there for scale."""

    @property
    def certainty(self) -> str:
        if not self.interval:
            return "exact"
        low, high = self.interval
        return "unknown" if math.isinf(low) else f"{signed(low, 4)} to {signed(high, 4)}"


def ranks_of(values: Sequence[float]) -> list[int]:
    """Equal values share a rank: 1, 2, 2, 4."""
    in_order = sorted(values, reverse=True)
    return [in_order.index(value) + 1 for value in values]


def in_order(rungs: Iterable[Rung]) -> list[Rung]:
    """The best first. Those that differ only by rounding stay as they came."""
    return sorted(rungs, key=lambda rung: -round(rung.value, 12))
