"""Exact odds: from a View to the value of each move.

Any thread may call it, since it stores nothing but finished answers.
"""

from twentyone.odds import classic
from twentyone.odds.advice import Advice, Chances
from twentyone.odds.charts import Chart, chart, chart_cell, chart_move
from twentyone.odds.numpy_seam import advise_blackjack
from twentyone.odds.positions import position
from twentyone.rules.classic import ClassicRules
from twentyone.rules.view import View

__all__ = [
    "Advice",
    "Chances",
    "Chart",
    "advise",
    "chart",
    "chart_cell",
    "chart_move",
    "position",
]


def advise(view: View) -> Advice:
    """The exact value of each legal move, and the best of them.

    >>> from twentyone import Classic
    >>> advise(Classic(cards="10 9 6 7").deal()).best
    <Action.HIT: 'hit'>
    """
    if not view.actions:
        raise ValueError("There is no move to advise on: no hand is in play.")
    if isinstance(view.rules, ClassicRules):
        return classic.advise(view.rules, view.hand, view.dealer.cards[0].rank)
    return advise_blackjack(view)
