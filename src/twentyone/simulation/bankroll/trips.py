"""How one visit to the table may end.

A long visit is close to the random walk of `forecast.py`. A short one isn't, since its big bets
come together in one or two good shoes, so we play many such visits and look.
"""

from itertools import count

import numpy as np

from twentyone.simulation.bankroll.forecast import Forecast, Trip
from twentyone.simulation.bankroll.run import Run

LONGEST_PLAYED = 2000
MOST_VISITS, MOST_ROUNDS = 20_000, 6_000_000
SHARES = (0.05, 0.5, 0.95)


def trip(run: Run, forecast: Forecast, rounds: int) -> Trip:
    """A visit of so many rounds, at the forecast's bets and with its bankroll."""
    bankroll = forecast.bankroll
    if rounds > LONGEST_PLAYED:
        low, middle, high = (forecast.percentile(share, rounds) for share in SHARES)
        ruin = None if bankroll is None else 1 - forecast.chance_above(-bankroll, rounds)
        return Trip(rounds, low, middle, high, ruin)

    run, lowest, last = run._replace(spread=forecast.spread), [], []
    for batch in count():
        won = run.winnings(batch)
        so_far = won[: len(won) // rounds * rounds].reshape(-1, rounds).cumsum(axis=1)
        lowest += so_far.min(axis=1).tolist()
        last += so_far[:, -1].tolist()
        if len(last) >= min(MOST_VISITS, MOST_ROUNDS // rounds):
            break
    all_lost = -(bankroll or np.inf)
    broke = np.array(lowest) <= all_lost
    low, middle, high = np.quantile(np.where(broke, all_lost, last), SHARES).round(2).tolist()
    return Trip(rounds, low, middle, high, None if bankroll is None else float(broke.mean()))
