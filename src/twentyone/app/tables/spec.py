"""What the front ends need to know of a table, so that they never ask which one it is."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from twentyone.rules.table import Choice, Table
from twentyone.rules.view import Hand, View

Page = list[tuple[str, str]]
"""A help page: headings, each with its paragraph."""


class HouseRule(NamedTuple):
    name: str
    """The flag, the keyword and the key in the settings file."""
    label: str
    explanation: str
    choices: Mapping[Choice, str]
    """Each value, with how it reads in a menu."""


class TableSpec(NamedTuple):
    name: str
    title: str
    opponent: str
    unit: str
    """What results are counted in."""
    stakes: str
    """What an average result is measured against."""
    build: Callable[..., Table]
    rules: type[Any]
    house_rules: tuple[HouseRule, ...]
    felt: Callable[[Any], tuple[str, str]]
    """The two lines printed on the felt, for given rules."""
    page: Callable[[Any], Page]
    reason: Callable[[View], str]
    """Why a settled round ended as it did."""


def showdown(you: Hand, other: Hand, opponent: str) -> str:
    """Two finished hands, compared. At every table, going over 21 is the first thing to say."""
    if you.bust:
        return f"You went over 21 with {you.total}"
    if other.bust:
        return f"{opponent} went over 21 with {other.total}"
    low, high = sorted((you.total, other.total))
    return f"Both have {low}" if low == high else f"{high} beats {low}"
