"""Works out where each number goes on a plot. The templates do the drawing."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # or every report would wait for the code that marks a class
    from twentyone.classroom.ranking import RankingRow


class Axis(NamedTuple):
    low: float
    high: float
    ticks: list[float]
    """Round numbers between the ends, evenly spaced."""
    places: int = 0
    """How many decimals tell the ticks apart."""

    def at(self, value: float) -> float:
        """Where a value lies along the axis, from 0 to 100. A value past an end stops there."""
        share = (value - self.low) / (self.high - self.low)
        return round(100 * min(max(share, 0), 1), 2)


def round_up(amount: float) -> float:
    """The next round number, out of ... 0.1, 0.2, 0.5, 1, 2, 5, 10, 20 ..."""
    power = 10.0 ** math.floor(math.log10(amount))
    return next(times * power for times in (1, 2, 5, 10) if times * power >= amount)


def axis(values: Iterable[float], most_steps: int = 6) -> Axis:
    """The shortest axis that holds zero and all the finite values."""
    held = [0.0, *filter(math.isfinite, values)]
    low, high = min(held), max(held)
    if low == high:
        low, high = -1, 1
    step = round_up((high - low) / most_steps)
    numbers = range(math.ceil(low / step), math.floor(high / step) + 1)
    places = max(0, -math.floor(math.log10(step)))
    return Axis(low, high, [number * step for number in numbers], places)


def ranking_axis(rows: Iterable["RankingRow"]) -> Axis:
    return axis(end for row in rows for end in (row.value, *(row.interval or ())))


class Plot(NamedTuple):
    """A picture with two axes. It turns values into pixels, counted from the top left."""

    across: Axis
    up: Axis
    width: int = 570
    height: int = 150

    def x(self, value: float) -> float:
        return round(self.width * self.across.at(value) / 100, 1)

    def y(self, value: float) -> float:
        return round(self.height * (1 - self.up.at(value) / 100), 1)

    def points(self, pairs: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{self.x(across)},{self.y(up)}" for across, up in pairs)
