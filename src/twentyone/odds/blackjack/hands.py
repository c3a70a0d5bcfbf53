"""The value of every hand that can grow from a given one.

We find the dealer's odds for every set of cards that the player could draw, and then work back
from the highest: a hit is worth the average of the hands one card on.
"""

from collections.abc import Sequence

import numpy as np

from twentyone.odds.blackjack.card_sets import Floats, Indexes, card_sets
from twentyone.odds.blackjack.dealer import ENDS, dealer_ends, next_card
from twentyone.odds.blackjack.outlook import PAYOFF, Outlook
from twentyone.odds.blackjack.shoes import CARDS, HandTotal, Unseen
from twentyone.rules.blackjack_rules import DOUBLE, HIT, STAY, BlackjackRules
from twentyone.rules.view import TARGET, Action

BUST = -1.0


class HandValues:
    """The values of `start` and of every hand that it can become, for each of a few shoes."""

    def __init__(
        self,
        rules: BlackjackRules,
        up: int,
        start: HandTotal,
        shoes: Sequence[Unseen],
        room: int = TARGET,
    ) -> None:
        """`room` is the most pips that can be drawn. Ten is enough for one card, and quicker."""
        sets, room = card_sets(), min(room, TARGET - start.pips)
        size = sets.first[room + 1]
        self._start = start
        self._plus = np.minimum(sets.plus[:, :size], size)  # all busts share one extra hand

        # A hand that takes more cards than a shoe holds has no chance, so any value will do.
        left = np.array(shoes, float).T.copy()[:, :, None] - sets.cards[:, None, :size]
        np.maximum(left, 0, out=left)
        ends = dealer_ends(rules, up, left.reshape(len(CARDS), -1))
        self._dealer = ends.reshape(len(ENDS), len(shoes), size)
        self._next_card = next_card(rules, up, left)

        totals = sets.totals(start, size)
        self._stay = np.full((len(shoes), size + 1), BUST)
        self._stay[:, :size] = np.einsum("eh,esh->sh", PAYOFF.T.take(totals, 1), self._dealer)

        self._hit = np.full((len(shoes), size), BUST)
        best, may_hit = self._stay.copy(), totals < TARGET
        for pips in range(min(room, TARGET - 1 - start.pips), -1, -1):
            hands = sets.of_pips(pips)
            hit = self._hit[:, hands] = self._after_a_card(best, hands)
            np.maximum(best[:, hands], hit, out=best[:, hands], where=may_hit[hands])

    def values(self, *drawn: Indexes) -> dict[Action, Floats]:
        """[shoe, hand]: each move's value, given each hand's first card drawn, its second, ..."""
        hands = np.zeros_like(drawn[0])
        for cards in drawn:
            hands = self._plus[cards - 1, hands]
        double = 2 * self._after_a_card(self._stay, hands)
        return {HIT: self._hit[:, hands], STAY: self._stay[:, hands], DOUBLE: double}

    def first_card(self) -> Floats:
        """[card, shoe]: the chance of each card being the first one drawn."""
        return self._next_card[:, :, 0]

    def outlook(self) -> Outlook:
        """The odds of the starting hand, with the first shoe."""
        dealer = self._dealer[:, 0]
        # A bust hand loses wherever the dealer ends, so it can borrow the last hand's figures.
        after = dealer.take(self._plus[:, 0], axis=1, mode="clip").T
        hit = float(self._hit[0, 0])
        return Outlook(self._start, self.first_card()[:, 0], dealer[:, 0], after, hit)

    def _after_a_card(self, values: Floats, hands: Indexes | slice) -> Floats:
        after = values.take(self._plus[:, hands], axis=1)
        average: Floats = np.einsum("csh,sch->sh", self._next_card[:, :, hands], after)
        return average
