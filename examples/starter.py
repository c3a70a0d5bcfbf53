"""A strategy for the Game of 21. Save it under your own name, and make it better.

To see how good it is, press Mark on the game's web page.
In its window, choose Game > Mark work.
In a terminal, it is: twentyone grade starter.py
"""


def strategy(view):
    # view.hand.total     your two cards, added up
    # view.hand.soft      True if an ace counts 11, and could count 1 instead
    # view.dealer.total   what the computer's face-up card counts
    if view.hand.total <= 11:
        return "hit"
    return "stay"
