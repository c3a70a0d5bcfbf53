"""What the player knows of each lesson, worked out from their answers by spaced repetition.

Only this module imports fsrs, and only practice imports it, so a game starts without it.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from twentyone.app.history.entries import Answer
from twentyone.app.practice.chart_map import ChartMap, Knowledge
from twentyone.app.practice.guessing import MoveGuesser
from twentyone.app.practice.lessons import Lesson, by_rule, edges, lessons
from twentyone.odds import chart
from twentyone.rules.view import Rules

# A sitting brings its own misses back, so fsrs only has to count in days.
SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
RIGHT_TO_MEND_A_MISS = 2
FADED = 0.75
"""A known cell turns shaky when the chance of recalling it falls under this. fsrs gives a miss
that was mended yesterday 0.79, and that should still count as known."""
IN_DOUBT, COSTLY = 0.25, 0.00002
"""A cell has to be asked if a miss is guessed to be likelier than this, or to cost more."""
CELLS_TO_GUESS_FROM = 15
DAY_STARTS = timedelta(hours=4)
"""So that a sitting across midnight is one day's."""


@dataclass
class Trace:
    """What is kept of the answers on one cell."""

    card: Card = field(default_factory=lambda: Card(card_id=0))
    owed: int = 0
    """Right answers still needed to make up for the last miss."""
    last_miss: Answer | None = None
    slip: str = ""
    """The last wrong move that was made with the cell's best move on offer."""


@dataclass
class Rate:
    """How often one kind of question is missed. It starts from a few made-up answers."""

    misses: float
    out_of: float

    @property
    def value(self) -> float:
        return self.misses / self.out_of

    def add(self, answer: Answer, weight: float = 1) -> None:
        self.misses += not answer.right
        self.out_of += weight


class Memory:
    """What one player knows under one set of house rules. Add the answers in order."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.lessons = rules, lessons(rules)
        self.edges = {rule: edges(cells) for rule, cells in by_rule(self.lessons).items()}
        self.traces: dict[Lesson, Trace] = {}
        self.latest = 0.0
        """The time of the newest answer."""
        self._guesser = MoveGuesser(self.lessons)
        self._by_key = {lesson.key: lesson for lesson in self.lessons}
        self.rules_met: set[str] = set()
        self._rules_missed: set[str] = set()
        # Learners differ, so these two are measured as they go.
        self._missing_again = Rate(misses=0.5, out_of=1)
        """How often a miss is missed again when it comes back."""
        self._forgetting = Rate(misses=0.25, out_of=0.5)
        """Misses of mended cells, out of how many fsrs expected."""

    def add(self, answer: Answer) -> None:
        """An answer to a question that these house rules don't ask is passed over."""
        if not (lesson := self._by_key.get((answer.row, answer.column, answer.code))):
            return
        self.latest = max(self.latest, answer.time)
        is_first = lesson not in self.traces
        trace = self.traces.setdefault(lesson, Trace())
        self.rules_met.add(lesson.rule)
        if is_first and not answer.fell_back:
            self._guesser.add(lesson, answer.played, answer.right)
        if trace.owed:
            self._missing_again.add(answer)
        elif trace.last_miss:
            self._forgetting.add(answer, 1 - self._recall(trace, answer.time))
        rating = (Rating.Easy if is_first else Rating.Good) if answer.right else Rating.Again
        trace.card, _ = SCHEDULER.review_card(trace.card, rating, _day(answer.time))
        if answer.right:
            trace.owed = max(0, trace.owed - 1)
            return
        # A new hand under a rule that was missed before is itself a repeat of that rule.
        is_a_repeat = is_first and lesson.rule in self._rules_missed
        trace.owed, trace.last_miss = 1 if is_a_repeat else RIGHT_TO_MEND_A_MISS, answer
        trace.slip = trace.slip if answer.fell_back else answer.played
        self._rules_missed.add(lesson.rule)

    def is_worth_asking(self, lesson: Lesson) -> bool:
        """Whether a cell was never asked, and can't be taken on trust."""
        if lesson in self.traces:
            return False
        return lesson in self.edges[lesson.rule] or self._is_in_doubt(lesson)

    def is_due(self, lesson: Lesson, now: float) -> bool:
        trace = self.traces.get(lesson)
        return trace is not None and (trace.owed > 0 or trace.card.due <= _day(now))

    def map(self, now: float) -> ChartMap:
        known = {lesson for lesson in self.traces if self._knows(lesson, now)}
        standings = {(each.row, each.column): self._knowledge(each, known) for each in self.lessons}
        due = sum(self.is_due(lesson, now) for lesson in self.traces)
        can_guess = len(self.traces) >= CELLS_TO_GUESS_FROM
        loss = sum(self.loss(lesson, now) for lesson in self.lessons) if can_guess else None
        return ChartMap(self.rules, chart(self.rules), standings, due, loss)

    def loss(self, lesson: Lesson, now: float) -> float:
        """A guess at what this cell costs the player in an average round."""
        if not (trace := self.traces.get(lesson)):
            return self._guesser.loss(lesson)
        cost = lesson.costs.get(trace.slip) or self._guesser.loss(lesson)
        if trace.owed:
            return cost * self._missing_again.value
        return cost * min((1 - self._recall(trace, now)) * self._forgetting.value, 1)

    def _knowledge(self, lesson: Lesson, known: set[Lesson]) -> Knowledge:
        """Right answers at both edges of a rule count for its inside, unless that is in doubt."""
        if lesson in self.traces:
            return Knowledge.KNOWN if lesson in known else Knowledge.SHAKY
        is_known = known.issuperset(self.edges[lesson.rule]) and not self._is_in_doubt(lesson)
        return Knowledge.KNOWN if is_known else Knowledge.UNSEEN

    def _is_in_doubt(self, lesson: Lesson) -> bool:
        if not self._rules_missed:
            return False
        guesser = self._guesser
        return guesser.chance_of_a_miss(lesson) > IN_DOUBT or guesser.loss(lesson) > COSTLY

    def _knows(self, lesson: Lesson, now: float) -> bool:
        trace = self.traces[lesson]
        return not trace.owed and self._recall(trace, now) >= FADED

    @staticmethod
    def _recall(trace: Trace, now: float) -> float:
        return float(SCHEDULER.get_card_retrievability(trace.card, _day(now)))


def _day(time: float) -> datetime:
    """The local date. With the hour, fsrs would count tonight and tomorrow noon as one day."""
    local = datetime.fromtimestamp(time) - DAY_STARTS
    return datetime(local.year, local.month, local.day, tzinfo=UTC)
