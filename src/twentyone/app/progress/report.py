"""How play has gone at one table, in this run or in all time: the figures, and their words."""

from datetime import date
from typing import NamedTuple

from twentyone.app.coach.marks import Decision
from twentyone.app.numbers import (
    CHIPS,
    HANDS,
    POINTS,
    ROUNDS,
    Unit,
    chips,
    in_unit,
    percent,
    signed,
)
from twentyone.app.progress.tally import Accuracy, Habit, Marks, RecentRound, Results
from twentyone.app.words.moves import MOVES

WEEKS_SHOWN, HABITS_SHOWN = 8, 5
NO_HANDS = "No hands finished yet. Play a few, and see how much was luck."
NO_HISTORY = "No hands are counted here yet. Those dealt from a seed or a stacked deck never count."
ALL_TIME_LINES = {CHIPS: "Chips won and lost", POINTS: "Your lead in points"}
BY_KIND, BY_WEEK, HABITS, RECENT = "By kind of hand", "By week", "Costliest habits", "Recent hands"
CHOOSE_A_HAND = "Open one to step through it with the coach."
KIND_NAMES = {"hard": "Hard hands", "soft": "Soft hands", "pair": "Pairs", "insurance": "Insurance"}
OFTEN = {1: "once", 2: "twice"}
WINS, LOSSES = Unit("win", "wins"), Unit("loss", "losses")


class Report(NamedTuple):
    """A run's result is `expected + counting - finer_points - given_away + luck`."""

    unit: Unit
    results: Results
    marks: Marks
    line_title: str
    line: tuple[float, ...]
    refills: tuple[int, ...] = ()
    """The points of the line that a fresh stack reached, and no round."""
    recent: tuple[RecentRound, ...] = ()
    """The latest first."""
    all_time: bool = False
    unmarked: int = 0
    """How many rounds `marks` still lacks."""
    why_empty: str = NO_HANDS
    """What to say in place of the figures, if there are no rounds."""

    # Only a run has the rest.
    costliest: tuple[Decision, ...] = ()
    expected: float = 0.0
    finer_points: float = 0.0
    counting: float | None = None
    """What the bets gained by following the count. None at a table without a shoe."""

    @property
    def mistakes(self) -> int:
        return self.marks.overall.mistakes

    @property
    def result(self) -> float:
        return float(self.results.net)

    @property
    def given_away(self) -> float:
        return sum(habit.cost for habit in self.marks.habits.values())

    @property
    def luck(self) -> float:
        return self.result - sum(self._causes().values())

    @property
    def extremes(self) -> tuple[float, float]:
        if self.all_time:  # its line has only some of the rounds
            return float(self.results.lowest), float(self.results.highest)
        return min(self.line), max(self.line)

    @property
    def hands(self) -> str:
        results, hands = self.results, in_unit(self.results.hands, HANDS)
        return f"{hands}: {results.won:,} won, {results.drawn:,} drawn, {results.lost:,} lost."

    @property
    def streaks(self) -> list[str]:
        results = self.results
        won, lost = in_unit(results.longest_winning, WINS), in_unit(results.longest_losing, LOSSES)
        if not results.streak:
            return ["No streak yet."]
        now = in_unit(abs(results.streak), WINS if results.streak > 0 else LOSSES)
        return [f"Streak now: {now}.", f"Longest: {won}, {lost}."]

    @property
    def accuracy(self) -> str:
        overall = self.marks.overall
        return f"Best moves: {share(overall)}." if overall.moves else "No moves to judge yet."

    @property
    def still_to_mark(self) -> str:
        return f"Still to be marked: {in_unit(self.unmarked, ROUNDS)}." if self.unmarked else ""

    @property
    def by_kind(self) -> dict[str, Accuracy]:
        return {KIND_NAMES[kind]: accuracy for kind, accuracy in self.marks.by_kind().items()}

    @property
    def by_week(self) -> dict[str, Accuracy]:
        weeks = self.marks.by_week(WEEKS_SHOWN) if self.all_time else {}
        return {f"From {day(monday)}": accuracy for monday, accuracy in weeks.items()}

    @property
    def habits(self) -> list[Habit]:
        """A run lists its single mistakes apart, so there it takes two to make a habit."""
        least = 1 if self.all_time else 2
        return [habit for habit in self.marks.costliest() if habit.times >= least][:HABITS_SHOWN]

    @property
    def line_in_words(self) -> str:
        start, (low, high), now = self.line[0], self.extremes, self.line[-1]
        line = (
            f"{self.line_title}: started at {chips(start)}, lowest {chips(low)}, "
            f"highest {chips(high)}, now {chips(now)}."
        )
        return f"{line} Refills: {len(self.refills):,}." if self.refills else line

    @property
    def account(self) -> dict[str, str]:
        """Luck takes up the rounding, so that the rows add up as they are printed."""
        rows = {label: round(amount, 2) for label, amount in self._causes().items()}
        rows["The odds, and luck" if self.all_time else "Luck"] = self.result - sum(rows.values())
        rows[f"Result, in {self.unit.many}"] = self.result
        return {label: signed(amount) for label, amount in rows.items()}

    @property
    def mistakes_heading(self) -> str:
        if self.mistakes > len(self.costliest):
            return f"The {len(self.costliest)} costliest of {self.mistakes:,} mistakes"
        return "Mistakes, costliest first" if self.mistakes else "No mistakes"

    def _causes(self) -> dict[str, float]:
        causes = {} if self.all_time else {"Best play would average": self.expected}
        if self.counting is not None:
            causes["Betting by the count"] = self.counting
        if self.counting is not None or self.finer_points:
            causes["Finer points"] = -self.finer_points
        return causes | {"Your mistakes": -self.given_away}


def empty_report(unit: Unit) -> Report:
    """All time, before the first round."""
    title = ALL_TIME_LINES[unit]
    return Report(unit, Results(), Marks(), title, (0,), all_time=True, why_empty=NO_HISTORY)


def share(accuracy: Accuracy) -> str:
    return f"{accuracy.best:,} of {accuracy.moves:,} ({percent(accuracy.share)})"


def day(when: date) -> str:
    short = f"{when.day} {when:%b}"
    return short if when.year == date.today().year else f"{short} {when.year}"


def _often(habit: Habit) -> str:
    return OFTEN.get(habit.times, f"{habit.times:,} times")


def habit_place(habit: Habit) -> str:
    return f"{habit.hand.capitalize()} against {habit.against}"


def habit_moves(habit: Habit) -> str:
    played, better = MOVES[habit.played].doing.capitalize(), MOVES[habit.better].doing
    return f"{played} {_often(habit)}; {better} is better"


def habit_in_words(habit: Habit, unit: Unit) -> str:
    played, better = MOVES[habit.played].doing, MOVES[habit.better].doing
    return (
        f"{habit_place(habit)}: {played} {_often(habit)} "
        f"cost {habit.cost:,.2f} {unit.many}; {better} is better."
    )
