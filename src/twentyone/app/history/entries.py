"""What goes into the history, and what comes back out of it."""

from datetime import datetime
from typing import NamedTuple

from twentyone.rules.record import RoundRecord

DRILL_TABLE = "counting"


class PlayedRound(NamedTuple):
    time: datetime
    record: RoundRecord


class Answer(NamedTuple):
    """One question of practice, answered."""

    time: float
    """In seconds since 1970."""
    table: str
    """A table's name, or DRILL_TABLE."""
    row: str
    """Of the chart, such as `hard 16`. For a drill, `running count` or `true count`."""
    column: str
    code: str
    """What the chart's cell said then, such as `Rh`. For a drill, the right figure."""
    hand: str
    """Such as `10H 6S`."""
    played: str
    right: bool
    cost: float
    """In bets."""
    fell_back: bool
    """The hand had too many cards for the cell's first choice."""


class Entry(NamedTuple):
    what: PlayedRound | Answer
    cards_known: bool
    """The run has `--seed` or `--cards`, which keeps this out of the lifetime figures."""


class Unavailable(Exception):
    """The file can't be used just now. The message is the cause."""


class Locked(Unavailable):
    """The one cause that is likely to pass by itself."""
