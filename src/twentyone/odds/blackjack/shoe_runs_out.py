"""Finds out whether the shoe could run out of cards before the round ends.

The number of cards can't tell: six ten-cards may be plenty where a dozen low cards are not. So we
try the ways to play on, and drop each as soon as its hands can't hold all the pips left.
"""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import compress, count
from typing import NamedTuple

from twentyone.odds.blackjack.shoes import (
    CARDS,
    TEN,
    HandTotal,
    Unseen,
    dealt_out,
    hole_cards,
    may_resplit,
    pips_in,
    split_hand_moves,
    without,
)
from twentyone.rules.blackjack_rules import DEALER_STANDS_ON, HIT, SPLIT, BlackjackRules
from twentyone.rules.view import TARGET, Action

MOST_STEPS = 2000
"""The search gives up here, so as not to keep the player waiting, and says that it could."""


class OtherHands(NamedTuple):
    """The hands other than the one in play, after a split."""

    pair: int = 0
    waiting: int = 0
    """How many hands still have only their pair card."""
    splits: int = 0
    """How many more splits are allowed."""
    standing: bool = False
    """A finished hand is not bust, so the dealer will have to play."""

    def after_split(self) -> "OtherHands":
        return self._replace(waiting=self.waiting + 2, splits=self.splits - 1)


def hand_can_run_dry(rules: BlackjackRules, up: int, hand: HandTotal, shoe: Unseen) -> bool:
    """Whether one hand, alone on the table, could need more cards than the shoe has."""
    return round_can_run_dry(rules, up, hand, shoe, others=OtherHands(), moves=(HIT,))


def split_hand_can_run_dry(rules: BlackjackRules, up: int, pair: int, shoe: Unseen) -> bool:
    """The same for one split hand that has no second card yet, leaving out the others."""
    return round_can_run_dry(rules, up, None, shoe, others=OtherHands(pair, waiting=1), moves=())


def round_can_run_dry(
    rules: BlackjackRules,
    up: int,
    hand: HandTotal | None,
    shoe: Unseen,
    others: OtherHands,
    moves: Collection[Action],
) -> bool:
    """The same for a whole round. `hand` is the one in play, or None if a waiting one is next."""
    if pips_in(shoe) > (rules.most_hands + 1) * (TARGET + TEN):  # more than all hands could hold
        return False

    steps = count()

    # A double needs no line of its own: it takes the same cards as a hit and then a stay.
    @cache
    def playing(hand: HandTotal, shoe: Unseen, others: OtherHands) -> bool:
        if next(steps) > MOST_STEPS:
            return True
        if hand.total > TARGET:
            return next_hand(shoe, others)
        if pips_in(shoe) > _most_pips_taken(rules, up, hand, shoe, others):
            return False
        return (hand.total < TARGET and hitting(hand, shoe, others)) or staying(shoe, others)

    def hitting(hand: HandTotal, shoe: Unseen, others: OtherHands) -> bool:
        return dealt_out(rules, shoe) or any(
            playing(hand.plus(card), rest, others) for card, rest in _player_draws(rules, shoe, up)
        )

    def staying(shoe: Unseen, others: OtherHands) -> bool:
        return next_hand(shoe, others._replace(standing=True))

    @cache
    def next_hand(shoe: Unseen, others: OtherHands) -> bool:
        if not others.waiting:
            return others.standing and dealer(
                HandTotal().plus(up), shoe, hole_cards(rules, shoe, up)
            )
        if dealt_out(rules, shoe):
            return True
        pair, later = others.pair, others._replace(waiting=others.waiting - 1)
        resplits = later.splits > 0 and may_resplit(rules, pair)
        return any(
            (card == pair and resplits and next_hand(rest, later.after_split()))
            or (
                playing(HandTotal().plus(pair, card), rest, later)
                if HIT in split_hand_moves(rules, pair, card)
                else staying(rest, later)
            )
            for card, rest in _player_draws(rules, shoe, up)
        )

    @cache
    def dealer(hand: HandTotal, shoe: Unseen, choices: Unseen) -> bool:
        if not rules.dealer_draws(hand.total, hand.soft):
            return False
        if hand.pips + pips_in(shoe) >= DEALER_STANDS_ON:
            return False
        draws = ((card, without(shoe, card)) for card in CARDS if choices[card - 1])
        return not any(shoe) or any(dealer(hand.plus(card), rest, rest) for card, rest in draws)

    if hand is None:
        return next_hand(shoe, others)
    unsplit = playing(hand, shoe, others) if HIT in moves else staying(shoe, others)
    return unsplit or (SPLIT in moves and next_hand(shoe, others.after_split()))


def _player_draws(rules: BlackjackRules, shoe: Unseen, up: int) -> Iterator[tuple[int, Unseen]]:
    """Each card that the player could get, and the shoe after it. Any hole card stays."""
    holes = hole_cards(rules, shoe, up)
    for card in CARDS:
        if shoe[card - 1] and (not rules.hole_card or sum(holes) > bool(holes[card - 1])):
            yield card, without(shoe, card)


def _most_pips_taken(
    rules: BlackjackRules, up: int, hand: HandTotal, shoe: Unseen, others: OtherHands
) -> int:
    """At most how many pips can be dealt while somebody still wants a card."""
    new_hands = min(others.splits, shoe[others.pair - 1]) if others.waiting else 0
    hands = 1 + others.waiting + new_hands
    up_to_20 = hands * (TARGET - 1) - hand.pips - others.waiting * others.pair
    # From 20 a hand takes one last card, at best one of the highest that splitting leaves.
    rest = without(shoe, *[others.pair] * new_hands)
    highest = [card for card in reversed(CARDS) for _ in range(min(rest[card - 1], hands))][:hands]
    all_but_one = sum(highest[: hands - 1])
    # If a player wants the card, that hand has had no last card, but there may be one in the hole.
    hole = max(compress(CARDS, hole_cards(rules, rest, up)), default=0)
    player_wants = min(sum(highest), all_but_one + hole) if rules.hole_card else all_but_one
    # If the dealer does, some hand is standing, on 21 at most.
    last_cards = sum(highest) if others.standing else all_but_one + 1
    dealer_wants = last_cards + DEALER_STANDS_ON - 1 - up
    return up_to_20 + max(player_wants, dealer_wants)
