"""The words that go with a strategy chart."""

from collections.abc import Mapping
from itertools import groupby

from twentyone.app.numbers import signed
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.odds import Chart
from twentyone.odds.columns import CODES
from twentyone.rules.view import Rules

Square = tuple[str, str]
"""A place in the chart: the name of its row, and of its column."""
MEANINGS = {
    code: f"{moves[0]}, or {moves[1]} if you can't" if moves[1:] else str(moves[0])
    for moves, code in CODES.items()
}
TITLE, BEST_MOVES, WHAT_I_KNOW, SAVE = "Chart", "Best moves", "What I know", "Save as a page…"
SAVED = "Saved {path}. Open it in a browser to print it."
NOT_SAVED = "Can't write {path}: {cause}."
SOFT = "A soft hand has an ace worth 11. A hard hand doesn't."
GAME_VALUE = "With the best moves, you average {amount} {units} for every 100 {stakes}."


def codes_in(chart: Chart) -> dict[str, str]:
    """Each code that this chart uses, with its meaning."""
    used = {code for row in chart.rows.values() for code in row.values()}
    return {code: meaning for code, meaning in MEANINGS.items() if code in used}


def legend(chart: Chart) -> str:
    return " ".join(f"{code}: {meaning}." for code, meaning in codes_in(chart).items())


def axes(rules: Rules) -> str:
    opponent = spec_of(rules).opponent_noun
    return f"Find your hand on the left, and the {opponent}'s card along the top."


def game_value(rules: Rules, chart: Chart) -> str:
    spec, amount = spec_of(rules), signed(100 * chart.value)
    return GAME_VALUE.format(amount=amount, units=spec.unit.many, stakes=spec.stakes)


def notes(rules: Rules, chart: Chart) -> str:
    """What stands below the chart: how to read it, and what following it is worth."""
    return spoken([axes(rules), SOFT if chart.groups[1:] else "", game_value(rules, chart)])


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
