"""The Hi-Lo count at every table, as a player there would have it in the middle of a round."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twentyone.rules.cards import PACK
from twentyone.rules.view import hi_lo
from twentyone.simulation.bankroll.lookups import CARDS, Numbers

HI_LO = np.array([hi_lo(card.value) for card in CARDS], np.int8)


class Counting(NamedTuple):
    """Keeps the count of many shoes. A place is an index into all their cards, end to end."""

    running: NDArray[np.int16]
    """[place]: the count of the cards above it in its shoe."""
    runs_out: Numbers
    """[table]: the place after the last card. It is before the shoe's end if discards follow."""
    shoe_end: Numbers

    def true_counts(self, tables: Numbers, places: Numbers, holes: Numbers | None) -> Numbers:
        """Rounded down, once the cards above `places` are dealt. The `holes` are still unseen."""
        ends = self.runs_out[tables]
        ends = np.where(places > ends, self.shoe_end[tables], ends)
        # The count is zero once every card is seen, so the cards still to come give it.
        running = self.running.take(places, mode="wrap") - self.running.take(ends, mode="wrap")
        unseen = ends - places
        if holes is not None:
            running, unseen = running - HI_LO[holes[tables]], unseen + 1
        counts: Numbers = running * len(PACK) // np.maximum(unseen, 1)
        return counts
