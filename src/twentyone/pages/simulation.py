"""The page that compares simulated strategies."""

from twentyone.classroom.comparing import NamedResults, best_first, conclusions, ranking_rows
from twentyone.classroom.ranking import BEST_PLAY, RankingRow, in_order
from twentyone.odds import chart
from twentyone.pages.page import render
from twentyone.rules.view import Rules


def simulation_page(results: NamedResults, rules: Rules, seed: int | None) -> str:
    return render(
        "simulation.html",
        rules,
        rows=in_order([RankingRow(BEST_PLAY, chart(rules).value), *ranking_rows(results)]),
        results=best_first(results),
        conclusions=conclusions(results, rules),
        seed=seed,
    )
