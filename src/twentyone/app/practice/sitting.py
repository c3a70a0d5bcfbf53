"""What all sittings share. A sitting is one run of questions, with a summary at its end."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, NamedTuple

from twentyone.app.coach.marks import NOT_QUITE, RIGHT
from twentyone.app.history.entries import Answer
from twentyone.app.numbers import percent
from twentyone.app.practice.plan import Plan
from twentyone.app.words import spoken
from twentyone.app.words.moves import MOVES
from twentyone.rules.cards import Card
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
        return [spoken([self.headline, self.lesson]), *self.reasons]


class SittingSummary(NamedTuple):
    headline: str
    lines: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    """The rules behind the costliest misses."""

    @property
    def sentences(self) -> list[str]:
        return [self.headline, *self.lines, *([TO_REMEMBER, *self.rules] if self.rules else [])]


def to_remember(costs: Mapping[str, float]) -> tuple[str, ...]:
    """The costliest rules. Of those that start with the same sentence, the fullest is kept."""
    alike = defaultdict(list)
    for rule in sorted(costs, key=lambda rule: -costs[rule]):
        alike[rule.partition(".")[0]].append(rule)
    return tuple(max(rules, key=len) for rules in alike.values())[:RULES_LISTED]


class Setup(NamedTuple):
    """What a sitting needs from the tutor."""

    plan: Plan
    random: Random
    clock: Callable[[], float]
    record: Callable[[Answer], None]


class Sitting:
    """Keeps the score. Each kind of sitting adds `ask` and `answer`, to be called in turn."""

    def __init__(self, setup: Setup) -> None:
        self._plan, self._random, self._clock, self._record = setup
        self._missed: defaultdict[str, float] = defaultdict(float)
        """Each rule that was broken, with how much that matters."""
        self.answered = self.right = 0

    @property
    def left(self) -> int | None:
        """How many questions are left. None if there is no end."""
        return None if self._plan.length is None else self._plan.length - self.answered

    @property
    def score(self) -> str:
        return f"{self.right:,} of {self.answered:,} right" if self.answered else ""

    def summary(self) -> SittingSummary:
        if not self.answered:
            return SittingSummary(NO_ANSWERS)
        result = f"You got {self.score} ({percent(self.right / self.answered)})."
        return SittingSummary(result, self._outlook(), to_remember(self._missed))

    def _outlook(self) -> tuple[str, ...]:
        """Where the player now stands, for the summary."""
        return ()

    @property
    def _title(self) -> str:
        number, length = self.answered + 1, self._plan.length
        return f"Question {number:,} of {length:,}" if length else f"Question {number:,}"

    def _store(self, cards: Iterable[Card], played: object, **fields: Any) -> Answer:
        """Scores an answer, and sends it to the history. `fields` are the rest of the Answer."""
        hand = " ".join(card.code for card in cards)
        answer = Answer(time=self._clock(), hand=hand, played=str(played), **fields)
        self.answered += 1
        self.right += answer.right
        self._record(answer)
        return answer
