"""What the player knows of each cell, worked out from their answers by spaced repetition.

Only this module imports fsrs, and only practice imports it, so a game starts without it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from twentyone.app.history.entries import Answer
from twentyone.app.numbers import CHIPS
from twentyone.app.practice.chart_map import ChartMap, Knowledge
from twentyone.app.practice.lessons import Key, Lesson, lessons
from twentyone.app.tables import spec_of
from twentyone.odds import chart
from twentyone.rules.chips import FIRST_BET
from twentyone.rules.view import Rules

# A sitting brings its own misses back, so fsrs only has to count in days.
SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
RIGHT_TO_MEND_A_MISS = 2
FADED = 0.75
"""A known cell turns shaky when the chance of recalling it falls under this. fsrs gives a miss
that was mended yesterday 0.79, and that should still count as known."""
DAY_STARTS = timedelta(hours=4)
"""So that a sitting across midnight is one day's."""


@dataclass
class Trace:
    """What the answers on one cell have left."""

    card: Card = field(default_factory=lambda: Card(card_id=0))
    owed: int = 0
    """Right answers still needed to make up for the last miss."""
    last_miss: Answer | None = None
    slip: str = ""
    """The last wrong move that was made with two cards."""


class Memory:
    def __init__(self, answers: Iterable[Answer]) -> None:
        self._traces: dict[Key, Trace] = {}
        for answer in sorted(answers, key=lambda answer: answer.time):
            self.add(answer)

    def add(self, answer: Answer) -> None:
        key = answer.row, answer.column, answer.code
        if key not in self._traces:
            self._traces[key] = Trace()
        trace, rating = self._traces[key], Rating.Good if answer.right else Rating.Again
        trace.card, _ = SCHEDULER.review_card(trace.card, rating, _day(answer.time))
        if answer.right:
            trace.owed = max(0, trace.owed - 1)
        else:
            trace.owed, trace.last_miss = RIGHT_TO_MEND_A_MISS, answer
            trace.slip = trace.slip if answer.fell_back else answer.played

    def trace(self, lesson: Lesson) -> Trace | None:
        return self._traces.get(lesson.key)

    def recall(self, lesson: Lesson, now: float) -> float:
        """The chance that the player knows this cell now."""
        if not (trace := self.trace(lesson)):
            return 0.0
        kept: float = SCHEDULER.get_card_retrievability(trace.card, _day(now))
        return kept * (1 - trace.owed / RIGHT_TO_MEND_A_MISS)

    def standing(self, lesson: Lesson, now: float) -> Knowledge:
        if not self.trace(lesson):
            return Knowledge.UNSEEN
        return Knowledge.KNOWN if self.recall(lesson, now) >= FADED else Knowledge.SHAKY

    def is_due(self, lesson: Lesson, now: float) -> bool:
        trace = self.trace(lesson)
        return trace is not None and (trace.owed > 0 or trace.card.due <= _day(now))

    def loss(self, lesson: Lesson, now: float) -> float:
        """What this cell costs a round: whoever doesn't recall it slips as before, or by habit."""
        trace = self.trace(lesson)
        cost = lesson.costs.get(trace.slip if trace else "", lesson.costs[lesson.habit])
        return (1 - self.recall(lesson, now)) * cost

    def map(self, rules: Rules, now: float) -> ChartMap:
        every = lessons(rules)
        bet = FIRST_BET if spec_of(rules).unit is CHIPS else None
        standings = {(lesson.row, lesson.column): self.standing(lesson, now) for lesson in every}
        loss = sum(self.loss(lesson, now) for lesson in every)
        return ChartMap(rules, chart(rules), standings, bet, 100 * (bet or 1) * loss)


def _day(time: float) -> datetime:
    """The local date. fsrs counts whole 24 hours, which would make one day of an evening and the
    next afternoon."""
    local = datetime.fromtimestamp(time) - DAY_STARTS
    return datetime(local.year, local.month, local.day, tzinfo=UTC)
