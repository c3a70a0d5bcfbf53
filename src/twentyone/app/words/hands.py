"""Hands: whose they are, what they hold, and what is bet on them."""

from typing import NamedTuple

from twentyone.app.numbers import chips
from twentyone.app.tables import spec_of
from twentyone.rules.cards import RANK_LABELS, RANK_NAMES
from twentyone.rules.view import TARGET, Hand, View


class Total(NamedTuple):
    """A hand's total, such as `soft 17`. It has two parts, since the figure is drawn larger."""

    figure: str
    lead: str = ""

    def __str__(self) -> str:
        return self.lead + self.figure


def total(hand: Hand) -> Total:
    if hand.blackjack:
        return Total("blackjack")
    return Total(str(hand.total), "soft " if hand.soft and hand.total < TARGET else "")


def dealer_total(view: View) -> Total:
    is_up_card = len(view.dealer.cards) == 1
    return Total(str(view.dealer.total), "showing ") if is_up_card else total(view.dealer)


def up_card(view: View) -> str:
    """The dealer's face-up card, such as `7`, `king` or `ace`."""
    rank = view.dealer.cards[0].rank
    return RANK_LABELS[rank] if RANK_LABELS[rank].isdigit() else RANK_NAMES[rank]


def opponent(view: View) -> str:
    return spec_of(view.rules).opponent


def hand_name(view: View, index: int) -> str:
    return f"Hand {index + 1}" if len(view.hands) > 1 else "You"


def stake(hand: Hand) -> str:
    """A hand's bet and, once it is settled, its result. Empty at a table without bets."""
    if not hand.bet:
        return ""
    if hand.net is None:
        return f"bet {hand.bet}"
    if hand.net > 0:
        return f"bet {hand.bet}, won {chips(hand.net)}"
    return f"bet {hand.bet}, lost {chips(-hand.net)}" if hand.net else f"bet {hand.bet}, draw"


def describe_hand(view: View, index: int) -> str:
    """Such as `Your hand: ten of hearts, six of clubs, 16`."""
    hand = view.hands[index]
    if not hand.cards:
        return "Your hand: no cards"
    facts = ", ".join(filter(None, [*(c.name for c in hand.cards), str(total(hand)), stake(hand)]))
    if len(view.hands) == 1:
        return f"Your hand: {facts}"
    if index == view.active and view.actions:
        return f"Your hand {index + 1} of {len(view.hands)}, in play: {facts}"
    return f"Your hand {index + 1} of {len(view.hands)}: {facts}"


def describe_dealer(view: View) -> str:
    cards = ", ".join(card.name for card in view.dealer.cards)
    if not cards:
        return f"{opponent(view)}'s hand: no cards"
    if view.face_down:
        return f"{opponent(view)}'s hand: {cards}, one card face down, {dealer_total(view)}"
    return f"{opponent(view)}'s hand: {cards}, {dealer_total(view)}"


def describe_hands(view: View) -> list[str]:
    yours = [describe_hand(view, index) for index in range(len(view.hands))]
    return [f"{line}." for line in (*yours, describe_dealer(view))]
