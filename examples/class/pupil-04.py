"""Has a slip in it, which the report names."""

from twentyone import Action


def strategy(view):
    if view.hand.total < 15:
        return Action.Hit
    return Action.STAY
