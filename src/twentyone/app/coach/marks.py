"""How good a move was, and what to say of it."""

from enum import StrEnum
from typing import NamedTuple

from twentyone.app.coach.opinion import RULE, shortfall
from twentyone.app.coach.reasons import reason
from twentyone.app.coach.rules_of_thumb import maxim
from twentyone.app.stakes import INSURANCE, at_stake
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.app.words.hands import total
from twentyone.app.words.moves import MOVES
from twentyone.odds import Advice, advise, chart_move
from twentyone.rules.cards import RANK_LABELS
from twentyone.rules.view import Action, View

LEAST_MISTAKE = 0.001
"""In bets. A move that gives away less is never held against anyone."""

RIGHT, NOT_QUITE = "Right", "Not quite"
COST = "{Played} on {hand} cost {price} on average; {best} was best."
INSURANCE_COST = "{Played} cost {price} on average; {best} was best."
BY_THE_CHART = (
    "A finer point: {played} is the chart's move, but with these cards {best} gains {price}."
)
A_HAIR_OFF = "A finer point: {best} gains {price} over {played}."
BEATS_THE_CHART = "The chart says {chart}, but with these cards {played} is better still."


class Mark(StrEnum):
    RIGHT = "right"
    FINER_POINT = "finer point"
    """Not the exact best, but the chart's move, or too close to matter."""
    MISTAKE = "mistake"


def mark_of(advice: Advice, played: Action, by_chart: Action) -> Mark:
    gap = shortfall(advice, played)
    if not gap:
        return Mark.RIGHT
    return Mark.FINER_POINT if played == by_chart or gap < LEAST_MISTAKE else Mark.MISTAKE


def is_mistake(view: View, played: Action) -> bool:
    """The chart's own move needs no odds worked out, and most moves are the chart's."""
    by_chart = chart_move(view)
    return played != by_chart and mark_of(advise(view), played, by_chart) is Mark.MISTAKE


class Decision(NamedTuple):
    view: View
    played: Action
    advice: Advice
    by_chart: Action
    rule: str
    """The chart's rule for this hand."""

    @property
    def best(self) -> Action:
        return self.advice.best

    @property
    def mark(self) -> Mark:
        return mark_of(self.advice, self.played, self.by_chart)

    @property
    def is_mistake(self) -> bool:
        return self.mark is Mark.MISTAKE

    @property
    def is_finer_point(self) -> bool:
        return self.mark is Mark.FINER_POINT

    @property
    def gap(self) -> float:
        """What the move gave away against the exact best, in bets."""
        return shortfall(self.advice, self.played)

    @property
    def cost(self) -> float:
        """The same in points or chips. A finer point has a cost too."""
        return self.gap * at_stake(self.view)

    @property
    def price(self) -> str:
        units = spec_of(self.view.rules).unit.many
        return f"{self.cost:,.2f} {units}" if self.cost >= 0.005 else f"under 0.01 {units}"

    @property
    def situation(self) -> str:
        hand, up_card = self.view.hand, self.view.dealer.cards[0]
        cards = " ".join(RANK_LABELS[card.rank] for card in hand.cards)
        return f"{cards} ({total(hand)}) against {RANK_LABELS[up_card.rank]}"

    @property
    def note(self) -> str:
        """What a mistake cost, or the finer point. Empty for a best move."""
        if self.is_mistake:
            return self._fill(INSURANCE_COST if self.played in INSURANCE else COST)
        if self.is_finer_point:
            return self._fill(BY_THE_CHART if self.played == self.by_chart else A_HAIR_OFF)
        return ""

    @property
    def verdict(self) -> str:
        return NOT_QUITE if self.is_mistake else RIGHT

    @property
    def remark(self) -> str:
        """The note, or else praise for a move that beat the chart."""
        beats_chart = not self.gap and shortfall(self.advice, self.by_chart)
        return self._fill(BEATS_THE_CHART) if beats_chart else self.note

    @property
    def reason(self) -> str:
        """Why the best move is best: better than a mistake, or else than the move that tempts."""
        return reason(self.view, self.advice, self.played if self.is_mistake else None)

    @property
    def broken_rule(self) -> str:
        """The rule that a mistake went against. Empty where the cards left overturn it."""
        applies = self.is_mistake and self.rule and self.by_chart == self.best
        return RULE.format(rule=self.rule) if applies else ""

    @property
    def feedback(self) -> str:
        """Starts with `Right` or `Not quite`. A mistake gets its price, and the rule or reason."""
        if not self.is_mistake:
            return spoken([self.verdict, self.remark])
        return spoken([self.verdict, self.note, self.broken_rule or self.reason])

    @property
    def correction(self) -> str:
        return self._fill("{Best} beats {played}")

    def __str__(self) -> str:
        return self._fill("{situation}: {played} cost {price}; {best} was best.")

    def _fill(self, template: str) -> str:
        played, best = MOVES[self.played].doing, MOVES[self.best].doing
        return template.format(
            played=played,
            Played=played.capitalize(),
            best=best,
            Best=best.capitalize(),
            chart=MOVES[self.by_chart].label.lower(),
            hand=total(self.view.hand),
            price=self.price,
            situation=self.situation,
        )


def mark_move(view: View, played: Action) -> Decision:
    return Decision(view, Action(played), advise(view), chart_move(view), maxim(view))
