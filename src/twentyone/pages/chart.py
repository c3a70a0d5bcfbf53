"""The strategy chart, on one sheet of paper."""

from pathlib import Path

from twentyone.app.coach import chart_words
from twentyone.odds import chart
from twentyone.pages.page import render, save_page
from twentyone.rules.view import Rules


def chart_page(rules: Rules) -> str:
    best = chart(rules)
    return render(
        "chart.html",
        rules,
        chart=best,
        axes=chart_words.axes(rules),
        codes=chart_words.codes_in(best),
        game_value=chart_words.game_value(rules, best),
    )


def save_chart_page(rules: Rules, path: Path) -> None:
    """Raises OSError."""
    save_page(path, chart_page(rules))
