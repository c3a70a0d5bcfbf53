"""A strategy for Blackjack. Save it under your own name, and make it better.

See how good it is with: twentyone grade starter_blackjack.py --table blackjack
"""

from twentyone import Action


def strategy(view):
    # view.actions holds the moves that this hand may make. Hit and stay are not the only ones.
    if Action.SPLIT in view.actions and view.hand.cards[0].value in (1, 8):
        return Action.SPLIT
    if Action.DOUBLE in view.actions and view.hand.total == 11:
        return Action.DOUBLE
    if Action.HIT in view.actions and view.hand.total <= 14:
        return Action.HIT
    return Action.STAY
