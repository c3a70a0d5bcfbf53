"""What passes between the page and Python, as JSON. The page's side of it is in messages.ts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from web.bridge.html import Html

Handlers = dict[str, Callable[[str], object]]
"""What to do for each name of a Press. The function is given the Press's value."""
Keys = dict[str, tuple[str, str]]
"""The name and value of the Press that each key makes."""


class Press(NamedTuple):
    """Something that the player did, or else news from the page, such as a timer's end."""

    name: str
    value: str = ""
    by_player: bool = True
    turn: int = 0
    """Which Turn was on the table..."""
    elapsed: float = 0
    """...and for how many milliseconds it had been there."""
    prefers_motion: bool = True


@dataclass
class Frame:
    """One change to the page, which then stands for `ms` milliseconds."""

    parts: dict[str, Html] = field(default_factory=dict)
    """By the id of the element that each fills."""
    ms: int = 0
    sounds: Iterable[str] = ()
    say: str = ""
    focus: str = ""


@dataclass
class Reply:
    turn: int = 0
    frames: list[Frame] = field(default_factory=list)
    look: dict[str, str] = field(default_factory=dict)
    keys: Keys = field(default_factory=dict)
    timers: dict[str, float] = field(default_factory=dict)
    """Presses for the page to make by itself, so many milliseconds after the last frame."""
    errands: list[tuple[str, str, str]] = field(default_factory=list)
    """What only the page can do, such as saving a file. They are in page/errands.ts."""
