"""How a round went for each hand, in as many kinds as the table has looks."""

from enum import Enum, auto

from twentyone.rules.view import Outcome, View
from twentyone.window.table.layout import DEALER


class Fate(Enum):
    BLACKJACK = auto()
    WON = auto()
    DREW = auto()
    LOST = auto()
    BUST = auto()


_YOURS = {Outcome.WIN: Fate.WON, Outcome.DRAW: Fate.DREW, Outcome.LOSE: Fate.LOST}
_DEALERS = {Outcome.WIN: Fate.LOST, Outcome.DRAW: Fate.DREW, Outcome.LOSE: Fate.WON}


def fate_of(view: View, index: int) -> Fate | None:
    """None while the round is in play, and for a dealer who beat only some of the hands."""
    if not view.settled:
        return None
    hand = view.dealer if index == DEALER else view.hands[index]
    if hand.bust:
        return Fate.BUST
    if index == DEALER:
        fates = {_DEALERS[yours.outcome] for yours in view.hands if yours.outcome}
        return fates.pop() if len(fates) == 1 else None
    if hand.blackjack and hand.outcome is Outcome.WIN:
        return Fate.BLACKJACK
    return _YOURS[hand.outcome] if hand.outcome else None


def fate_of_round(view: View) -> Fate | None:
    if view.outcome is None:
        return None
    if view.outcome is Outcome.LOSE and all(hand.bust for hand in view.hands):
        return Fate.BUST
    return Fate.BLACKJACK if fate_of(view, 0) is Fate.BLACKJACK else _YOURS[view.outcome]
