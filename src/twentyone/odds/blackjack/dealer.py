"""Where the dealer ends, worked out for many shoes at once.

The chance of drawing some set of cards is the same in whatever order they come. So we list, once
for each up card, the sets on which the dealer stands and how many orders lead to each. Then

    chance of a set = its orders × ways to pick its cards from the shoe / ways to pick any cards

and bust is what is left.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twentyone.odds.advice import DEALER_BUST
from twentyone.odds.blackjack.shoes import CARDS, Count
from twentyone.rules.blackjack_rules import DEALER_STANDS_ON, MAKES_BLACKJACK, BlackjackRules
from twentyone.rules.view import TARGET

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]
CardSet = tuple[int, ...]
"""Cards in no special order, written highest first."""

ENDS = range(DEALER_STANDS_ON, DEALER_BUST + 1)
STANDS = ENDS[:-1]
BATCH = 24_000
"""Sets × shoes at a time: few enough to stay in the processor's cache, and on one thread."""


class Layer(NamedTuple):
    """The sets of one size. Each is a set from the layer before, plus one card."""

    smaller_set: Indexes
    card: Indexes
    """As an index into a shoe."""
    copies: Indexes
    """How many of that card the smaller set has already taken."""
    orders: Floats
    """[total, set]: how many orders of the set's cards have the dealer stand on each total."""


def dealer_ends(rules: BlackjackRules, up: int, shoes: Floats) -> Floats:
    """[end, shoe]: the chance of each of `ENDS` after the peek, given `shoes` as [card, shoe]."""
    layers = _layers(rules.soft17, up)
    shoes, places = _distinct(shoes)
    step = BATCH // max(len(layer.card) for layer in layers)
    batches = (shoes[:, start : start + step] for start in range(0, shoes.shape[1], step))
    stands = np.hstack([_stands(layers, up, batch) for batch in batches])
    return np.vstack([stands, 1 - stands.sum(axis=0)]).take(places, axis=1)


def next_card(up: int, shoes: Floats) -> Floats:
    """[card, ...]: the chance that the player draws each card next, after the peek."""
    holes = _hole_cards(up, shoes)
    in_the_hole = holes / _at_least_one(holes.sum(axis=0))
    return (shoes - in_the_hole) / _at_least_one(shoes.sum(axis=0) - 1)


def _distinct(shoes: Floats) -> tuple[Floats, Indexes]:
    """Each shoe once, and where to find the originals. A split asks for most of them twice."""
    digits = (shoes - shoes.min(axis=1, keepdims=True)).astype(int)
    names = np.ravel_multi_index(tuple(digits), digits.max(axis=1) + 1)
    _, first, places = np.unique(names, return_index=True, return_inverse=True)
    return shoes.take(first, axis=1), places


def _hole_cards(up: int, shoes: Floats) -> Floats:
    holes = shoes.copy()
    if up in MAKES_BLACKJACK:
        holes[MAKES_BLACKJACK[up] - 1] = 0
    return holes


def _at_least_one(ways: Floats) -> Floats:
    # Where there is no way to pick any cards, there is none to pick given ones: 0 / 0 is 0 here.
    return np.maximum(ways, 1)


def _stands(layers: tuple[Layer, ...], up: int, shoes: Floats) -> Floats:
    taken = np.arange(len(layers), dtype=float)
    left = shoes - taken[:, None, None]  # [copies taken, card, shoe]
    choices = shoes.sum(axis=0) - taken[:, None]  # [cards taken, shoe]
    choices[0] = _hole_cards(up, shoes).sum(axis=0)
    ways = np.ones((1, shoes.shape[1]))
    stands = np.zeros((len(STANDS), shoes.shape[1]))
    for layer, all_ways in zip(layers, _at_least_one(choices).cumprod(axis=0), strict=True):
        ways = ways.take(layer.smaller_set, axis=0)
        ways *= left[layer.copies, layer.card]
        stands += layer.orders @ ways / all_ways
    return stands


def _standing_sets(rules: BlackjackRules, up: int) -> Counter[CardSet]:
    """The sets of cards, hole card included, on which the dealer stands, with their orders."""
    standing: Counter[CardSet] = Counter()
    drawing: Counter[CardSet] = Counter(
        {(card,): 1 for card in CARDS if card != MAKES_BLACKJACK.get(up)}
    )
    while drawing:
        hands, drawing = drawing, Counter()
        for cards, orders in hands.items():
            hand = Count().plus(up, *cards)
            if not rules.dealer_draws(hand.total, hand.soft):
                standing[cards] = orders
                continue
            for card in CARDS[: TARGET - hand.pips]:  # any higher card busts
                drawing[tuple(sorted((*cards, card), reverse=True))] += orders
    return standing


@lru_cache(maxsize=2 * len(CARDS))
def _layers(soft17: str, up: int) -> tuple[Layer, ...]:
    """The standing sets as a tree, so that those which start alike share their arithmetic."""
    standing = _standing_sets(BlackjackRules(soft17=soft17), up)
    layers = []
    smaller: dict[CardSet, int] = {(): 0}
    for size in range(1, max(map(len, standing)) + 1):
        sets = sorted({cards[:size] for cards in standing if len(cards) >= size})
        orders = np.zeros((len(STANDS), len(sets)))
        for index, cards in enumerate(sets):
            if cards in standing:
                orders[STANDS.index(Count().plus(up, *cards).total), index] = standing[cards]
        layers.append(
            Layer(
                smaller_set=np.array([smaller[cards[:-1]] for cards in sets]),
                card=np.array([cards[-1] - 1 for cards in sets]),
                copies=np.array([cards[:-1].count(cards[-1]) for cards in sets]),
                orders=orders,
            )
        )
        smaller = {cards: index for index, cards in enumerate(sets)}
    return tuple(layers)
