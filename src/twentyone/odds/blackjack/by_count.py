"""What each move is worth at each Hi-Lo true count, against one up card.

We value every hand exactly off three shoes: the full one, one with some low cards swapped for
high ones, and one swapped the other way. A value changes smoothly with the count, so a curve
through those three points gives all the other counts.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from itertools import product
from math import ceil

import numpy as np

from twentyone.odds.blackjack.hands import HandValues
from twentyone.odds.blackjack.shoes import CARDS, HandTotal, Unseen, hand_of, swapped, without
from twentyone.odds.blackjack.strategy import ValuedHand, openings
from twentyone.odds.columns import Situation, pair_row, total_row
from twentyone.rules.blackjack_rules import HIT, SPLIT, STAY, BlackjackRules
from twentyone.rules.cards import full_shoe
from twentyone.rules.view import TARGET, Action, true_count

SWAPS_PER_DECK = 0.6
"""Swapping this many cards of each rank makes a true count of 6."""
ALWAYS_HIT = 7
"""Nobody stays on so few pips, which make a soft 17 at best."""

HandKind = tuple[str, int, tuple[Action, ...]]
"""A row of the chart, how many cards are held, and the moves on offer."""


def situations(
    rules: BlackjackRules, up: int, hit_rows: Container[str], counts: range
) -> dict[str, list[Situation]]:
    """By row: its hands of two cards, and then any of three, which grow from `hit_rows`."""
    swaps, full = ceil(SWAPS_PER_DECK * rules.decks), without(full_shoe(rules.decks), up)
    points = [_averages(rules, up, swapped(full, each), hit_rows) for each in (-swaps, 0, swaps)]
    middles = np.array(counts)[:, None] + 0.5  # rounded down, a count of 2 is 2.5 on average
    found = defaultdict(list)
    for kind in points[0]:
        row, _, moves = kind
        table = np.array([off_one_shoe[kind] for off_one_shoe in points])
        curves = np.polyfit(table[:, 0], table[:, 1:], deg=2)
        at_each_count = np.polyval(curves, middles).tolist()
        chances, values = {}, {}
        for count, (chance, *worth) in zip(counts, at_each_count, strict=True):
            chances[count] = chance
            values[count] = dict(zip(moves, worth, strict=True))
        found[row].append(Situation(chances, values))
    return found


def _averages(
    rules: BlackjackRules, up: int, shoe: Unseen, hit_rows: Container[str]
) -> dict[HandKind, list[float]]:
    """For each kind of hand: the true count once it is dealt, its chance, and each move's value."""
    hands = HandValues(rules, up, HandTotal(), [shoe])
    two_cards = [hand for hand in openings(rules, up, shoe, hands) if hand.values]
    hit = [hand for hand in two_cards if _row(rules, hand) in hit_rows]
    kinds = defaultdict(list)
    for hand in [*two_cards, *_after_a_hit(hit, shoe, hands)]:
        figures = [hand.played, true_count(without(shoe, *hand.cards)), *hand.values.values()]
        kinds[_row(rules, hand), len(hand.cards), tuple(hand.values)].append(figures)
    averages = {}
    for kind, rows in kinds.items():
        table = np.array(rows)
        chance = table[:, 0].sum()
        count, *values = table[:, 0] @ table[:, 1:] / chance
        averages[kind] = [count, chance, *values]
    return averages


def _after_a_hit(hit: list[ValuedHand], shoe: Unseen, hands: HandValues) -> Iterator[ValuedHand]:
    """Three-card hands matter too: most 16s that must hit or stay have more than two cards."""
    grown = [
        (hand, card)
        for hand, card in product(hit, CARDS)
        if (held := HandTotal().plus(*hand.cards, card)).pips > ALWAYS_HIT and held.total < TARGET
    ]
    values = hands.values(*np.array([(*hand.cards, card) for hand, card in grown]).T)
    for place, (hand, card) in enumerate(grown):
        rest = without(shoe, *hand.cards)
        chance = rest[card - 1] / sum(rest)
        worth = {move: float(values[move][0, place]) for move in (HIT, STAY)}
        yield ValuedHand((*hand.cards, card), hand.dealt * chance, hand.played * chance, worth)


def _row(rules: BlackjackRules, hand: ValuedHand) -> str:
    cards = hand.cards
    return pair_row(cards[0]) if SPLIT in hand.values else total_row(hand_of(rules, *cards))
