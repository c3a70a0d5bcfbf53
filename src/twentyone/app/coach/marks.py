"""How good a move was, and what to say of it."""

from enum import StrEnum
from typing import NamedTuple

from twentyone.app.coach.index_words import CountMode, index_note
from twentyone.app.coach.opinion import RULE, shortfall
from twentyone.app.coach.reasons import reason
from twentyone.app.coach.rules_of_thumb import rule_of_thumb
from twentyone.app.stakes import INSURANCE, at_stake
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.app.words.hands import total
from twentyone.app.words.moves import MOVES
from twentyone.odds import Advice, advise, chart_move
from twentyone.odds.indices import index_move
from twentyone.rules.cards import RANK_LABELS
from twentyone.rules.view import Action, View

LEAST_MISTAKE = 0.001
"""In bets. A move that gives away less is never counted as a mistake."""

RIGHT, NOT_QUITE = "Right", "Not quite"
BEST_MOVE = "{best} was the best move"
COST = "{best} was the best move. On average, {playing} on {hand} costs you {price}."
INSURANCE_COST = "{best} was the best move. On average, {playing} costs you {price}."
LISTED = "{situation}: you chose {played}, but {best} was best. That cost {price}."
BY_THE_CHART = (
    "A close call: the chart says {played}, but with these exact cards {best} is better by {price}."
)
TOO_CLOSE_TO_MATTER = "A close call: {best} is better, but only by {price}."
BEATS_THE_CHART = "The chart says {chart}, but with these exact cards {played} is even better."


class Mark(StrEnum):
    RIGHT = "right"
    CLOSE_CALL = "close call"
    """Not the exact best, but the chart's move, the index play, or too close to matter."""
    MISTAKE = "mistake"


def mark_of(advice: Advice, played: Action, taught: Action) -> Mark:
    """A move's mark. `taught`, the chart's move or the index play, is never a mistake."""
    gap = shortfall(advice, played)
    if not gap:
        return Mark.RIGHT
    return Mark.CLOSE_CALL if played == taught or gap < LEAST_MISTAKE else Mark.MISTAKE


def is_mistake(view: View, played: Action) -> bool:
    """Whether the move was a mistake. It is quick for the chart's move, which never is one."""
    return played != chart_move(view) and mark_move(view, played).is_mistake


class Decision(NamedTuple):
    """A move that the player made, beside the odds that they faced."""

    view: View
    played: Action
    advice: Advice
    by_chart: Action
    rule: str
    """The chart's rule for this hand."""
    is_index_play: bool = False
    """The move left the chart, as the count said it should."""
    index_note: str = ""
    """The index that decides this hand, for a player who counts."""

    @property
    def best(self) -> Action:
        return self.advice.best

    @property
    def mark(self) -> Mark:
        taught = self.played if self.is_index_play else self.by_chart
        return mark_of(self.advice, self.played, taught)

    @property
    def is_mistake(self) -> bool:
        return self.mark is Mark.MISTAKE

    @property
    def is_close_call(self) -> bool:
        return self.mark is Mark.CLOSE_CALL

    @property
    def gap(self) -> float:
        """What the move gave away against the exact best, in bets."""
        return shortfall(self.advice, self.played)

    @property
    def cost(self) -> float:
        """The same in points or chips. A close call has a cost too."""
        return self.gap * at_stake(self.view)

    @property
    def price(self) -> str:
        units = spec_of(self.view.rules).unit.many
        return f"{self.cost:,.2f} {units}" if self.cost >= 0.005 else f"less than 0.01 {units}"

    @property
    def situation(self) -> str:
        hand, up_card = self.view.hand, self.view.dealer.cards[0]
        cards = " ".join(RANK_LABELS[card.rank] for card in hand.cards)
        return f"{cards} ({total(hand)}) against {RANK_LABELS[up_card.rank]}"

    @property
    def note(self) -> str:
        """What a mistake cost, or why it was a close call. Empty for a best move."""
        if self.is_mistake:
            return self._fill(INSURANCE_COST if self.played in INSURANCE else COST)
        if self.is_close_call:
            return self._fill(BY_THE_CHART if self.played == self.by_chart else TOO_CLOSE_TO_MATTER)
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
        """Why the best move beats the mistake that was made, or else the most tempting one."""
        return reason(self.view, self.advice, self.played if self.is_mistake else None)

    @property
    def broken_rule(self) -> str:
        """The rule that a mistake went against. Empty if the best move wasn't the chart's."""
        applies = self.is_mistake and self.rule and self.by_chart == self.best
        return RULE.format(rule=self.rule) if applies else ""

    @property
    def feedback(self) -> str:
        """Starts with `Right` or `Not quite`. A mistake gets its price, and the rule or reason."""
        if not self.is_mistake:
            return spoken(
                [self.verdict, self.note if self.index_note else self.remark, self.index_note]
            )
        return spoken([self.verdict, self.note, self.index_note or self.broken_rule or self.reason])

    @property
    def brief_feedback(self) -> str:
        return spoken([self.verdict, self.correction if self.is_mistake else ""])

    @property
    def correction(self) -> str:
        return self._fill(BEST_MOVE)

    def __str__(self) -> str:
        return self._fill(LISTED)

    def _fill(self, template: str) -> str:
        return template.format(
            played=MOVES[self.played].label,
            playing=MOVES[self.played].doing,
            best=MOVES[self.best].label,
            chart=MOVES[self.by_chart].label,
            hand=total(self.view.hand),
            price=self.price,
            situation=self.situation,
        )


def mark_move(view: View, played: Action, count: CountMode = CountMode.OFF) -> Decision:
    """Marks a move of real play. An index play is never a mistake, even with the count off."""
    decision = mark_by_chart(view, played)
    is_index_play = played != decision.by_chart and played in _index_moves(view)
    return decision._replace(is_index_play=is_index_play, index_note=index_note(view, count))


def _index_moves(view: View) -> set[Action]:
    """The index plays that are fair here. A count of +1.96 shows as +2.0, so both will do."""
    counts = (view.shoe.true_count, round(view.shoe.true_count, 1)) if view.shoe else ()
    return {index_move(view, count) for count in counts}


def mark_by_chart(view: View, played: Action) -> Decision:
    """Marks an answer to a question about the chart, where there is no count."""
    return Decision(view, Action(played), advise(view), chart_move(view), rule_of_thumb(view))
