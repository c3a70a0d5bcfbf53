"""Suggests bets for a bankroll. One run's figures at each count are enough to value any bets.

Kelly's rule makes a bankroll grow fastest: bet bankroll × edge / variance. But a small bankroll
then bets too little at good counts to pay for the lowest bets, which it must place at bad ones.
So we also try the bets of larger bankrolls, and keep those that are least likely to lose this one.
"""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np

from twentyone.simulation.bankroll.betting import Spread
from twentyone.simulation.bankroll.forecast import AtCount, Forecast
from twentyone.simulation.bankroll.tally import COUNTS, Sums, Tally

COMMON_COUNTS = range(-2, 11)
LARGER_BANKROLLS = [1.1**step for step in range(100)]
"""As multiples of the real one."""


def with_suggested_bets(flat: Forecast, tally: Tally, lowest: float, highest: float) -> Forecast:
    """`flat` and `tally` are of a run that always bet 1."""
    assert flat.bankroll is not None
    variance = flat.deviation**2 or 1
    shares = {count: edge / variance for count, edge in _edges(flat.counts).items()}
    spreads = (
        _spread(shares, flat.bankroll * times, lowest, highest) for times in LARGER_BANKROLLS
    )
    tried = (_at_bets(flat, tally, spread) for spread in spreads)
    # The risk of ruin falls as this rises, and unlike the risk it can tell two losing ways apart.
    return max(tried, key=lambda each: each.mean / (each.deviation**2 or math.inf))


def _edges(counts: tuple[AtCount, ...]) -> dict[int, float]:
    """From a straight line through the run's own, since those of rare counts are mostly luck."""
    common = [
        (row.true_count, row.mean, row.share) for row in counts if row.true_count in COMMON_COUNTS
    ]
    if len(common) < 2:
        return dict.fromkeys(COMMON_COUNTS, 0)
    true_counts, means, shares = np.array(common).T
    slope, at_zero = np.polyfit(true_counts, means, deg=1, w=np.sqrt(shares)).tolist()
    return {count: at_zero + max(slope, 0) * count for count in COMMON_COUNTS}


def _spread(shares: dict[int, float], bankroll: float, lowest: float, highest: float) -> Spread:
    """Bets these shares of the bankroll, in multiples of the lowest bet, to be easy to remember."""
    step = lowest or highest / 10
    bets = [
        (count, min(max(round(step * round(bankroll * share / step), 2), lowest), highest))
        for count, share in shares.items()
    ]
    rises = pairwise([(COMMON_COUNTS.start - 1, lowest), *bets])
    return Spread(lowest, {count: bet for (_, before), (count, bet) in rises if bet != before})


def _at_bets(flat: Forecast, tally: Tally, spread: Spread) -> Forecast:
    bets = np.array([spread.bet_at(count) for count in COUNTS])
    mean = math.fsum(bets * Sums(*tally.by_count.T).won) / tally.rounds
    deviation = tally.deviation(bets, mean)
    return replace(
        flat,
        spread=spread,
        is_suggested=True,
        mean=mean,
        error=flat.error * deviation / flat.deviation
        if deviation and flat.deviation
        else flat.error,
        deviation=deviation,
        average_bet=tally.average_bet(bets),
        counts=tuple(tally.at_each_count(spread)),
    )
