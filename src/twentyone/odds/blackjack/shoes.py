"""Shoes and hands in their simplest form: how many of each card, and a total."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from twentyone.rules.blackjack_rules import VALUES, BlackjackRules, best_total
from twentyone.rules.cards import ACE, Card, Suit
from twentyone.rules.view import Action, Hand, hi_lo

TEN = 10
CARDS = range(ACE, TEN + 1)
RANKS_WORTH = (1, 1, 1, 1, 1, 1, 1, 1, 1, 4)
"""How many ranks have each value."""

Unseen = tuple[int, ...]
"""How many aces, twos, ... ten-cards are unseen. Any hole card is one of them."""


def without(shoe: Unseen, *cards: int) -> Unseen:
    left = list(shoe)
    for card in cards:
        left[card - 1] -= 1
    return tuple(left)


def swapped(shoe: Unseen, swaps: int) -> Unseen:
    """The shoe with `swaps` fewer cards of each rank from 2 to 6, and more from 10 to ace."""
    return tuple(
        held - swaps * hi_lo(card) * ranks
        for card, held, ranks in zip(CARDS, shoe, RANKS_WORTH, strict=True)
    )


def hole_cards(rules: BlackjackRules, shoe: Unseen, up: int) -> Unseen:
    """The cards that the dealer's second may be, once any peek has found no blackjack."""
    ruled_out = rules.peeks_for(up)
    return (*shoe[: ruled_out - 1], 0, *shoe[ruled_out:]) if ruled_out else shoe


def dealt_out(rules: BlackjackRules, shoe: Unseen) -> bool:
    """Whether the shoe is empty. The hole card counts as unseen, but can't be dealt."""
    return sum(shoe) == (1 if rules.hole_card else 0)


def pips_in(shoe: Unseen) -> int:
    return sum(map(mul, CARDS, shoe))


class HandTotal(NamedTuple):
    pips: int = 0
    """The total with every ace as 1."""
    has_ace: bool = False

    def plus(self, *cards: int) -> "HandTotal":
        return HandTotal(self.pips + sum(cards), self.has_ace or ACE in cards)

    @property
    def soft(self) -> bool:
        return self.total > self.pips

    @property
    def total(self) -> int:
        return best_total(self.pips, self.has_ace)


def hand_of(rules: BlackjackRules, *cards: int) -> Hand:
    return rules.hand(tuple(Card(card, Suit.SPADES) for card in cards))


@lru_cache(maxsize=1024)
def split_hand_moves(
    rules: BlackjackRules, pair: int, card: int, can_pay: bool = True
) -> tuple[Action, ...]:
    """What a split hand may do with its second card, other than split again."""
    moves = rules.legal_moves(hand_of(rules, pair, card), rules.most_hands, can_pay)
    return moves or (Action.STAY,)


@lru_cache(maxsize=128)
def may_resplit(rules: BlackjackRules, pair: int) -> bool:
    return Action.SPLIT in rules.legal_moves(hand_of(rules, pair, pair), hands=2)


def hand_total(hand: Hand) -> HandTotal:
    return HandTotal().plus(*(VALUES[card.rank] for card in hand.cards))
