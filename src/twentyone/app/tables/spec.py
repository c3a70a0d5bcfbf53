"""TableSpec: a table's name, its rules and its words."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from twentyone.app.numbers import Unit
from twentyone.rules.house_rules import HouseRule, house_rules_of
from twentyone.rules.presets import Preset
from twentyone.rules.table import Table
from twentyone.rules.view import Hand, View

Page = list[tuple[str, str]]
"""A help page: headings, each with its paragraph."""
Felt = tuple[tuple[str, ...], tuple[str, ...]]
"""The phrases printed on the felt: the main rules, and the small print."""


class TableSpec(NamedTuple):
    """All that a front end needs to know of a table, so that it never asks which one it is."""

    name: str
    title: str
    aim: str
    """The first line on the felt."""
    opponent: str
    opponent_noun: str
    """The same, for the middle of a sentence."""
    unit: Unit
    """What results are counted in."""
    stakes: str
    """What an average is given for 100 of: hands, or chips bet."""
    build: Callable[..., Table]
    rules: type[Any]
    felt: Callable[[Any], Felt]
    in_brief: Callable[[Any], list[str]]
    """The house rules as a few short phrases, for a report."""
    page: Callable[[Any], Page]
    reason: Callable[[View], str]
    """Why a settled round ended as it did."""
    presets: Mapping[str, Preset] = {}
    """Whole sets of house rules, by name."""
    overruled: Callable[[Any], Mapping[str, str]] = lambda rules: {}
    """The house rules that do nothing under the others, each with the reason."""

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        return house_rules_of(self.rules)

    def in_force(self, rules: Any) -> dict[str, str]:
        """Each house rule's label and wording. One that the others overrule reads as off."""
        values = vars(rules) | dict.fromkeys(self.overruled(rules), False)
        return {rule.label: rule.choices[values[rule.name]] for rule in self.house_rules}


def showdown(you: Hand, other: Hand, opponent: str) -> str:
    """Compares two finished hands in a sentence. Going over 21 is always said first."""
    if you.bust:
        return f"You went over 21 with {you.total}"
    if other.bust:
        return f"{opponent} went over 21 with {other.total}"
    low, high = sorted((you.total, other.total))
    return f"Both have {low}" if low == high else f"{high} beats {low}"
