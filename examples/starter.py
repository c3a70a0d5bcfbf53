"""A strategy for the Game of 21. Save it under your own name, and make it better.

See how good it is with: twentyone grade starter.py
"""

from twentyone import Action


def strategy(view):
    # view.hand.total     your two cards, added up
    # view.hand.soft      True if an ace counts 11, and could count 1 instead
    # view.dealer.total   what the computer's face-up card counts
    if view.hand.total <= 11:
        return Action.HIT
    return Action.STAY
