"""How play has gone at one table, in this visit or in all time. page.py puts it into words."""

from typing import NamedTuple

from twentyone.app.coach.marks import Decision
from twentyone.app.numbers import CHIPS, HANDS, POINTS, ROUNDS, Unit, chips, in_unit, percent
from twentyone.app.progress.tally import Accuracy, Marks, RecentRound, Results

NO_HANDS = "No hands finished here yet. Play a few, and see how well you play."
NO_HISTORY = "No hands are counted here yet. Challenges, deal codes and stacked decks are left out."
ALL_TIME_LINES = {CHIPS: "Chips won and lost", POINTS: "Your lead in points"}


class Report(NamedTuple):
    """The figures of Progress."""

    unit: Unit
    results: Results
    marks: Marks
    line_title: str
    line: tuple[float, ...]
    """The chips, or the lead in points, from round to round."""
    refills: tuple[int, ...] = ()
    """The points of the line where the player took fresh chips."""
    recent: tuple[RecentRound, ...] = ()
    """The latest first."""
    all_time: bool = False
    unmarked: int = 0
    """How many rounds `marks` still lacks."""
    why_empty: str = NO_HANDS
    """What to say in place of the figures, if there are no rounds."""

    # Only a visit has the rest.
    costliest: tuple[Decision, ...] = ()
    """The mistakes that cost most."""
    expected: float = 0.0
    """What best play wins on average with the same bets."""
    close_calls: float = 0.0
    """What was lost by moves that are too near the best to be mistakes."""
    counting: float = 0.0
    """What the bets gained by following the count, if the count is on."""

    @property
    def mistakes(self) -> int:
        return self.marks.overall.mistakes

    @property
    def result(self) -> float:
        return float(self.results.net)

    @property
    def given_away(self) -> float:
        """What the mistakes cost, on average."""
        return sum(habit.cost for habit in self.marks.habits.values())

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
    def accuracy(self) -> str:
        overall = self.marks.overall
        return f"Best moves: {share(overall)}." if overall.moves else "No moves to judge yet."

    @property
    def still_to_mark(self) -> str:
        return f"Still to be marked: {in_unit(self.unmarked, ROUNDS)}." if self.unmarked else ""

    @property
    def line_in_words(self) -> str:
        start, (low, high), now = self.line[0], self.extremes, self.line[-1]
        line = (
            f"{self.line_title}: started at {chips(start)}, lowest {chips(low)}, "
            f"highest {chips(high)}, now {chips(now)}."
        )
        return f"{line} Refills: {len(self.refills):,}." if self.refills else line


def empty_report(unit: Unit) -> Report:
    """All time, before the first round."""
    title = ALL_TIME_LINES[unit]
    return Report(unit, Results(), Marks(), title, (0,), all_time=True, why_empty=NO_HISTORY)


def share(accuracy: Accuracy) -> str:
    return f"{accuracy.best:,} of {accuracy.moves:,} ({percent(accuracy.share)})"
