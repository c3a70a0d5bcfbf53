"""Turns the rulebook and a strategy into lookup tables, so that NumPy can play by them.

Hands that play alike share a number, so a whole hand is one small integer. A card is its value.
Words in brackets, such as [hand, card], say what a table is looked up by.
"""

from collections.abc import Hashable, Mapping
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twentyone.rules.blackjack_rules import DOUBLE, HIT, SPLIT, STAY, SURRENDER, BlackjackRules
from twentyone.rules.cards import Card, Suit
from twentyone.rules.chips import insurance_for
from twentyone.rules.view import Action, Hand, View
from twentyone.simulation.asking import Strategy

Numbers = NDArray[np.intp]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]

CARDS = [Card(max(value, 1), Suit.SPADES) for value in range(11)]
"""One card of each value, at that value's place. Place 0 is only a filler."""


class Lookups(NamedTuple):
    rules: BlackjackRules
    counts: range
    """The true counts that have moves of their own. Any other is played as the nearest is."""
    lone: Numbers
    """[card]: the hand of that one card."""
    dealt: Numbers
    """[card, card]: the hand that they make on the deal."""
    plus: Numbers
    """[hand, card]: the hand with that card added."""
    moved: Numbers
    """[count, hands held, up card, hand]: the hand after its move, but before any new card."""
    splits: Flags
    """[count, hands held, up card, hand]: whether that move is a split."""
    draws: Flags
    """[count, hands held, up card, hand]: whether that move takes a card."""
    insurable: Flags
    """[up card]"""
    peek_ends_round: Flags
    """[up card, hole card]"""
    needs_second_card: Flags
    """[insured, up card, hand]"""
    needs_showdown: Flags
    """[hand]"""
    dealer_draws: Flags
    """[dealer's hand]"""
    payout: Floats
    """[hand, dealer's hand]: the initial bets won."""
    insurance_payout: Floats
    """[dealer's hand]"""


def write_out(rules: BlackjackRules, strategies: Mapping[int, Strategy]) -> Lookups:
    """There is a strategy for each true count in some range, or just one for all counts.

    A strategy may go by the up card, the moves on offer and the total, as a chart does.
    """
    counts = range(min(strategies), max(strategies) + 1)
    hands = _Hands(rules)
    every, values = hands.every, range(len(CARDS))
    shape = (len(counts), rules.most_hands + 1, len(CARDS), len(every))
    moved, splits, draws = np.zeros(shape, np.intp), np.zeros(shape, bool), np.zeros(shape, bool)
    for held, (number, hand) in product(range(1, rules.most_hands + 1), enumerate(every)):
        offered = rules.legal_moves(hand, held) if _in_play(hand) else ()
        after = {move: hands.number(_after(rules, hand, move)) for move in (*offered, STAY)}
        moved[:, held, :, number] = after[STAY]
        for up, dealer in enumerate(hands.lone) if offered else ():
            view = View(rules, (hand,), 0, dealer, actions=offered)
            for level, count in enumerate(counts):
                move, place = strategies[count](view), (level, held, up, number)
                moved[place] = after[move]
                splits[place], draws[place] = move == SPLIT, move in (HIT, DOUBLE, SPLIT)
    return Lookups(
        rules=rules,
        counts=counts,
        lone=np.array([hands.number(hand) for hand in hands.lone]),
        dealt=np.array([[hands.number(hand) for hand in row] for row in hands.dealt]),
        plus=np.array(hands.plus),
        moved=moved,
        splits=splits,
        draws=draws,
        insurable=np.array([rules.offers_insurance(up) for up in values]),
        peek_ends_round=np.array([[rules.peeks_for(up) == c for c in values] for up in values]),
        needs_second_card=np.array(
            [
                [[rules.needs_second_card([hand], up, insured) for hand in every] for up in values]
                for insured in (False, True)
            ]
        ),
        needs_showdown=np.array([rules.needs_showdown(hand) for hand in every]),
        dealer_draws=np.array([rules.dealer_draws(hand.total, hand.soft) for hand in every]),
        payout=_payouts(rules, every),
        insurance_payout=np.array(
            [float(insurance_for(1) * rules.insurance_payout(hand)) for hand in every]
        ),
    )


class _Hands:
    """One hand of every kind that a round can come to, each on a bet of 1, or 2 if doubled."""

    def __init__(self, rules: BlackjackRules) -> None:
        self.every: list[Hand] = []
        self._numbers: dict[Hashable, int] = {}
        self.lone = [rules.hand((card,), 1) for card in CARDS]
        self.dealt = [[rules.dealt_hand((one, other), 1) for other in CARDS] for one in CARDS]
        for hand in self.lone + [hand for row in self.dealt for hand in row]:
            self.number(hand)
        self.plus = []
        for hand in self.every:  # which grows as new kinds turn up
            grown = (hand if hand.bust else rules.hand((*hand, card), hand.bet) for card in CARDS)
            self.plus.append([self.number(each) for each in grown])
            for move in rules.legal_moves(hand) if _in_play(hand) else ():
                self.number(_after(rules, hand, move))

    def number(self, hand: Hand) -> int:
        # Which cards make up the total matters only while they could be split or doubled.
        cards = hand.cards if len(hand) <= 2 and hand.bet == 1 and not hand.surrendered else ()
        kind = (cards, hand.total, hand.soft, hand.bet, hand.blackjack, hand.surrendered)
        if kind not in self._numbers:
            self._numbers[kind] = len(self.every)
            self.every.append(hand)
        return self._numbers[kind]


def _in_play(hand: Hand) -> bool:
    return len(hand) >= 2 and hand.bet == 1 and not hand.surrendered


def _after(rules: BlackjackRules, hand: Hand, move: Action) -> Hand:
    if move == SPLIT:
        return rules.hand(hand.cards[:1], hand.bet)
    if move == DOUBLE:
        return hand._replace(bet=2)
    return hand._replace(surrendered=True) if move == SURRENDER else hand


def _payouts(rules: BlackjackRules, every: list[Hand]) -> Floats:
    # Hands that end alike are paid alike, and asking about every two hands would be slow.
    ends = [(hand.total, hand.blackjack, hand.surrendered) for hand in every]
    examples = dict(zip(ends, every, strict=True))
    rates = np.array(
        [[float(rules.payout(a, b)[1]) for b in examples.values()] for a in examples.values()]
    )
    places = [list(examples).index(end) for end in ends]
    payouts: Floats = rates[np.ix_(places, places)] * np.array([[hand.bet] for hand in every])
    return payouts
