"""What every table offers, and the checks that all of them make before changing anything."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, Protocol, runtime_checkable

from twentyone.rules.view import Action, IllegalAction, View

Choice = str | int | bool
Choices = Mapping[str, tuple[Choice, ...]]
"""The values that each house rule may take."""


class Table(Protocol):
    rules: Any
    """The house rules of the next round. A round in play keeps those it was dealt under."""

    @property
    def view(self) -> View: ...

    def deal(self) -> View: ...

    def act(self, action: Action) -> View: ...

    def new_game(self) -> View: ...


@runtime_checkable
class BettingTable(Table, Protocol):
    def deal(self, bet: int = ...) -> View: ...

    def set_chips(self, chips: Decimal) -> View: ...


def check_choices(rules: object, choices: Choices) -> None:
    for name, allowed in choices.items():
        value = getattr(rules, name)
        # True == 1 in Python, so equality alone would let `decks=True` through.
        if value not in allowed or type(value) is not type(allowed[0]):
            listed = ", ".join(map(repr, allowed))
            raise ValueError(f"{name} must be one of {listed}, not {value!r}")


def check_move(view: View, action: Action) -> None:
    if action not in view.actions:
        instead = f"choose {' or '.join(view.actions)}" if view.actions else "no hand is in play"
        raise IllegalAction(f"You can't {action} now: {instead}.")


def check_round_is_over(view: View) -> None:
    if view.actions:
        raise IllegalAction(f"Finish this hand first: choose {' or '.join(view.actions)}.")
