"""Lists every set of cards that the dealer can draw and stand on, for `dealer.py`.

None of this depends on the shoe. We split a set into its aces and its other cards, called its
*rest*, because many sets differ only in their aces.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from twentyone.odds.blackjack.card_sets import Floats, Indexes, card_sets
from twentyone.odds.blackjack.shoes import CARDS, HandTotal
from twentyone.rules.blackjack_rules import DEALER_STANDS_ON, BlackjackRules
from twentyone.rules.cards import ACE
from twentyone.rules.view import TARGET

STANDS = range(DEALER_STANDS_ON, TARGET + 1)


class Layer(NamedTuple):
    """The rests of one size. Each is a rest from the layer before, plus one card."""

    smaller: Indexes
    pick: Indexes
    """The card added, as a row of a [copies already taken, card] table laid flat."""
    orders: Floats
    """[aces × total, rest]: in how many orders the dealer can draw that set, and stand on it."""


class StandingSets(NamedTuple):
    layers: list[Layer]
    aces: Indexes
    """[shape]: a shape is a number of aces with a size of rest, in the order of the layers."""
    size: Indexes
    """[shape]: how many cards that makes."""


@lru_cache(maxsize=2 * len(CARDS))
def standing_sets(rules: BlackjackRules, up: int) -> StandingSets:
    """The sets that the dealer stands on with this up card, leaving out a blackjack."""
    draws = [[rules.dealer_draws(t, soft) for t in range(TARGET + 1)] for soft in (False, True)]
    return _standing_sets(up, tuple(map(tuple, draws)))


@lru_cache(maxsize=2 * len(CARDS))
def _standing_sets(up: int, dealer_draws: tuple[tuple[bool, ...], ...]) -> StandingSets:
    """The same, cached by when the dealer draws, since no other house rule matters here."""
    sets = card_sets()
    count = sets.first[TARGET - up + 1]
    totals, size = sets.totals(HandTotal().plus(up), count), sets.cards[:, :count].sum(axis=0)
    soft = totals > up + sets.pips[:count]
    drawing = np.array(dealer_draws)[soft.astype(np.intp), totals]

    orders = np.zeros(len(sets.pips) + 1)
    orders[0] = 1
    for pips in range(TARGET - up):
        these = sets.of_pips(pips)
        for grown in sets.plus[:, these]:
            orders[grown] += orders[these] * drawing[these]
    blackjack = (totals == TARGET) & (size == 1)
    stands = np.flatnonzero((orders[:count] > 0) & ~drawing & ~blackjack)
    return _in_layers(stands, totals[stands], orders[stands])


def _in_layers(stands: Indexes, totals: Indexes, orders: Floats) -> StandingSets:
    """Arranges the rests as a tree, so that those which start alike share their arithmetic."""
    cards, (lowest, remainder) = card_sets().cards, _lowest_card_and_remainder()
    aces, rests = cards[ACE - 1, stands], stands
    for taken in range(aces.max()):
        rests = np.where(aces > taken, remainder[rests], rests)
    sizes = cards[:, rests].sum(axis=0)

    layers: list[Layer] = []
    shapes: list[tuple[int, int]] = []
    these = _distinct(rests[sizes == sizes.max()])
    for size in range(sizes.max(), -1, -1):
        smaller = _distinct(remainder[these], rests[sizes == size - 1])
        pick = cards[lowest[these], remainder[these]] * len(CARDS) + lowest[these]
        here = sizes == size
        table = np.zeros((aces[here].max(initial=0) + 1, len(STANDS), len(these)))
        places = aces[here], totals[here] - STANDS.start, these.searchsorted(rests[here])
        table[places] = orders[here]
        flat = table.reshape(-1, len(these))
        layers.insert(0, Layer(smaller.searchsorted(remainder[these]), pick, flat))
        shapes[:0] = [(held, held + size) for held in range(len(table))]
        these = smaller
    return StandingSets(layers, *np.array(shapes).T)


def _distinct(*sets: Indexes) -> Indexes:
    return np.flatnonzero(np.bincount(np.concatenate(sets)))


@lru_cache(maxsize=1)
def _lowest_card_and_remainder() -> tuple[Indexes, Indexes]:
    """For each set: its lowest card's row in `cards`, and the set without that card."""
    sets = card_sets()
    lowest, remainder = (sets.cards > 0).argmax(axis=0), np.zeros(len(sets.pips) + 1, np.intp)
    for grown in sets.plus[::-1]:  # the lowest card comes last, so it is the one that stays
        remainder[grown] = range(len(grown))
    return lowest, remainder
