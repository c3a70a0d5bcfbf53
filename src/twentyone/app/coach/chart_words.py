"""The words that go with a strategy chart."""

from collections.abc import Mapping
from itertools import groupby

from twentyone.app.numbers import signed
from twentyone.app.tables import spec_of
from twentyone.odds import Chart
from twentyone.odds.columns import CODES
from twentyone.rules.view import Rules

Square = tuple[str, str]
"""A place in the chart: the name of its row, and of its column."""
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


def marked(chart: Chart, square: Square) -> str:
    row, column = square
    return f"Your hand is {row} against {column}: {MEANINGS[chart.rows[row][column]]}."


def row_in_words(row: str, by_column: Mapping[str, str]) -> str:
    """Such as `Hard 13: stay against 2 to 6; hit against 7 to A.`"""
    runs = []
    for said, same in groupby(by_column, key=by_column.__getitem__):
        first, *more = same
        runs.append(f"{said} against {first} to {more[-1]}" if more else f"{said} against {first}")
    return f"{row[0].upper()}{row[1:]}: {'; '.join(runs)}."


def in_words(chart: Chart) -> list[str]:
    """Each row of the grid, for someone who can't see it."""
    return [
        row_in_words(row, {up: MEANINGS[code] for up, code in codes.items()})
        for row, codes in chart.rows.items()
    ]
