"""Where figures go on a plot. The templates do the drawing."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from twentyone.app.ladder import Rung


class Axis(NamedTuple):
    ticks: list[float]
    """Round numbers, evenly spaced. The first and the last are the ends."""
    places: int
    """How many decimals tell the ticks apart."""

    def at(self, value: float) -> float:
        """From 0 to 100 along the axis. A value past an end stops there."""
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(100 * min(max(share, 0), 1), 2)


def axis(values: Iterable[float], steps: int = 5) -> Axis:
    """One that holds zero and all finite values, in about so many steps."""
    held = [0.0, *filter(math.isfinite, values)]
    low, high = min(held), max(held)
    least = (high - low) / steps or 1
    power = 10.0 ** math.floor(math.log10(least))
    step = next(times * power for times in (1, 2, 5, 10) if times * power >= least)
    first = math.floor(low / step)
    last = max(math.ceil(high / step), first + 1)
    places = max(0, -math.floor(math.log10(step)))
    return Axis([number * step for number in range(first, last + 1)], places)


def ladder_axis(rungs: Iterable[Rung]) -> Axis:
    return axis(end for rung in rungs for end in (rung.value, *(rung.interval or ())))


class Plot(NamedTuple):
    """Two axes, and the place of a pair of figures in the picture that they frame."""

    across: Axis
    up: Axis
    width: int = 570
    height: int = 190

    def x(self, value: float) -> float:
        return round(self.width * self.across.at(value) / 100, 1)

    def y(self, value: float) -> float:
        return round(self.height * (1 - self.up.at(value) / 100), 1)

    def points(self, pairs: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{self.x(across)},{self.y(up)}" for across, up in pairs)
