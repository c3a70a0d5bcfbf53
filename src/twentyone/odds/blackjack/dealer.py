"""The chance of each total that the dealer can end on, for many shoes at once.

The chance of drawing some set of cards is the same in whatever order they come. For each set on
which the dealer stands,

    chance = its orders × ways to pick its aces × ways to pick its rest / ways to pick any cards

A set's "rest" is its cards other than aces. Most of the work is there, and shoes that differ only
in their aces share it. Words in brackets, such as [end, shoe], name the axes of an array.
"""

from itertools import pairwise

import numpy as np

from twentyone.odds.advice import DEALER_BUST
from twentyone.odds.blackjack.card_sets import Floats, Indexes
from twentyone.odds.blackjack.shoes import HandTotal
from twentyone.odds.blackjack.standing import STANDS, StandingSets, standing_sets
from twentyone.rules.blackjack_rules import DEALER_STANDS_ON, MAKES_BLACKJACK, BlackjackRules
from twentyone.rules.cards import ACE
from twentyone.rules.view import TARGET

DEALER_BLACKJACK = DEALER_BUST + 1
ENDS = range(DEALER_STANDS_ON, DEALER_BLACKJACK + 1)
MOST_PRODUCTS = 2**18
"""The most multiplications in one call. For more, NumPy uses threads, which hang after a fork."""


def dealer_ends(rules: BlackjackRules, up: int, shoes: Floats) -> Floats:
    """[end, shoe]: the chance of each of `ENDS` after any peek, given `shoes` as [card, shoe]."""
    stands = _stands(standing_sets(rules, up), shoes)
    cards, blackjack = shoes.sum(axis=0), np.zeros(shoes.shape[1])
    if ruled_out := rules.peeks_for(up):
        stands *= cards / _at_least_one(cards - shoes[ruled_out - 1])
    elif up in MAKES_BLACKJACK:
        blackjack = shoes[MAKES_BLACKJACK[up] - 1] / _at_least_one(cards)
    return np.vstack([stands, 1 - stands.sum(axis=0) - blackjack, blackjack])


def next_card(rules: BlackjackRules, up: int, shoes: Floats) -> Floats:
    """[card, ...]: the chance that the player draws each card next, after any peek."""
    cards, ruled_out = shoes.sum(axis=0), rules.peeks_for(up)
    if not ruled_out:  # a card that nobody knows anything of may as well be in the shoe
        return shoes * (1 / _at_least_one(cards))
    in_the_hole = 1 / _at_least_one(cards - shoes[ruled_out - 1])
    comes_next = 1 / _at_least_one(cards - 1)
    chances: Floats = shoes * ((1 - in_the_hole) * comes_next)
    chances[ruled_out - 1] = shoes[ruled_out - 1] * comes_next
    return chances


def end_of(hand: HandTotal, cards: int) -> int:
    """Which of `ENDS` the dealer's finished hand of so many cards is."""
    blackjack = hand.total == TARGET and cards == 2
    return ENDS.index(DEALER_BLACKJACK if blackjack else min(hand.total, DEALER_BUST))


def _at_least_one(ways: Floats) -> Floats:
    # Where there is no way to pick any cards, there is none to pick given ones: 0 / 0 is 0 here.
    return np.maximum(ways, 1)


def _stands(standing: StandingSets, shoes: Floats) -> Floats:
    """[total, shoe]: the chance of standing on each total, with no blackjack and before a peek."""
    kinds, kind = _alike_but_for_aces(shoes)
    by_shape = _ways_but_for_aces(standing, kinds)

    # Kinds with as many cards share all the other factors, so one product does them all.
    others, starts = np.unique(kinds[ACE:].sum(axis=0), return_index=True)
    aces = np.arange(shoes[ACE - 1].min(), shoes[ACE - 1].max() + 1)
    any_cards = _falling(others[:, None] + aces, standing.size)
    factors = _falling(aces, standing.aces) / _at_least_one(any_cards)  # [others, aces, shape]
    chances = np.empty((len(STANDS), len(aces), kinds.shape[1]))
    for factor, (start, stop) in zip(factors, pairwise([*starts, None]), strict=True):
        _multiply(factor, by_shape[..., start:stop], out=chances[..., start:stop])
    places: Indexes = (shoes[ACE - 1] - aces[0]).astype(np.intp) * kinds.shape[1] + kind
    return chances.reshape(len(STANDS), -1).take(places, axis=1)


def _alike_but_for_aces(shoes: Floats) -> tuple[Floats, Indexes]:
    """Groups shoes that differ only in aces. Gives one of each group, and each shoe's group."""
    # A kind is named by its counts of twos to nines as digits, with the sum of all ranks on top.
    # That also sorts the kinds by how many cards they have, which `_stands` relies on.
    digits = (shoes[ACE:-1].max() + 1) ** np.arange(len(shoes) - 1)
    names = np.einsum("c,cs->s", np.append(digits[:-1], 0) + digits[-1], shoes[ACE:])
    distinct, kind = np.unique(names, return_inverse=True)
    example = np.empty(len(distinct), np.intp)
    example[kind] = np.arange(len(kind))
    return shoes.take(example, axis=1), kind


def _ways_but_for_aces(standing: StandingSets, shoes: Floats) -> Floats:
    """[total, shape, shoe]: the sum of orders × ways to pick the rest."""
    taken = np.arange(len(standing.layers))
    left = (shoes - taken[:, None, None]).reshape(-1, shoes.shape[1])  # [copies taken × card, shoe]
    # One block for all layers: memory that is freed in many pieces is slow to get back.
    rows = len(standing.size) * len(STANDS)
    rests = sum(len(layer.pick) for layer in standing.layers)
    block, row, ways = np.empty((rows + rests, shoes.shape[1])), 0, np.ones((1, shoes.shape[1]))
    sums, spare = block[:rows], block[rows:]
    for size, (smaller, pick, orders) in enumerate(standing.layers):
        if size:
            ways = ways.take(smaller, axis=0, out=spare[: len(pick)], mode="clip")
            ways *= left.take(pick, axis=0)
            spare = spare[len(pick) :]
        _multiply(orders, ways, out=sums[row : row + len(orders)])
        row += len(orders)
    return sums.reshape(len(standing.size), len(STANDS), -1).swapaxes(0, 1)


def _multiply(left: Floats, right: Floats, out: Floats) -> None:
    """`left @ right`, a few columns at a time."""
    step = MOST_PRODUCTS // left.size
    for start in range(0, right.shape[-1], step):
        np.matmul(left, right[..., start : start + step], out=out[..., start : start + step])


def _falling(cards: Floats, picks: Indexes) -> Floats:
    """[..., pick]: the ways to pick so many cards in turn from so many: 52 × 51 × 50 for three."""
    choices = np.maximum(cards[..., None] + 1 - np.arange(picks.max() + 1), 0)
    choices[..., 0] = 1
    ways: Floats = choices.cumprod(axis=-1)[..., picks]
    return ways
