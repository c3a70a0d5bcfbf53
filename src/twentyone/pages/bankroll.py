"""The `bankroll` command's page: the edge at each count, and where the bets lead over time."""

import math
from typing import NamedTuple

from twentyone.pages import bankroll_words
from twentyone.pages.page import render
from twentyone.pages.plots import Axis, Plot, axis, round_up
from twentyone.simulation.bankroll.forecast import AtCount, Forecast
from twentyone.simulation.rounds import Z_95

SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
SHORTEST_VIEW, LONGEST_VIEW = 1_000, 100_000
"""In rounds. Between these, the plot looks as far as the long run."""
STEPS = 60


class EdgeBar(NamedTuple):
    """One bar of the plot of edges, in percent of the bet."""

    true_count: int
    edge: float
    reach: float


def bankroll_page(forecast: Forecast) -> str:
    counts = bankroll_words.common_counts(forecast)
    return render(
        "bankroll.html",
        forecast.rules,
        setting=bankroll_words.setting(forecast),
        answers=bankroll_words.answers(forecast),
        headings=bankroll_words.HEADINGS,
        cells=[bankroll_words.count_cells(row) for row in counts],
        notes=bankroll_words.count_notes(forecast),
        edges=_edges(counts) if counts else None,
        fan=_fan(forecast) if forecast.deviation and math.isfinite(forecast.error) else None,
        bankroll=forecast.bankroll,
    )


def _edges(counts: list[AtCount]) -> tuple[Plot, list[EdgeBar]]:
    bars = [EdgeBar(row.true_count, 100 * row.mean, 100 * Z_95 * row.error) for row in counts]
    across = Axis(bars[0].true_count - 0.5, bars[-1].true_count + 0.5, ticks=[])
    up = axis(bar.edge + side * bar.reach for bar in bars for side in (-1, 0, 1))
    return Plot(across, up), bars


def _fan(forecast: Forecast) -> tuple[Plot, list[dict[float, float]]]:
    """For each of the `SHARES`, the units won after each number of rounds."""
    across = axis([round_up(min(max(forecast.long_run, SHORTEST_VIEW), LONGEST_VIEW))], 5)
    # The steps are short at first, where the lines bend most.
    steps = (across.high * (step / STEPS) ** 2 for step in range(STEPS + 1))
    moments = sorted({*steps, *across.ticks})
    lines = [{at: forecast.percentile(share, round(at)) for at in moments} for share in SHARES]
    return Plot(across, axis(won for line in lines for won in line.values())), lines
