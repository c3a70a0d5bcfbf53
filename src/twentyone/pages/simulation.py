"""The page that compares simulated strategies."""

from twentyone.classroom.ladder import BEST_PLAY, Rung, in_order
from twentyone.classroom.strategies import Results, best_first, conclusions, rungs_of
from twentyone.odds import chart
from twentyone.pages.page import render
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
