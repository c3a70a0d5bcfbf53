"""The value of every hand that can grow from a given one.

What is left in the shoe depends on which cards the player drew and not on their order, and only
about three thousand sets of cards come to 21 or less. We find the dealer's odds for them all, and
then work back from the highest: a hit is worth the average of the hands one card on.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from twentyone.odds.blackjack.dealer import ENDS, CardSet, Floats, Indexes, dealer_ends, next_card
from twentyone.odds.blackjack.outlook import PAYOFF, Outlook
from twentyone.odds.blackjack.shoes import CARDS, Count, Shoe
from twentyone.rules.blackjack_rules import DOUBLE, HIT, STAY, BlackjackRules
from twentyone.rules.cards import ACE
from twentyone.rules.view import TARGET, Action

BUST = -1.0
TOTALS = np.array([[Count(pips, ace).total for pips in range(TARGET + 1)] for ace in (False, True)])
"""[has an ace, pips]"""


class Draws(NamedTuple):
    """Every set of cards of up to 21 pips, fewest pips first. Set 0 has no cards."""

    cards: Floats
    """[card, set]: how many of each card."""
    pips: Indexes
    plus: Indexes
    """[card, set]: the set with that card added, or a number past the last if it is over 21."""
    first: list[int]
    """Where the sets of 0, 1, ... 22 pips start."""


@lru_cache(maxsize=1)
def _draws() -> Draws:
    sets: list[CardSet] = [()]
    for card in reversed(CARDS):
        sets = [s + (card,) * n for s in sets for n in range((TARGET - sum(s)) // card + 1)]
    sets.sort(key=sum)
    cards = np.array([[each.count(card) for each in sets] for card in CARDS])
    pips = np.array(CARDS) @ cards
    # Read as the digits of a number, a set's counts name it, and adding a card is adding a digit.
    digits = (TARGET + 2) ** np.arange(len(CARDS), dtype=np.int64)
    names = digits @ cards
    index = {name: position for position, name in enumerate(names.tolist())}
    plus = [[index.get(name, len(sets)) for name in (names + digit).tolist()] for digit in digits]
    first = np.searchsorted(pips, range(TARGET + 2)).tolist()
    return Draws(cards.astype(float), pips, np.array(plus), first)


def _distinct(shoes: Floats) -> tuple[Floats, Indexes]:
    """Each shoe once, and where to find the originals. A split asks for most of them twice."""
    digits = (shoes - shoes.min(axis=1, keepdims=True)).astype(int)
    names = np.ravel_multi_index(tuple(digits), digits.max(axis=1) + 1)
    _, first, places = np.unique(names, return_index=True, return_inverse=True)
    return shoes.take(first, axis=1), places


class Hands:
    """Best play from `start` onwards, off each of a few shoes. Arrays end in [hand, shoe]."""

    def __init__(
        self,
        rules: BlackjackRules,
        up: int,
        start: Count,
        shoes: Sequence[Shoe],
        room: int = TARGET,
    ) -> None:
        """Where one card is all that will be drawn, a `room` of ten pips saves the rest."""
        draws, room = _draws(), min(room, TARGET - start.pips)
        size = draws.first[room + 1]
        self._start = start
        self._plus = np.minimum(draws.plus[:, :size], size)  # all busts share one extra hand

        # A hand that takes more cards than a shoe holds has no chance, so any value will do.
        left = np.array(shoes, dtype=float).T[:, None, :] - draws.cards[:, :size, None]
        left = np.maximum(left, 0, order="C")
        self._next_card = next_card(rules, up, left)
        distinct, places = _distinct(left.reshape(len(CARDS), -1))
        ends = dealer_ends(rules, up, distinct).take(places, axis=1)
        self._dealer = ends.reshape(len(ENDS), size, len(shoes))

        has_ace = start.has_ace | (draws.cards[ACE - 1, :size] > 0)
        totals = TOTALS[has_ace.astype(int), start.pips + draws.pips[:size]]
        self._stay = np.full((size + 1, len(shoes)), BUST)
        self._stay[:size] = np.einsum("he,ehs->hs", PAYOFF[totals], self._dealer)

        self._hit = np.empty((size, len(shoes)))
        best = self._stay.copy()
        for pips in range(room, -1, -1):
            hands = slice(draws.first[pips], draws.first[pips + 1])
            self._hit[hands] = self._after_a_card(best, hands)
            may_hit = totals[hands, None] < TARGET
            np.maximum(best[hands], self._hit[hands], out=best[hands], where=may_hit)

    def values(self, *drawn: int) -> dict[Action, Floats]:
        """Each move's value off each shoe, once these cards have been drawn."""
        hand = self._find(drawn)
        double = 2 * self._after_a_card(self._stay, hand)
        return {HIT: self._hit[hand], STAY: self._stay[hand], DOUBLE: double}

    def first_card(self) -> Floats:
        """[card, shoe]: the chance of each card being the first one drawn."""
        return self._next_card[:, 0]

    def outlook(self) -> Outlook:
        """For the starting hand, off the first shoe."""
        dealer = self._dealer[:, :, 0]
        # A bust hand loses wherever the dealer ends, so it can borrow the last hand's figures.
        after = dealer.take(self._plus[:, 0], axis=1, mode="clip").T
        hit = float(self._hit[0, 0])
        return Outlook(self._start, self.first_card()[:, 0], dealer[:, 0], after, hit)

    def _after_a_card(self, values: Floats, hands: int | slice) -> Floats:
        weighted = self._next_card[:, hands] * values.take(self._plus[:, hands], axis=0)
        average: Floats = weighted.sum(axis=0)
        return average

    def _find(self, drawn: Sequence[int]) -> int:
        hand = 0
        for card in drawn:
            hand = self._plus[card - 1, hand]
        return hand
