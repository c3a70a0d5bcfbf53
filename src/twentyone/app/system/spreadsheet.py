"""Writes every CSV of the game, so that a spreadsheet never runs its text as a formula."""

import csv
from collections.abc import Iterable
from typing import TextIO

FORMULA_STARTS = ("=", "+", "-", "@")


def write_csv(file: TextIO, rows: Iterable[Iterable[object]]) -> None:
    """Pass numbers as numbers: -1 is written as it is, but "-1" is guarded as text."""
    csv.writer(file, lineterminator="\n").writerows(map(safe_cell, row) for row in rows)


def safe_cell(value: object) -> object:
    """Text that is safe in a cell. Without an apostrophe, `=1+1` would run as a formula."""
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS):
        return f"'{value}"
    return value
