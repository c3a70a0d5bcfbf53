"""Looks at the computer's card, and at aces."""

from twentyone import Action


def strategy(view):
    if view.hand.soft:
        limit = 17
    elif view.dealer.total >= 7:
        limit = 16
    else:
        limit = 14
    return Action.HIT if view.hand.total <= limit else Action.STAY
