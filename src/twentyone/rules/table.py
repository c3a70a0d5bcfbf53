"""What every table offers, and the checks that all of them make before changing anything."""

from decimal import Decimal
from typing import Any, Protocol, runtime_checkable

from twentyone.rules.house_rules import Choice as Choice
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


def check_move(view: View, action: Action) -> None:
    if action not in view.actions:
        instead = f"choose {' or '.join(view.actions)}" if view.actions else "no hand is in play"
        raise IllegalAction(f"You can't {action} now: {instead}.")


def check_round_is_over(view: View) -> None:
    if view.actions:
        raise IllegalAction(f"Finish this hand first: choose {' or '.join(view.actions)}.")
