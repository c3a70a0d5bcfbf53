"""One round, played at thousands of tables together.

Every array has an entry for each table. `tables` lists those that a step is for, and shrinks as
their hands end.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from twentyone.simulation.bankroll.counting import Counting
from twentyone.simulation.bankroll.lookups import Flags, Floats, Lookups, Numbers

Value = TypeVar("Value", bound=np.generic)
Cards = NDArray[np.int8]
Finished = list[tuple[Numbers | slice, Numbers]]
"""For each of the player's hands in turn, the tables that played one, and how it ended at each."""
EVERY_TABLE = slice(None)


class Round:
    """Plays the round as it is made, from each table's place in `cards`. `net` has the results.

    It doesn't look out for the end of a shoe. `next_card` shows where it went past one.
    """

    def __init__(
        self, lookups: Lookups, cards: Cards, starts: Numbers, insuring: Flags, counting: Counting
    ) -> None:
        self._lookups, self._cards, self._counting = lookups, cards, counting
        self.next_card = starts.copy()
        self._first, self._up, second = self._deal(), self._deal(), self._deal()
        self._insured = insuring & lookups.insurable[self._up]
        self._held = np.ones_like(starts)
        hand = look_up(lookups.dealt, self._first, second)
        hole = self._hole = self._deal() if lookups.rules.hole_card else None
        if hole is not None:
            dealer = look_up(lookups.dealt, self._up, hole)
            playing = np.flatnonzero(~look_up(lookups.peek_ends_round, self._up, hole))
            finished = self._play_all_hands(playing, hand)
        else:
            finished = self._play_all_hands(np.arange(len(starts)), hand)
            dealer = self._dealer_s_first_two(finished)
        self._play_dealer(dealer, finished)
        self.net = self._settle(dealer, finished)

    def _deal(self) -> Numbers:
        """A card at every table."""
        cards = self._cards.take(self.next_card).astype(np.intp)
        self.next_card += 1
        return cards

    def _draw(self, tables: Numbers) -> Cards:
        places = self.next_card[tables]
        self.next_card[tables] = places + 1
        return self._cards.take(places, mode="wrap")

    def _play_hand(self, tables: Numbers, hands: Numbers) -> Numbers:
        lookups, ends = self._lookups, np.empty_like(self._held)
        *_, ups, kinds = lookups.moved.shape
        playing, rows = tables, (self._held[tables] * ups + self._up[tables]) * kinds
        while playing.size:
            decisions = rows + hands  # places in the [count, hands held, up card, hand] lookups
            if len(lookups.counts) > 1:
                decisions += self._count_levels(playing) * lookups.moved[0].size
            hands = ends[playing] = lookups.moved.take(decisions)
            if (splitting := lookups.splits.take(decisions).nonzero()[0]).size:
                self._held[playing[splitting]] += 1
                rows[splitting] += ups * kinds
            drawing = lookups.draws.take(decisions).nonzero()[0]
            playing, rows = playing[drawing], rows[drawing]
            hands = look_up(lookups.plus, hands[drawing], self._draw(playing))
        return ends[tables]

    def _count_levels(self, tables: Numbers) -> Numbers:
        """Which of the lookups' counts each table plays by now."""
        counts = self._counting.true_counts(tables, self.next_card[tables], self._hole)
        known = self._lookups.counts
        levels: Numbers = counts.clip(known[0], known[-1]) - known[0]
        return levels

    def _play_all_hands(self, playing: Numbers, first_hand: Numbers) -> Finished:
        first_hand[playing] = self._play_hand(playing, first_hand[playing])
        finished: Finished = [(EVERY_TABLE, first_hand)]
        while (tables := np.flatnonzero(self._held > len(finished))).size:
            pair_card = self._lookups.lone[self._first[tables]]
            hands = look_up(self._lookups.plus, pair_card, self._draw(tables))
            finished.append((tables, self._play_hand(tables, hands)))
        return finished

    def _dealer_s_first_two(self, finished: Finished) -> Numbers:
        """The dealer's cards with no hole card. A second is dealt only where it matters."""
        lookups, needed = self._lookups, np.zeros_like(self._insured)
        for tables, hands in finished:
            insured = self._insured[tables].astype(np.intp)
            needed[tables] |= lookups.needs_second_card[insured, self._up[tables], hands]
        dealer, tables = lookups.lone[self._up], np.flatnonzero(needed)
        dealer[tables] = look_up(lookups.dealt, self._up[tables], self._draw(tables))
        return dealer

    def _play_dealer(self, dealer: Numbers, finished: Finished) -> None:
        lookups, showdown = self._lookups, np.zeros_like(self._insured)
        for tables, hands in finished:
            showdown[tables] |= lookups.needs_showdown[hands]
        tables = np.flatnonzero(showdown & lookups.dealer_draws[dealer])
        while tables.size:
            hands = dealer[tables] = look_up(lookups.plus, dealer[tables], self._draw(tables))
            tables = tables.compress(lookups.dealer_draws[hands])

    def _settle(self, dealer: Numbers, finished: Finished) -> Floats:
        net = self._insured * self._lookups.insurance_payout[dealer]
        for tables, hands in finished:
            net[tables] += look_up(self._lookups.payout, hands, dealer[tables])
        return net


def look_up(table: NDArray[Value], rows: Numbers, columns: Numbers | Cards) -> NDArray[Value]:
    """The same as `table[rows, columns]`, only faster."""
    entries: NDArray[Value] = table.take(rows * table.shape[1] + columns)
    return entries
