"""Where the dealer ends, worked out for many shoes at once.

The chance of drawing some set of cards is the same in whatever order they come. So we list, once
for each up card, the sets on which the dealer must still draw and how many orders lead to each.

    chance of a set = its orders × ways to pick its cards from the shoe / ways to pick any cards

Every hand that the dealer ends on is one of those sets and a last card.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twentyone.odds.advice import DEALER_BUST
from twentyone.odds.blackjack.shoes import CARDS, Count
from twentyone.rules.blackjack_rules import DEALER_STANDS_ON, BlackjackRules
from twentyone.rules.view import TARGET

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]
CardSet = tuple[int, ...]
"""Cards in no special order, written highest first."""

DEALER_BLACKJACK = DEALER_BUST + 1
ENDS = range(DEALER_STANDS_ON, DEALER_BLACKJACK + 1)
BATCH = 120_000
"""Sets × shoes at a time: few enough to stay in the processor's cache."""


class Layer(NamedTuple):
    """The sets of one size. Each is a set from the layer before, plus one card."""

    sets: slice
    smaller_set: Indexes
    pick: Indexes
    """The card added, as a row of a [copies already taken, card] table laid flat."""


class Plan(NamedTuple):
    """All that doesn't depend on the shoe. A count is a total that the dealer draws on."""

    layers: list[Layer]
    orders: Floats
    """[count, set]: how many orders of a set's cards have the dealer still drawing."""
    finishes: Floats
    """[end, card, count]: whether that card takes that count to that end."""
    held: Floats
    """[end, set]: the orders, times how many of the finishing cards the set itself has taken."""


def dealer_ends(rules: BlackjackRules, up: int, shoes: Floats) -> Floats:
    """[end, shoe]: the chance of each of `ENDS` after any peek, given `shoes` as [card, shoe]."""
    plan = _plan(up, rules.peeks_for(up), _drawing_counts(rules))
    first_choices = _hole_cards(rules, up, shoes).sum(axis=0)
    step = BATCH // plan.orders.shape[1]
    batches = (slice(start, start + step) for start in range(0, shoes.shape[1], step))
    return np.hstack([_ends(plan, shoes[:, batch], first_choices[batch]) for batch in batches])


def next_card(rules: BlackjackRules, up: int, shoes: Floats) -> Floats:
    """[card, ...]: the chance that the player draws each card next, after any peek."""
    if not rules.peeks_for(up):  # a card that nobody knows anything of may as well be in the shoe
        return shoes / _at_least_one(shoes.sum(axis=0))
    holes = _hole_cards(rules, up, shoes)
    in_the_hole = holes / _at_least_one(holes.sum(axis=0))
    return (shoes - in_the_hole) / _at_least_one(shoes.sum(axis=0) - 1)


def end_of(hand: Count, cards: int) -> int:
    """Which of `ENDS` the dealer's finished hand of so many cards is."""
    blackjack = hand.total == TARGET and cards == 2
    return ENDS.index(DEALER_BLACKJACK if blackjack else min(hand.total, DEALER_BUST))


def _hole_cards(rules: BlackjackRules, up: int, shoes: Floats) -> Floats:
    holes = shoes.copy()
    if ruled_out := rules.peeks_for(up):
        holes[ruled_out - 1] = 0
    return holes


def _at_least_one(ways: Floats) -> Floats:
    # Where there is no way to pick any cards, there is none to pick given ones: 0 / 0 is 0 here.
    return np.maximum(ways, 1)


def _ends(plan: Plan, shoes: Floats, first_choices: Floats) -> Floats:
    taken = np.arange(len(plan.layers) + 1, dtype=float)
    left = (shoes - taken[:, None, None]).reshape(-1, shoes.shape[1])  # [copies taken × card, shoe]
    one_in = 1 / _at_least_one(shoes.sum(axis=0) - taken[1:, None])  # [cards taken, shoe]

    # [set, shoe]: the chance of one order of the set's cards, and then of one particular card.
    ways = np.empty((plan.orders.shape[1], shoes.shape[1]))
    ways[0] = 1 / _at_least_one(first_choices)
    for layer, next_one in zip(plan.layers, one_in, strict=True):
        sets = ways[layer.sets]
        np.multiply(ways.take(layer.smaller_set, axis=0), left.take(layer.pick, axis=0), out=sets)
        sets *= next_one

    # The last card is any finishing card in the shoe, less those that the set has taken.
    by_last_card = plan.finishes @ (plan.orders @ ways)
    ends: Floats = np.einsum("ecs,cs->es", by_last_card, shoes) - plan.held @ ways
    return ends


@lru_cache(maxsize=64)
def _drawing_counts(rules: BlackjackRules) -> frozenset[Count]:
    counts = (Count(pips, has_ace) for pips in range(TARGET) for has_ace in (False, True))
    return frozenset(hand for hand in counts if rules.dealer_draws(hand.total, hand.soft))


def _drawing_sets(up: int, ruled_out: int | None, drawing: frozenset[Count]) -> Counter[CardSet]:
    """The sets of cards, hole card included, on which the dealer draws, with their orders."""
    found: Counter[CardSet] = Counter()
    layer: Counter[CardSet] = Counter({(): 1})
    while layer:
        found.update(layer)
        smaller, layer = layer, Counter()
        for cards, orders in smaller.items():
            hand = Count().plus(up, *cards)
            for card in CARDS[: DEALER_STANDS_ON - hand.pips]:
                if hand.plus(card) in drawing and (cards or card != ruled_out):
                    layer[tuple(sorted((*cards, card), reverse=True))] += orders
    return found


@lru_cache(maxsize=64)
def _plan(up: int, ruled_out: int | None, drawing: frozenset[Count]) -> Plan:
    found = _drawing_sets(up, ruled_out, drawing)
    # As a tree, so that sets which start alike share their arithmetic.
    tree = sorted({cards[:size] for cards in found for size in range(len(cards) + 1)}, key=len)
    place = {cards: index for index, cards in enumerate(tree)}
    layers = []
    for size in range(1, len(tree[-1]) + 1):
        sets = [cards for cards in tree if len(cards) == size]
        picks = [cards[:-1].count(cards[-1]) * len(CARDS) + cards[-1] - 1 for cards in sets]
        smaller = [place[cards[:-1]] for cards in sets]
        rows = slice(place[sets[0]], place[sets[-1]] + 1)
        layers.append(Layer(rows, np.array(smaller), np.array(picks)))

    count_of = {cards: Count().plus(up, *cards) for cards in found}
    counts = sorted(set(count_of.values()))
    orders, copies = np.zeros((len(counts), len(tree))), np.zeros((len(CARDS), len(tree)))
    for cards, hand in count_of.items():
        orders[counts.index(hand), place[cards]] = found[cards]
        copies[:, place[cards]] = [cards.count(card) for card in CARDS]
    finishes = np.zeros((len(ENDS), len(CARDS), len(counts)))
    for index, hand in enumerate(counts):
        alone = hand == count_of[()]
        for card in CARDS:
            if hand.plus(card) not in drawing and not (alone and card == ruled_out):
                finishes[end_of(hand.plus(card), cards=2 if alone else 3), card - 1, index] = 1
    return Plan(layers, orders, finishes, held=((finishes @ orders) * copies).sum(axis=1))
