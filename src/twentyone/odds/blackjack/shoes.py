"""Shoes and hands, cut down to what the odds depend on."""

from typing import NamedTuple

from twentyone.rules.blackjack_rules import VALUES
from twentyone.rules.cards import ACE, PACK
from twentyone.rules.view import TARGET, Hand

TEN = 10
CARDS = range(ACE, TEN + 1)
PEEKS_FOR = {ACE: TEN, TEN: ACE}
"""The hole card that would make a blackjack of each up card."""

Shoe = tuple[int, ...]
"""How many aces, twos, ... ten-cards are unseen. The dealer's hole card is one of them."""


def full_shoe(decks: int) -> Shoe:
    return tuple(decks * sum(VALUES[card.rank] == value for card in PACK) for value in CARDS)


def without(shoe: Shoe, *cards: int) -> Shoe:
    left = list(shoe)
    for card in cards:
        left[card - 1] -= 1
    return tuple(left)


def hole_cards(shoe: Shoe, up: int) -> Shoe:
    """The cards that the hole card may be, once the peek has found no blackjack."""
    return tuple(0 if card == PEEKS_FOR.get(up) else shoe[card - 1] for card in CARDS)


def pips_in(shoe: Shoe) -> int:
    return sum(card * shoe[card - 1] for card in CARDS)


class Count(NamedTuple):
    pips: int = 0
    """The total with every ace as 1."""
    has_ace: bool = False

    def plus(self, *cards: int) -> "Count":
        return Count(self.pips + sum(cards), self.has_ace or ACE in cards)

    @property
    def soft(self) -> bool:
        return self.has_ace and self.pips + 10 <= TARGET

    @property
    def total(self) -> int:
        return self.pips + 10 * self.soft


def count(hand: Hand) -> Count:
    return Count().plus(*(VALUES[card.rank] for card in hand.cards))
