"""A strategy for Blackjack. Save it under your own name, and make it better.

To see how good it is, press Mark on the game's web page.
In a terminal, it is: twentyone grade starter_blackjack.py --table blackjack
"""


def strategy(view):
    # view.actions holds the moves that this hand may make. Hit and stay are not the only ones.
    if "split" in view.actions and view.hand.cards[0].value in (1, 8):
        return "split"
    if "double" in view.actions and view.hand.total == 11:
        return "double"
    if "hit" in view.actions and view.hand.total <= 14:
        return "hit"
    return "stay"
