"""What every kind of sitting gives back: feedback on each answer, and a summary at the end."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from twentyone.app.coach.marks import NOT_QUITE, RIGHT
from twentyone.app.numbers import percent
from twentyone.app.words import spoken
from twentyone.app.words.moves import MOVES
from twentyone.rules.view import Action

MISSED = "Not quite. Best move: {move}"
TO_REMEMBER = "To remember"
NO_ANSWERS = "No questions answered."
RULES_LISTED = 5


class AnswerFeedback(NamedTuple):
    """What the player is told about one answer."""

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
        if self.right or not self.move:
            return self.headline
        return MISSED.format(move=MOVES[self.move].label)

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
    """The rules behind the costliest misses."""

    @property
    def sentences(self) -> list[str]:
        return [self.headline, *self.lines, *([TO_REMEMBER, *self.rules] if self.rules else [])]


def to_remember(costs: Mapping[str, float]) -> tuple[str, ...]:
    """The costliest rules. One that another repeats, with more added, is left out."""
    costliest = sorted(costs, key=lambda rule: -costs[rule])
    whole = [rule for rule in costliest if sum(each.startswith(rule) for each in costs) == 1]
    return tuple(whole[:RULES_LISTED])


@dataclass
class Scorecard:
    """How many questions a sitting has, and how they have gone so far."""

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
