"""What the odds say about one decision."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from twentyone.rules.view import TARGET, Action

DEALER_BUST = TARGET + 1
"""The one total that stands for all of the dealer's busts."""
ROUNDING = 1e-12
"""Figures closer than this differ only by floating-point rounding."""
SIMPLEST_FIRST = (
    Action.STAY,
    Action.HIT,
    Action.DOUBLE,
    Action.SPLIT,
    Action.SURRENDER,
    Action.DECLINE,
    Action.INSURE,
)


class Chances(NamedTuple):
    win: float
    draw: float
    lose: float


@dataclass(frozen=True)
class Advice:
    """The odds of one decision. Except for insurance, any peek has found no blackjack."""

    best: Action
    values: Mapping[Action, float]
    """What each legal move wins on average: in points, or in initial bets."""
    chances: Mapping[Action, Chances]
    """How the hand ends, for each move after which the player has nothing more to decide."""
    bust: float
    """The chance that the next card busts the hand."""
    dealer: Mapping[int, float]
    """The chance of each total that the dealer can end on if the player stays. Busts are 22.

    With no hole card, 21 includes a blackjack.
    """
    dealer_blackjack: float | None = None
    """The chance that insurance pays, when that is the decision."""
    exact: bool = True
    """False if the shoe could run out in this round, which makes the values estimates."""


def best_move(values: Mapping[Action, float]) -> Action:
    """The move of the highest value. A tie goes to the simpler move."""
    as_good = max(values.values()) - ROUNDING
    return next(move for move in SIMPLEST_FIRST if move in values and values[move] >= as_good)
