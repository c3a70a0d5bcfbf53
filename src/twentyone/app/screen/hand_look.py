"""Picks how each hand is drawn after a round: won, lost, bust and so on."""

from enum import StrEnum, auto

from twentyone.app.stakes import outcome_of_cards
from twentyone.rules.view import Outcome, View

DEALER = -1
"""Stands for the dealer's hand, where the player's hands are numbered from 0."""


class HandLook(StrEnum):
    BLACKJACK = auto()
    WON = auto()
    DREW = auto()
    LOST = auto()
    BUST = auto()


_YOURS = {Outcome.WIN: HandLook.WON, Outcome.DRAW: HandLook.DREW, Outcome.LOSE: HandLook.LOST}
_DEALERS = {Outcome.WIN: HandLook.LOST, Outcome.DRAW: HandLook.DREW, Outcome.LOSE: HandLook.WON}


def hand_look(view: View, index: int) -> HandLook | None:
    """One hand's look. None during a round, and for a dealer who beat only some hands."""
    if not view.settled:
        return None
    hand = view.dealer if index == DEALER else view.hands[index]
    if hand.bust:
        return HandLook.BUST
    if index == DEALER:
        looks = {_DEALERS[yours.outcome] for yours in view.hands if yours.outcome}
        return looks.pop() if len(looks) == 1 else None
    if hand.blackjack and hand.outcome is Outcome.WIN:
        return HandLook.BLACKJACK
    return _YOURS[hand.outcome] if hand.outcome else None


def round_look(view: View) -> HandLook | None:
    """The look of the result's banner, which stands for all the player's hands together."""
    outcome = outcome_of_cards(view)
    if outcome is None:
        return None
    if all(hand.bust for hand in view.hands) and outcome is Outcome.LOSE:
        return HandLook.BUST
    return HandLook.BLACKJACK if hand_look(view, 0) is HandLook.BLACKJACK else _YOURS[outcome]
