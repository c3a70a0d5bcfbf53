"""How good a move was, and what to say of it."""

from typing import NamedTuple

from twentyone.app.coach.opinion import shortfall
from twentyone.app.stakes import INSURANCE
from twentyone.app.tables import spec_of
from twentyone.app.words.hands import total
from twentyone.app.words.moves import MOVES
from twentyone.odds import Advice, advise
from twentyone.rules.cards import RANK_LABELS
from twentyone.rules.view import Action, View


class Decision(NamedTuple):
    view: View
    played: Action
    advice: Advice

    @property
    def best(self) -> Action:
        return self.advice.best

    @property
    def cost(self) -> float:
        """What the move gave away on average, in points or chips."""
        return shortfall(self.advice, self.played) * (self.view.bet or 1)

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
        """Empty for a best move."""
        if not self.cost:
            return ""
        played, best = MOVES[self.played].doing.capitalize(), MOVES[self.best].doing
        if self.played in INSURANCE:
            return f"{played} cost {self.price} on average; {best} was best."
        return f"{played} on {total(self.view.hand)} cost {self.price} on average; {best} was best."

    @property
    def correction(self) -> str:
        return f"{MOVES[self.best].doing.capitalize()} beats {MOVES[self.played].doing}"

    def __str__(self) -> str:
        played, best = MOVES[self.played].doing, MOVES[self.best].doing
        return f"{self.situation}: {played} cost {self.price}; {best} was best."


def grade(view: View, played: Action) -> Decision:
    return Decision(view, played, advise(view))
