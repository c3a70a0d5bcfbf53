"""The one value that the table is painted from: its state, and how it should look."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from twentyone.app.screen import Screen, screen_of
from twentyone.app.screen.state import TableState


class Look(NamedTuple):
    """The player's choices of colour and size. Felts and backs are named as in the settings."""

    felt: str = "green"
    back: str = "red"
    four_colours: bool = False
    text_scale: float = 1
    high_contrast: bool = False

    @property
    def corners(self) -> float:
        """How many times larger a card's rank is drawn. Large text leaves the cards smaller."""
        return min(self.text_scale**1.4, 2)


USUAL_LOOK = Look()


@dataclass(frozen=True)
class TableDisplay(TableState):
    look: Look = USUAL_LOOK

    @cached_property
    def screen(self) -> Screen:
        return screen_of(self)
