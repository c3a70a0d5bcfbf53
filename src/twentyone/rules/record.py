"""The record of a finished round. The review, the history and practice are built from these."""

from dataclasses import dataclass
from typing import NamedTuple

from twentyone.rules.view import Action, Rules, View


class Move(NamedTuple):
    view: View
    """What the player saw when choosing."""
    action: Action


@dataclass(frozen=True)
class RoundRecord:
    table: str
    moves: tuple[Move, ...]
    last: View
    """The table as the round was settled, or as the player left it."""

    @property
    def rules(self) -> Rules:
        return self.last.rules

    @property
    def bet(self) -> int | None:
        return self.last.bet

    @property
    def abandoned(self) -> bool:
        return not self.last.settled
