"""Numbers every set of cards that adds up to 21 or less. There are only about three thousand.

What is left in a shoe depends on which cards were drawn and not on their order, so the player's
draws and the dealer's are both counted as these sets. "Pips" is the total with each ace as 1.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twentyone.odds.blackjack.shoes import CARDS, HandTotal
from twentyone.rules.cards import ACE
from twentyone.rules.view import TARGET

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

TOTALS = np.array(
    [[HandTotal(pips, ace).total for pips in range(TARGET + 1)] for ace in (False, True)]
)
"""[has an ace, pips]"""


class CardSets(NamedTuple):
    """All the sets, numbered from the fewest pips up. Set 0 has no cards."""

    cards: Indexes
    """[card, set]: how many of each card."""
    pips: Indexes
    plus: Indexes
    """[card, set]: the set with that card added, or a number past the last if it is over 21."""
    first: list[int]
    """Where the sets of 0, 1, ... 22 pips start."""

    def of_pips(self, pips: int) -> slice:
        return slice(self.first[pips], self.first[pips + 1])

    def totals(self, start: HandTotal, count: int) -> Indexes:
        """What a hand comes to with each of the first `count` sets."""
        has_ace = start.has_ace | (self.cards[ACE - 1, :count] > 0)
        totals: Indexes = TOTALS[has_ace.astype(np.intp), start.pips + self.pips[:count]]
        return totals


@cache
def card_sets() -> CardSets:
    # Read as the digits of a number, a set's counts name it, and adding a card is adding a digit.
    base = TARGET + 2
    digits = base ** np.arange(len(CARDS), dtype=np.int64)
    named = [(0, 0)]
    for card, digit in zip(reversed(CARDS), digits[::-1].tolist(), strict=True):
        named = [
            (pips + copies * card, name + copies * digit)
            for pips, name in named
            for copies in range((TARGET - pips) // card + 1)
        ]
    pips, names = np.array(sorted(named), np.int64).T
    by_name = names.argsort()
    found = by_name.take(names.searchsorted(names + digits[:, None], sorter=by_name), mode="clip")
    plus = np.where(pips + np.array(CARDS)[:, None] <= TARGET, found, len(names))
    first = pips.searchsorted(range(TARGET + 2)).tolist()
    return CardSets(names // digits[:, None] % base, pips, plus, first)
