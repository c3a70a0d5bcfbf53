"""The words that go with a strategy chart."""

from itertools import groupby

from twentyone.app.numbers import signed
from twentyone.app.tables import spec_of
from twentyone.odds import Chart
from twentyone.odds.columns import CODES
from twentyone.rules.view import Rules

MEANINGS = {code: ", else ".join(moves) for moves, code in CODES.items()}


def codes_in(chart: Chart) -> dict[str, str]:
    used = {code for row in chart.rows.values() for code in row.values()}
    return {code: meaning for code, meaning in MEANINGS.items() if code in used}


def legend(chart: Chart) -> str:
    return " ".join(f"{code}: {meaning}." for code, meaning in codes_in(chart).items())


def axes(rules: Rules) -> str:
    return f"Your hand down the side, the {spec_of(rules).opponent_noun}'s card along the top."


def game_value(rules: Rules, chart: Chart) -> str:
    spec, amount = spec_of(rules), signed(100 * chart.value)
    return f"Best play averages {amount} {spec.unit.many} for every 100 {spec.stakes}."


def marked(chart: Chart, cell: tuple[str, str]) -> str:
    row, column = cell
    return f"Your hand is {row} against {column}: {MEANINGS[chart.rows[row][column]]}."


def in_words(chart: Chart) -> str:
    """The whole grid, for someone who can't see it."""
    sentences = []
    for name, row in chart.rows.items():
        runs = []
        for code, same in groupby(row, key=row.__getitem__):
            first, *more = same
            cards = f"{first} to {more[-1]}" if more else first
            runs.append(f"{MEANINGS[code]} against {cards}")
        sentences.append(f"{name.capitalize()}: {'; '.join(runs)}.")
    return " ".join(sentences)
