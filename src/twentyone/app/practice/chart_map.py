"""The chart as a map of what the player knows, and the sentences that go with it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from twentyone.app.coach.chart_words import row_in_words
from twentyone.app.coach.opinion import BarRow
from twentyone.app.numbers import CHIPS, in_unit
from twentyone.app.tables import spec_of
from twentyone.odds import Chart
from twentyone.rules.chips import FIRST_BET
from twentyone.rules.view import Rules

KNOWS_SOME = "You know the best move for {known} of the {all} hands."
KNOWS_ALL = "You know every rule. Well done!"
KNOWS_NONE = "Learn the best move for every hand in Practice. Each one gets a tick."
ONE_DUE, MANY_DUE = "1 hand is due for another try.", "{due} hands are due for another try."
GUESS = "Your mistakes probably cost about {amount} in every 100 hands."
GUESS_AT_A_BET = "Your mistakes probably cost about {amount} in 100 hands, if you bet {bet}."
GUESS_OF_LITTLE = "Your mistakes probably cost almost nothing."
KEY = "✓ is known, and ? needs practice."
KEY_TO_MOVES = "Filled: you know it. Outlined: it needs practice. Dim: not asked yet."
GROUP_NAMES = "Hard hands", "Soft hands", "Pairs"
GROUP_MEANINGS = (
    "A hard hand has no ace that counts as 11.",
    "A soft hand has an ace that counts as 11.",
    "A pair is two cards of the same value.",
)


class Knowledge(StrEnum):
    KNOWN = "known"
    SHAKY = "shaky"
    UNSEEN = "unseen"


class ChartMap(NamedTuple):
    """How well the player knows each cell, at one moment."""

    rules: Rules
    chart: Chart
    standings: Mapping[tuple[str, str], Knowledge]
    """By row and column."""
    due: int
    """How many hands wait to be asked again."""
    loss: float | None
    """A guess at what first moves lose in a round, in bets. None until there is enough to go on."""

    @property
    def headline(self) -> str:
        known, every = self._known_in(self.chart.rows), len(self.standings)
        if known == every:
            return KNOWS_ALL
        return KNOWS_SOME.format(known=known, all=every) if known else KNOWS_NONE

    @property
    def reviews(self) -> str:
        return {0: "", 1: ONE_DUE}.get(self.due, MANY_DUE.format(due=self.due))

    @property
    def guess(self) -> str:
        if self.loss is None:
            return ""
        unit = spec_of(self.rules).unit
        template, bet = (GUESS_AT_A_BET, FIRST_BET) if unit is CHIPS else (GUESS, 1)
        amount = round(100 * bet * self.loss)
        return template.format(amount=in_unit(amount, unit), bet=bet) if amount else GUESS_OF_LITTLE

    @property
    def sentences(self) -> list[str]:
        headline = self.headline if self.bars else ""
        return [sentence for sentence in (headline, self.reviews, self.guess) if sentence]

    @property
    def bars(self) -> list[BarRow]:
        """How much is known of each kind of hand. None are shown until something is."""
        bars = []
        for name, rows in zip(GROUP_NAMES, self.chart.groups, strict=False):
            known, every = self._known_in(rows), len(rows) * len(self.chart.columns)
            bars.append(BarRow(name, f"{known} of {every}", known / every))
        return bars if any(bar.length for bar in bars) else []

    def group_of(self, row: str) -> tuple[tuple[str, ...], str]:
        """The rows of this kind of hand, and a sentence that says what the kind is."""
        groups = zip(self.chart.groups, GROUP_MEANINGS, strict=False)
        return next((rows, meaning) for rows, meaning in groups if row in rows)

    def in_words(self, rows: Iterable[str]) -> list[str]:
        """A sentence for each row. It gives no move away."""
        columns = self.chart.columns
        return [row_in_words(row, {up: self.standings[row, up] for up in columns}) for row in rows]

    def _known_in(self, rows: Iterable[str]) -> int:
        cells = ((row, up) for row in rows for up in self.chart.columns)
        return sum(self.standings[cell] is Knowledge.KNOWN for cell in cells)
