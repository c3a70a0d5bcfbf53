"""How long the coach takes at Blackjack. Exits with 1 if a target is missed.

Run: .venv/bin/python benchmarks/odds.py
"""

import statistics
import sys
import time
from collections.abc import Callable, Iterator

from reporting import check, exit_code

from twentyone import Action, Blackjack, View
from twentyone.odds import advise, chart
from twentyone.rules.blackjack_rules import BlackjackRules

ROUNDS = 2000
SEED = 21
MEDIAN_MS, WORST_MS, CHART_MS = 2, 100, 1500
HARDEST = "2 2 2"
"""Twos against a two: the most hands to value, and the most ways for the dealer to play."""


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def decisions() -> Iterator[View]:
    """The playing decisions of a seeded run, at every depth of a six-deck shoe."""
    yield Blackjack(seed=SEED, cards=HARDEST).deal()
    table = Blackjack(seed=SEED, chips=1_000_000)
    for _ in range(ROUNDS):
        view = table.deal()
        while view.actions:
            if Action.INSURE not in view.actions:
                yield view
            view = table.act(chart(view.rules).move(view))


def main() -> int:
    # First, so that it pays for importing NumPy and finds every cache empty.
    cold_chart = milliseconds(chart, BlackjackRules())
    times = [milliseconds(advise, view) for view in decisions()]
    check(f"median of {len(times):,} decisions, ms", statistics.median(times), MEDIAN_MS)
    check("worst decision, ms", max(times), WORST_MS)
    check("whole chart and its value, cold, ms", cold_chart, CHART_MS)
    return exit_code()


if __name__ == "__main__":
    sys.exit(main())
