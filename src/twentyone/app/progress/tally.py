"""The sums behind Progress, which are the same for one run and for all time."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from twentyone.app.coach.opinion import shortfall
from twentyone.app.stakes import at_stake
from twentyone.odds import advise, chart_cell
from twentyone.odds.columns import total_row
from twentyone.rules.cards import RANK_LABELS
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.view import Action, Outcome, View

KINDS = ("hard", "soft", "pair", "insurance")
RECENT_ROUNDS = 10


@dataclass
class Results:
    """How the settled rounds ended. Each hand of a split counts as won, drawn or lost."""

    rounds: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    net: Decimal = Decimal(0)
    highest: Decimal = Decimal(0)
    lowest: Decimal = Decimal(0)
    streak: int = 0
    """Rounds won in a row, or lost if it is negative. A draw leaves it as it is."""
    longest_winning: int = 0
    longest_losing: int = 0

    @property
    def hands(self) -> int:
        return self.won + self.drawn + self.lost

    def add(self, last: View) -> None:
        outcomes = [hand.outcome for hand in last.hands]
        self.rounds += 1
        self.won += outcomes.count(Outcome.WIN)
        self.drawn += outcomes.count(Outcome.DRAW)
        self.lost += outcomes.count(Outcome.LOSE)
        self.net += last.net or 0
        self.highest, self.lowest = max(self.highest, self.net), min(self.lowest, self.net)
        if last.outcome is Outcome.WIN:
            self.streak = max(self.streak, 0) + 1
        elif last.outcome is Outcome.LOSE:
            self.streak = min(self.streak, 0) - 1
        self.longest_winning = max(self.longest_winning, self.streak)
        self.longest_losing = max(self.longest_losing, -self.streak)


class Accuracy(NamedTuple):
    """How many moves were made, and how many of them were mistakes."""

    moves: int = 0
    mistakes: int = 0

    @property
    def best(self) -> int:
        return self.moves - self.mistakes

    @property
    def share(self) -> float:
        return self.best / self.moves


class Habit(NamedTuple):
    """One mistake, however often it was made."""

    hand: str
    """A row of the chart, such as `hard 16`, or else `insurance`."""
    against: str
    played: Action
    better: Action
    times: int
    cost: float
    """Of all those times together, in chips or points."""


@dataclass
class Marks:
    """Moves and mistakes, counted by the Monday of their week and the kind of hand."""

    moves: Counter[tuple[date, str]] = field(default_factory=Counter)
    mistakes: Counter[tuple[date, str]] = field(default_factory=Counter)
    habits: dict[tuple[str, str, Action, Action], Habit] = field(default_factory=dict)

    def add(self, day: date, move: Move, is_mistake: bool) -> None:
        key = day - timedelta(days=day.weekday()), _kind(move.view)
        self.moves[key] += 1
        if is_mistake:
            self.mistakes[key] += 1
            self.add_habit(_as_habit(*move))

    def add_habit(self, habit: Habit) -> None:
        key = habit.hand, habit.against, habit.played, habit.better
        if old := self.habits.get(key):
            habit = habit._replace(times=old.times + habit.times, cost=old.cost + habit.cost)
        self.habits[key] = habit

    @property
    def overall(self) -> Accuracy:
        return self._accuracy(self.moves)

    def by_week(self, latest: int) -> dict[date, Accuracy]:
        """The latest weeks in which there was play, oldest first."""
        weeks = sorted({week for week, _ in self.moves})[-latest:]
        return {week: self._accuracy((week, kind) for kind in KINDS) for week in weeks}

    def by_kind(self) -> dict[str, Accuracy]:
        kinds = {kind: self._accuracy(k for k in self.moves if k[1] == kind) for kind in KINDS}
        return {kind: accuracy for kind, accuracy in kinds.items() if accuracy.moves}

    def costliest(self) -> list[Habit]:
        return sorted(self.habits.values(), key=lambda habit: -habit.cost)

    def _accuracy(self, keys: Iterable[tuple[date, str]]) -> Accuracy:
        keys = list(keys)
        return Accuracy(sum(self.moves[k] for k in keys), sum(self.mistakes[k] for k in keys))


class RecentRound(NamedTuple):
    record: RoundRecord
    mistakes: int
    time: datetime | None = None
    """None for a round of this run."""


def _as_habit(view: View, played: Action) -> Habit:
    """A mistake, made once."""
    advice = advise(view)
    cost = shortfall(advice, played) * at_stake(view)
    return Habit(*_cell(view), played, advice.best, 1, cost)


def _kind(view: View) -> str:
    if Action.INSURE in view.actions:
        return "insurance"
    if Action.SPLIT in view.actions:
        return "pair"
    return "soft" if view.hand.soft else "hard"


def _cell(view: View) -> tuple[str, str]:
    row = "insurance" if Action.INSURE in view.actions else total_row(view.hand)
    up_card = view.dealer.cards[0]
    return chart_cell(view) or (row, RANK_LABELS[up_card.value])
