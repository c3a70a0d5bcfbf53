"""The strategy chart, on one sheet of paper. Any index plays are listed on a second."""

from collections.abc import Sequence
from pathlib import Path

from twentyone.app.coach import chart_words, index_words
from twentyone.odds import chart
from twentyone.odds.indices import IndexPlay
from twentyone.pages.page import render, save_page
from twentyone.rules.view import Rules


def chart_page(rules: Rules, plays: Sequence[IndexPlay] = ()) -> str:
    best = chart(rules)
    return render(
        "chart.html",
        rules,
        chart=best,
        axes=chart_words.axes(rules),
        codes=chart_words.codes_in(best),
        game_value=chart_words.game_value(rules, best),
        index_words=index_words,
        plays=plays,
    )


def save_chart_page(rules: Rules, path: Path, plays: Sequence[IndexPlay] = ()) -> None:
    """Saves the chart as a page to print. Raises OSError if it can't."""
    save_page(path, chart_page(rules, plays))
