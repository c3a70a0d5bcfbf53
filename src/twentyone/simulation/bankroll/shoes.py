"""Deals many shoes at once, each from its shuffle to its cut card. Each is a row of an array."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twentyone.rules.cards import PACK
from twentyone.rules.decks import cards_behind_cut
from twentyone.simulation.bankroll.counting import HI_LO, Counting
from twentyone.simulation.bankroll.lookups import Floats, Lookups, Numbers
from twentyone.simulation.bankroll.one_round import Cards, Round, Value

Shuffle = Callable[[Cards], Cards]
"""Gives each row in a new order."""

SHOWN_BEFORE_INSURANCE = 3


class Played(NamedTuple):
    """One round from each of some shoes."""

    shoes: Numbers
    true_count: Numbers
    """As the bet was placed, rounded down."""
    net: Floats
    """In initial bets."""


def shuffled_shoes(decks: int, shoes: int, generator: np.random.Generator) -> Cards:
    shoe = np.array([card.value for card in PACK] * decks, np.intp)  # shuffles faster than int8
    cards = np.empty((shoes, len(shoe)), np.int8)
    for part in _in_parts(cards):
        part[:] = generator.permuted(np.tile(shoe, (len(part), 1)), axis=1)
    return cards


def play_shoes(
    lookups: Lookups, cards: Cards, shuffle: Shuffle, insure_from: float | None = None
) -> Iterator[Played]:
    """Every shoe's first round, then every second round, and so on. It changes `cards`."""
    size = cards.shape[1]
    cut = size - cards_behind_cut(size, lookups.rules.penetration)
    running = _running_counts(cards)
    shoes = np.arange(len(cards))
    dealt = np.zeros_like(shoes)
    while shoes.size:
        tops = shoes * size
        starts = tops + dealt
        true_count = np.floor(_true_count(running, starts, size - dealt)).astype(np.intp)
        insuring = np.zeros(len(shoes), bool)
        if insure_from is not None:
            shown = SHOWN_BEFORE_INSURANCE
            insuring = _true_count(running, starts + shown, size - dealt - shown) >= insure_from
        ends = tops + size
        played = Round(lookups, cards, starts, insuring, Counting(running, ends, ends))
        net, after = played.net, played.next_card - tops

        # A round that ran past the last card is played again, from a shoe that starts with
        # the cards that were left and goes on with the discards, shuffled.
        if (dry := np.flatnonzero(after > size)).size:
            cards[shoes[dry]] = refilled = _refilled(cards[shoes[dry]], dealt[dry], shuffle)
            running[shoes[dry]] = _running_counts(refilled)
            counting = Counting(running, ends[dry] - dealt[dry], ends[dry])
            again = Round(lookups, cards, tops[dry], insuring[dry], counting)
            net[dry], after[dry] = again.net, again.next_card - tops[dry]

        yield Played(shoes, true_count, net)
        going_on = np.flatnonzero(after < cut)
        shoes, dealt = shoes[going_on], after[going_on]


def _running_counts(cards: Cards) -> NDArray[np.int16]:
    """[shoe, cards dealt]: the running count."""
    running = np.zeros(cards.shape, np.int16)
    for part, counts in zip(_in_parts(cards), _in_parts(running), strict=True):
        np.cumsum(HI_LO.take(part[:, :-1]), axis=1, out=counts[:, 1:])
    return running


def _in_parts(rows: NDArray[Value]) -> list[NDArray[Value]]:
    """Cuts an array into a few rows at a time, for work that would take too much memory."""
    return [rows[start : start + 128] for start in range(0, len(rows), 128)]


def _true_count(running: NDArray[np.int16], places: Numbers, unseen: Numbers) -> Floats:
    return running.take(places) * len(PACK) / unseen


def _refilled(cards: Cards, discards: Numbers, shuffle: Shuffle) -> Cards:
    for count in np.unique(discards):
        alike = discards == count
        cards[alike] = np.hstack([cards[alike, count:], shuffle(cards[alike, :count])])
    return cards
