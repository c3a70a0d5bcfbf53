"""The parts of a strategy chart: a column for each up card, and the names of rows and cells."""

from collections.abc import Mapping
from typing import NamedTuple

from twentyone.odds.advice import best_move
from twentyone.rules.blackjack_rules import DOUBLE, HIT, SPLIT, STAY, SURRENDER, VALUES
from twentyone.rules.cards import RANK_LABELS
from twentyone.rules.view import Action, Hand

CODES = {
    (HIT,): "H",
    (STAY,): "S",
    (DOUBLE, HIT): "Dh",
    (DOUBLE, STAY): "Ds",
    (SPLIT,): "P",
    (SURRENDER, HIT): "Rh",
    (SURRENDER, STAY): "Rs",
    (SURRENDER, SPLIT): "Rp",
}

Cell = tuple[Action, ...]
"""The best move and, for a double or a surrender, the move to make where that isn't allowed."""


class Column(NamedTuple):
    """The part of a chart that is about one up card."""

    cells: Mapping[str, Cell]
    """By row."""
    value: float
    """A round's expected result under best play, given this up card."""
    worth: Mapping[str, Mapping[Action, float]]
    """By row, each first move's value times the chance of playing that row's two cards."""


class Situation(NamedTuple):
    """The hands of one row that are offered the same moves. Both fields go by true count."""

    chances: Mapping[int, float]
    """How often it comes up."""
    values: Mapping[int, Mapping[Action, float]]
    """What each move is worth."""


def total_row(hand: Hand) -> str:
    return f"soft {hand.total}" if hand.soft else f"hard {hand.total}"


def pair_row(rank: int) -> str:
    return f"pair {RANK_LABELS[VALUES[rank]]}"


def cell(values: Mapping[Action, float]) -> Cell:
    best = best_move(values)
    if best not in (DOUBLE, SURRENDER):
        return (best,)
    return best, best_move({move: values[move] for move in values if (best, move) in CODES})
