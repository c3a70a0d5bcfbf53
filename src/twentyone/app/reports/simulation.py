"""Strategies played against each other."""

from twentyone.app.ladder import BEST_PLAY, Rung, in_order
from twentyone.app.reports.page import render
from twentyone.app.strategies import Results, best_first, conclusions, rungs_of
from twentyone.odds import chart
from twentyone.rules.view import Rules


def simulation_page(results: Results, rules: Rules, seed: int | None) -> str:
    return render(
        "simulation.html",
        rules,
        rungs=in_order([Rung(BEST_PLAY, chart(rules).value), *rungs_of(results)]),
        results=best_first(results),
        conclusions=conclusions(results, rules),
        seed=seed,
    )
