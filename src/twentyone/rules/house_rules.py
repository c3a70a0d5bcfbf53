"""Each house rule is declared once, as a field. Its flag, setting and menu row come from it."""

from collections.abc import Mapping
from dataclasses import field, fields
from typing import Any, NamedTuple

Choice = str | int | bool
MOST_LISTED = 10


class HouseRule(NamedTuple):
    name: str
    """The keyword, and the key in the settings file."""
    label: str
    explanation: str
    choices: Mapping[Choice, str]
    """Each value, with how it reads in a menu."""

    @property
    def flag(self) -> str:
        return self.name.replace("_", "-")

    @property
    def span(self) -> range | None:
        """The values as a range, where they are too many whole numbers to list."""
        numbers = [choice for choice in self.choices if isinstance(choice, int)]
        return range(min(numbers), max(numbers) + 1) if len(numbers) > MOST_LISTED else None


def house_rule(default: Choice, label: str, explanation: str, choices: Mapping[Any, str]) -> Any:
    wording = {"label": label, "explanation": explanation, "choices": choices}
    return field(default=default, metadata=wording)


def house_rules_of(rulebook: Any) -> tuple[HouseRule, ...]:
    return tuple(HouseRule(rule.name, **rule.metadata) for rule in fields(rulebook))


def check_choices(rules: Any) -> None:
    """Raises ValueError for a value that isn't a choice. A NumPy integer becomes a plain one."""
    for rule in house_rules_of(rules):
        value = getattr(rules, rule.name)
        # True == 1 in Python, so equality alone would let `decks=True` through.
        same = [choice for choice in rule.choices if str(choice) == str(value) and choice == value]
        if not same and (span := rule.span):
            allowed = f"from {span[0]} to {span[-1]}"
            raise ValueError(f"{rule.name} must be a whole number {allowed}, not {value!r}")
        if not same:
            listed = ", ".join(map(repr, rule.choices))
            raise ValueError(f"{rule.name} must be one of {listed}, not {value!r}")
        object.__setattr__(rules, rule.name, same[0])
