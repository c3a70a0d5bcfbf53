"""The chart as a map of what is known, and what the rest costs."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from twentyone.app.coach.chart_words import row_in_words
from twentyone.app.tables import spec_of
from twentyone.odds import Chart
from twentyone.rules.view import Rules

COST = "Your play now gives away about {figure} {units} in 100 hands."
COST_AT_A_BET = "Your play now gives away about {figure} {units} in 100 hands, at a bet of {bet}."
CAPTION = "{units} given away\nin 100 hands"
CAPTION_AT_A_BET = "{units} given away in\n100 hands, betting {bet}"
ASSUMPTION = "Unseen hands count as a beginner plays them: hitting below 17, and otherwise staying."
TALLY = "{known} known, {shaky} shaky, {unseen} unseen."


class Knowledge(StrEnum):
    KNOWN = "known"
    SHAKY = "shaky"
    UNSEEN = "unseen"


class ChartMap(NamedTuple):
    rules: Rules
    chart: Chart
    standings: Mapping[tuple[str, str], Knowledge]
    """By row and column."""
    bet: int | None
    cost: float
    """What the player's first moves give away against the chart, in 100 hands."""

    @property
    def figure(self) -> str:
        return f"{self.cost:,.0f}" if self.cost >= 9.95 else f"{self.cost:.1f}"

    @property
    def caption(self) -> list[str]:
        """The lines that stand beside the figure."""
        return self._fill(CAPTION_AT_A_BET if self.bet else CAPTION).splitlines()

    @property
    def cost_in_words(self) -> str:
        return self._fill(COST_AT_A_BET if self.bet else COST)

    @property
    def counts(self) -> dict[Knowledge, int]:
        counts = Counter(self.standings.values())
        return {standing: counts[standing] for standing in Knowledge}

    @property
    def tally(self) -> str:
        return TALLY.format(**self.counts)

    @property
    def in_words(self) -> list[str]:
        """A sentence for each row. It gives no move away."""
        return [
            row_in_words(row, {up: self.standings[row, up] for up in self.chart.columns})
            for row in self.chart.rows
        ]

    def _fill(self, template: str) -> str:
        units = spec_of(self.rules).unit.many
        return template.format(figure=self.figure, units=units, bet=self.bet)
