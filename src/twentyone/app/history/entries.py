"""What goes into the history, and what comes back out of it."""

from datetime import datetime
from typing import NamedTuple

from twentyone.app.challenge import ChallengeResult
from twentyone.app.match import Match
from twentyone.rules.record import RoundRecord

DRILL_TABLE = "counting"


class Answer(NamedTuple):
    """One question of practice, answered."""

    time: float
    """In seconds since 1970."""
    table: str
    """A table's name, or DRILL_TABLE."""
    row: str
    """Of the chart, such as `hard 16`. For a drill, its name, such as `true count`."""
    column: str
    """For a whole deck, the seconds taken. For an index play, which one."""
    code: str
    """What the chart's cell said then, such as `Rh`. For a drill, the right figure."""
    hand: str
    """Such as `10H 6S`."""
    played: str
    right: bool
    cost: float = 0.0
    """In bets."""
    fell_back: bool = False
    """The hand had too many cards for the cell's first choice."""


Storable = RoundRecord | Answer | Match | ChallengeResult


class Entry(NamedTuple):
    """One thing that waits to be stored."""

    what: Storable
    time: datetime
    cards_known: bool = False
    """From a seed, a stacked deck or a challenge, which keeps it out of the all-time figures."""


class Unavailable(Exception):
    """The file can't be used just now. The message is the cause."""


class Locked(Unavailable):
    """Another program is using the file. This is likely to pass by itself."""
