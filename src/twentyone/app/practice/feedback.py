"""What every kind of sitting gives back: a verdict on each answer, and a summary at the end."""

from dataclasses import dataclass
from typing import NamedTuple

from twentyone.app.coach.marks import NOT_QUITE, RIGHT
from twentyone.app.numbers import percent
from twentyone.app.words import spoken
from twentyone.rules.view import Action

NO_QUESTION = "There is no question to answer now."
MISSED = "Not quite: better to {move}"
TO_REMEMBER = "To remember"
NO_ANSWERS = "No questions answered."


class Feedback(NamedTuple):
    right: bool
    lesson: str
    """The one line to take away."""
    reasons: tuple[str, ...] = ()
    move: Action | None = None
    """The right answer, if it is a move."""
    given: str = ""
    """The player's own count, in a sentence."""

    @property
    def headline(self) -> str:
        return RIGHT if self.right else NOT_QUITE

    @property
    def opening(self) -> str:
        return spoken([self.headline, self.lesson])

    @property
    def in_short(self) -> str:
        """The headline, with the move that was missed."""
        return MISSED.format(move=self.move) if self.move and not self.right else self.headline

    @property
    def detail(self) -> str:
        """The line under the headline."""
        return self.lesson if self.right else spoken([self.lesson, self.given])

    @property
    def sentences(self) -> list[str]:
        return [self.opening, *self.reasons]


class SittingSummary(NamedTuple):
    headline: str
    lines: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    """Those behind the costliest misses."""

    @property
    def sentences(self) -> list[str]:
        return [self.headline, *self.lines, *([TO_REMEMBER, *self.rules] if self.rules else [])]


@dataclass
class Scorecard:
    length: int | None
    answered: int = 0
    right: int = 0

    @property
    def left(self) -> int | None:
        return None if self.length is None else self.length - self.answered

    @property
    def question(self) -> str:
        """The title of the one that is to be answered next."""
        number = self.answered + 1
        return f"Question {number:,} of {self.length:,}" if self.length else f"Question {number:,}"

    @property
    def so_far(self) -> str:
        return f"{self.right:,} of {self.answered:,} right" if self.answered else ""

    @property
    def result(self) -> str:
        if not self.answered:
            return NO_ANSWERS
        share = percent(self.right / self.answered)
        return f"You got {self.right:,} of {self.answered:,} right ({share})."

    def add(self, right: bool) -> None:
        self.answered += 1
        self.right += right
