"""What every table offers, and the checks that all of them make before changing anything."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any, Protocol, runtime_checkable

from twentyone.rules.view import Action, IllegalAction, View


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

    def set_chips(self, chips: int | Decimal | str) -> View: ...


def either(choices: Iterable[str]) -> str:
    """Such as `hit, stay or double`."""
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def check_move(view: View, action: Action) -> None:
    if not view.actions:
        raise IllegalAction(f"You can't {action} now: no hand is in play.")
    if action not in view.actions:
        raise IllegalAction(f"You can't {action} now: choose {either(view.actions)}.")


def check_round_is_over(view: View) -> None:
    if view.actions:
        raise IllegalAction(f"Finish this hand first: choose {either(view.actions)}.")
