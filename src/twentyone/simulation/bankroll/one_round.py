"""One round, played at thousands of tables together.

Every array has an entry for each table. `tables` lists those that a step is for, and shrinks as
their hands end.
"""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from twentyone.simulation.bankroll.lookups import Flags, Floats, Lookups, Numbers

Entry = TypeVar("Entry", bound=np.generic)
Cards = NDArray[np.int8]
Finished = list[tuple[Numbers, Numbers]]
"""For each of the player's hands in turn, the tables that played one, and how it ended at each."""


class Round:
    """Deals from `cards`, starting at each table's place in them."""

    def __init__(self, lookups: Lookups, cards: Cards, starts: Numbers, insuring: Flags) -> None:
        self._lookups, self._cards = lookups, cards
        self.next_card = starts.copy()
        everywhere = np.arange(len(starts))
        self._first, self._up, second = self._deal(), self._deal(), self._deal()
        self._insured = insuring & lookups.insurable[self._up]
        self._held = np.ones_like(starts)
        hand = look_up(lookups.dealt, self._first, second)
        if lookups.rules.hole_card:
            hole = self._deal()
            dealer = look_up(lookups.dealt, self._up, hole)
            playing = np.flatnonzero(~look_up(lookups.peek_ends_round, self._up, hole))
            hand[playing] = self._play_hand(playing, hand[playing])
            finished = [(everywhere, hand), *self._play_split_hands()]
        else:
            finished = [(everywhere, self._play_hand(everywhere, hand)), *self._play_split_hands()]
            dealer = self._dealer_s_first_two(finished)
        self._play_dealer(dealer, finished)
        self.net = self._settle(dealer, finished)

    def _deal(self) -> Numbers:
        """A card at every table."""
        cards = self._cards.take(self.next_card, mode="wrap").astype(np.intp)
        self.next_card += 1
        return cards

    def _draw(self, tables: Numbers) -> Cards:
        places = self.next_card[tables]
        self.next_card[tables] = places + 1
        return self._cards.take(places, mode="wrap")

    def _play_hand(self, tables: Numbers, hands: Numbers) -> Numbers:
        lookups, ends = self._lookups, np.empty_like(self._held)
        playing = tables
        while playing.size:
            position = flat_index(lookups.moved, self._held[playing], self._up[playing], hands)
            hands = ends[playing] = lookups.moved.take(position)
            self._held[playing.compress(lookups.splits.take(position))] += 1
            drawing = np.flatnonzero(lookups.draws.take(position))
            playing = playing[drawing]
            hands = look_up(lookups.plus, hands[drawing], self._draw(playing))
        return ends[tables]

    def _play_split_hands(self) -> Finished:
        finished: Finished = []
        while (tables := np.flatnonzero(self._held > 1 + len(finished))).size:
            pair_card = self._lookups.lone[self._first[tables]]
            hands = look_up(self._lookups.plus, pair_card, self._draw(tables))
            finished.append((tables, self._play_hand(tables, hands)))
        return finished

    def _dealer_s_first_two(self, finished: Finished) -> Numbers:
        """With no hole card. Where nothing hangs on a second card, the up card stays alone."""
        lookups, needed = self._lookups, np.zeros_like(self._insured)
        for tables, hands in finished:
            insured, up = self._insured[tables], self._up[tables]
            needed[tables] |= look_up(lookups.needs_second_card, insured, up, hands)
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


def look_up(table: NDArray[Entry], *indexes: NDArray[Any]) -> NDArray[Entry]:
    """The same as `table[indexes]`, in a third of the time."""
    return table.take(flat_index(table, *indexes))


def flat_index(table: NDArray[Any], *indexes: NDArray[Any]) -> Numbers:
    place = indexes[0]
    for length, index in zip(table.shape[1:], indexes[1:], strict=True):
        place = place * length + index
    return place
