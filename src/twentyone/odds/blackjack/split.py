"""The value of splitting a pair.

We play each hand by its own cards, and by how many cards of the pair's value are gone. Cards
that we don't look at can't change the odds, so every split hand is worth the same as the first.
"""

from math import comb

import numpy as np

from twentyone.odds.blackjack.card_sets import Floats
from twentyone.odds.blackjack.hands import HandValues
from twentyone.odds.blackjack.low_shoe import LowShoe
from twentyone.odds.blackjack.shoe_runs_out import split_hand_can_run_dry
from twentyone.odds.blackjack.shoes import (
    CARDS,
    TEN,
    HandTotal,
    Unseen,
    hole_cards,
    may_resplit,
    split_hand_moves,
    without,
)
from twentyone.rules.blackjack_rules import HIT, BlackjackRules
from twentyone.rules.view import TARGET


def split_value(
    rules: BlackjackRules, up: int, pair: int, shoe: Unseen, resplits: int, can_pay: bool = True
) -> float:
    """A split's value: the better of splitting once, and splitting up to `resplits` more times.

    `can_pay` is whether the chips cover doubling after the split.
    """
    start, may_hit = HandTotal().plus(pair), HIT in split_hand_moves(rules, pair, pair)
    resplits = resplits if may_resplit(rules, pair) else 0
    shoes = [without(shoe, *[pair] * gone) for gone in range(2 * resplits + 1)]
    possible = [each for each in shoes if min(each) >= 0 and any(hole_cards(rules, each, up))]
    if any(split_hand_can_run_dry(rules, up, pair, each) for each in possible[1:]):
        resplits, shoes = 0, [shoe]

    hands = HandValues(rules, up, start, shoes, room=TARGET if may_hit else TEN)
    second_card = hands.first_card()
    best = np.full_like(second_card, -np.inf)
    offered = [split_hand_moves(rules, pair, card, can_pay) for card in CARDS]
    for move, values in hands.values(np.array(CARDS)).items():
        np.maximum(best, values.T, out=best, where=[[move in moves] for moves in offered])

    # All of these run over the shoes: entry k is for when k more pair cards have come out.
    any_hand = (second_card * best).sum(axis=0)
    unpaired_hand = any_hand - second_card[pair - 1] * best[pair - 1]
    all_paired = np.cumprod([1, *second_card[pair - 1, :-1]])
    resplitting = _resplitting(all_paired * any_hand, all_paired * unpaired_hand, resplits)
    return max(2 * float(any_hand[0]), resplitting)


def low_shoe_split_value(
    rules: BlackjackRules, low: LowShoe, pair: int, shoe: Unseen, can_pay: bool
) -> float:
    """A split's value when even one hand could empty the shoe: twice the first hand's."""
    value = 0.0
    for card, chance, rest in low.draws(shoe):
        values = low.outlook(HandTotal().plus(pair, card), rest).values()
        moves = split_hand_moves(rules, pair, card, can_pay)
        value += chance * max(values[move] for move in moves)
    return 2 * value


def _resplitting(any_hand: Floats, unpaired_hand: Floats, resplits: int) -> float:
    """The value of always splitting again. Each second card makes a pair again (P) or not (N).

    Entry k of each array is a hand's value times the chance that k other second cards are all P.
    """

    def share(hand: Floats, p: int, n: int) -> float:
        # The same, where p other cards are P and n are N. As N is "any card, less P",
        # multiplying out (1 - P)ⁿ leaves only terms that we have.
        return sum((-1) ** k * comb(n, k) * float(hand[p + k]) for k in range(n + 1))

    def value(p: int, n: int) -> float:
        waiting = 2 + p - n
        if waiting and p < resplits:
            return value(p + 1, n) + value(p, n + 1)
        unpaired = n * share(unpaired_hand, p, n - 1) if n else 0
        return unpaired + (waiting * share(any_hand, p, n) if waiting else 0)

    return value(0, 0)
