"""The account of a run at one table, from its records: results, mistakes, and how much was luck."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from twentyone.app.coach.marks import Decision, grade
from twentyone.app.numbers import HANDS, Unit, in_unit, percent, signed
from twentyone.app.stakes import balance, takes_bets
from twentyone.app.tables.spec import TableSpec
from twentyone.odds import chart
from twentyone.rules.record import RoundRecord
from twentyone.rules.view import Outcome, Rules, View

MISTAKES_KEPT = 20
NO_HANDS = "No hands finished yet. Play a few, and see how much was luck."


class Report(NamedTuple):
    """A review at one moment. Its result is `expected + luck - given_away`."""

    unit: Unit
    outcomes: Counter[Outcome]
    line_title: str
    line: tuple[float, ...]
    refills: tuple[int, ...]
    """The points of the line that a fresh stack reached, and no round."""
    moves: int
    mistakes: int
    costliest: tuple[Decision, ...]
    result: float
    expected: float
    given_away: float

    @property
    def luck(self) -> float:
        return self.result - self.expected + self.given_away

    @property
    def hands(self) -> str:
        won, drawn, lost = (self.outcomes[outcome] for outcome in Outcome)
        hands = in_unit(self.outcomes.total(), HANDS)
        return f"{hands}: {won:,} won, {drawn:,} drawn, {lost:,} lost."

    @property
    def accuracy(self) -> str:
        if not self.moves:
            return "No moves to judge yet."
        best = self.moves - self.mistakes
        return f"Best moves: {best:,} of {self.moves:,} ({percent(best / self.moves)})."

    @property
    def line_in_words(self) -> str:
        start, low, high, now = self.line[0], min(self.line), max(self.line), self.line[-1]
        line = (
            f"{self.line_title}: started at {start:,.10g}, lowest {low:,.10g}, "
            f"highest {high:,.10g}, now {now:,.10g}."
        )
        return f"{line} Refills: {len(self.refills):,}." if self.refills else line

    @property
    def account(self) -> dict[str, str]:
        return {
            "Best play would average": signed(self.expected),
            "Your mistakes": signed(-self.given_away),
            "Luck": signed(self.luck),
            f"Result, in {self.unit.many}": signed(self.result),
        }

    @property
    def mistakes_heading(self) -> str:
        if self.mistakes > len(self.costliest):
            return f"The {len(self.costliest)} costliest of {self.mistakes:,} mistakes"
        return "Mistakes, costliest first" if self.mistakes else "No mistakes"


class Review:
    """Remembers how far it has read, so that no move is graded twice. For one thread only."""

    def __init__(self, spec: TableSpec) -> None:
        self._unit = spec.unit
        self._records_read = 0
        self._line: list[float] = []
        self._refills: list[int] = []
        self._outcomes: Counter[Outcome] = Counter()
        self._staked: Counter[Rules] = Counter()
        self._mistakes: list[Decision] = []
        self._moves, self._result = 0, 0.0

    def report(self, records: Sequence[RoundRecord], now: View) -> Report:
        """`records` are all the rounds at this table so far, and `now` is how it stands."""
        for record in records[self._records_read :]:
            if not record.abandoned:  # its moves count for nothing, like the round
                self._add(record)
            self._records_read += 1
        self._mistakes.sort(key=lambda made: -made.cost)
        self._start_round_from(_standing(now))
        return Report(
            unit=self._unit,
            outcomes=self._outcomes.copy(),
            line_title="Your chips" if takes_bets(now) else "Your lead in points",
            line=tuple(self._line),
            refills=tuple(self._refills),
            moves=self._moves,
            mistakes=len(self._mistakes),
            costliest=tuple(self._mistakes[:MISTAKES_KEPT]),
            result=self._result,
            expected=sum(chart(rules).value * stake for rules, stake in self._staked.items()),
            given_away=sum(made.cost for made in self._mistakes),
        )

    def _add(self, record: RoundRecord) -> None:
        view, net = record.last, record.last.net or 0
        decisions = [grade(*move) for move in record.moves]
        self._moves += len(decisions)
        self._mistakes += [made for made in decisions if made.cost]
        self._outcomes.update(hand.outcome for hand in view.hands if hand.outcome)
        self._staked[record.rules] += record.bet or 1
        self._result += float(net)
        self._start_round_from(_standing(view) - net)
        self._line.append(float(_standing(view)))

    def _start_round_from(self, standing: Decimal) -> None:
        """Chips that changed between two rounds were a refill."""
        if self._line[-1:] != [float(standing)]:
            if self._line:
                self._refills.append(len(self._line))
            self._line.append(float(standing))


def _standing(view: View) -> Decimal:
    return balance(view) if takes_bets(view) else Decimal(view.score.player - view.score.computer)
