"""The wrong move that a beginner is most likely to make."""

from collections.abc import Mapping

from twentyone.rules.blackjack_rules import DOUBLE, HIT, SPLIT, STAY, SURRENDER
from twentyone.rules.view import Action, Hand

DOUBLING_TOTALS = range(9, 12)


def habit(hand: Hand) -> Action:
    """Beginners play as the dealer does."""
    return HIT if hand.total < 17 else STAY


def tempting(hand: Hand, values: Mapping[Action, float], best: Action) -> Action:
    others = [move for move in values if move != best]
    bold = [move for move in others if move in (DOUBLE, SPLIT)]
    if best == SURRENDER:
        lures = others
    elif best in (HIT, STAY) and (SPLIT in bold or (bold and hand.total in DOUBLING_TOTALS)):
        lures = bold
    elif habit(hand) in others:
        lures = [habit(hand)]
    else:
        lures = [move for move in others if move != SURRENDER] or others
    return max(lures, key=values.__getitem__)
