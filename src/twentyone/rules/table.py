"""What all tables share: their methods, the checks before a move, and being copied."""

from collections.abc import Iterable
from copy import copy
from decimal import Decimal
from typing import Any, Protocol, Self, runtime_checkable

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


class CopiesItsParts:
    """Makes `copy.copy(table)` a separate table, so that a program can try moves out on it."""

    def __copy__(self) -> Self:
        # One level is enough: the lists and decks hold only frozen values, which may be shared.
        twin = object.__new__(type(self))
        vars(twin).update({name: copy(part) for name, part in vars(self).items()})
        return twin


def either(choices: Iterable[str]) -> str:
    """Lists the choices, as in `hit, stay or double`."""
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
