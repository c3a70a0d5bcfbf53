"""The Game of 21, for you to build. Save it under your own name.

You and the computer get two cards each. You may take one more card (hit), or not (stay).
Then the computer takes one more if it has 16 or less. Whoever is nearer to 21 wins a point,
but a total over 21 is bust. If both are bust, or the totals are equal, it is a draw.

Write the three functions first, and keep their names. Then build your game on them.
To check them, press Mark on the game's web page. In its window, choose Game > Mark work.
"""

import random


def card_value(number):
    """What the card with this number counts. 1 is the ace, 11 the jack, 12 the queen, 13 the king.

    An ace counts 1 or 11. A jack, queen or king counts 10. Any other card counts its number.
    """
    return 0  # change this


def computer_draws(total):
    """True if the computer takes another card when it has this total. If not, False."""
    return False  # change this


def winner(player, computer):
    """Who wins with these two totals: "player", "computer" or "draw"."""
    return "draw"  # change this


# Your game goes here. This is how to deal one card:
card = random.randint(1, 13)
print("Card number", card, "counts", card_value(card))
