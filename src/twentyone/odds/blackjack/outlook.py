"""One hand's odds: its next card, the dealer's totals, and from those each move's value."""

from typing import NamedTuple

import numpy as np

from twentyone.odds.blackjack.card_sets import Floats
from twentyone.odds.blackjack.dealer import DEALER_BLACKJACK, ENDS
from twentyone.odds.blackjack.shoes import CARDS, TEN, HandTotal
from twentyone.rules.blackjack_rules import DOUBLE, HIT, STAY, SURRENDER_PAYS, BlackjackRules
from twentyone.rules.view import TARGET, Action, Hand, Outcome


def _showdown(rules: BlackjackRules, total: int, end: int) -> list[bool]:
    dealer = Hand(total=TARGET, blackjack=True) if end == DEALER_BLACKJACK else Hand(total=end)
    outcome, _ = rules.payout(Hand(total=total), dealer)
    return [outcome == each for each in Outcome]


def _outcomes() -> Floats:
    any_rules, totals = BlackjackRules(), range(TARGET + TEN + 1)
    return np.array([[_showdown(any_rules, total, end) for end in ENDS] for total in totals], float)


OUTCOMES = _outcomes()
"""[player's total, dealer's end, outcome]: whether that is a win, a draw, a loss."""
STAKE = np.array([1.0, 0.0, -1.0])
"""What a win, a draw and a loss are worth."""
PAYOFF = OUTCOMES @ STAKE
"""[player's total, dealer's end]"""
SURRENDER_VALUE = float(SURRENDER_PAYS)


class Outlook(NamedTuple):
    hand: HandTotal
    next_card: Floats
    dealer: Floats
    """The chance of each of the dealer's ends, if the player stays."""
    dealer_after: Floats
    """[card, end]: the same, once the player has drawn that card."""
    hit: float
    """The value of hitting, and playing on as well as can be."""

    def chances(self) -> dict[Action, Floats]:
        """The chances to win, draw and lose, for a stay and for a double."""
        totals = [self.hand.plus(card).total for card in CARDS]
        return {
            STAY: self.dealer @ OUTCOMES[self.hand.total],
            DOUBLE: np.einsum("c,ce,ceo->o", self.next_card, self.dealer_after, OUTCOMES[totals]),
        }

    def values(self) -> dict[Action, float]:
        chances = self.chances()
        return {
            HIT: self.hit,
            STAY: float(chances[STAY] @ STAKE),
            DOUBLE: 2 * float(chances[DOUBLE] @ STAKE),
        }
