"""Finds out how a strategy plays: by asking it about every position, or else by watching it."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice, product
from typing import NamedTuple

from twentyone.odds.columns import pair_row, total_row
from twentyone.rules.cards import RANKS, Card, Suit
from twentyone.rules.classic import ClassicRules
from twentyone.rules.table import Table
from twentyone.rules.view import Action, Score, View
from twentyone.simulation.asking import Strategy
from twentyone.simulation.rounds import Result, play

ESTIMATE_ROUNDS = 50_000
POSITIONS = tuple(product(RANKS, repeat=3))
"""The player's two ranks and the computer's. At Classic, all are equally likely."""
SUITS = tuple(Suit)
LATER_SCORES = (
    Score(1, 0), Score(0, 1), Score(3, 3), Score(9, 2), Score(2, 9), Score(70, 40),
    Score(40, 70), Score(900, 899), Score(30_000, 20_000), Score(20_000, 30_000), Score(0, 0),
)  # fmt: skip


class Row(NamedTuple):
    """A row of the chart, in a form that sorts as the chart does."""

    is_pair: bool
    is_soft: bool
    number: int
    name: str


class Decision(NamedTuple):
    """As much of a View as a chart looks at, and the move that was made."""

    row: Row
    up: int
    actions: tuple[Action, ...]
    played: Action


class Observation(NamedTuple):
    decisions: Counter[Decision]
    result: Result | None = None
    """None if the decisions are those of every position, which leaves nothing to luck."""


def observe(table: Table, strategy: Strategy, rounds: int) -> Observation:
    if isinstance(table.rules, ClassicRules) and (answers := _ask_all(table.rules, strategy)):
        return Observation(answers)
    decisions: Counter[Decision] = Counter()

    def watched(view: View) -> Action:
        move = strategy(view)
        decisions[_decision(view, move)] += 1
        return move

    return Observation(decisions, play(table, watched, rounds))


def _row(view: View) -> Row:
    hand = view.hand
    if Action.SPLIT in view.actions:
        each = view.rules.hand(hand.cards[:1]).total
        return Row(is_pair=True, is_soft=False, number=each, name=pair_row(hand.cards[0].rank))
    return Row(is_pair=False, is_soft=hand.soft, number=hand.total, name=total_row(hand))


def _decision(view: View, move: Action) -> Decision:
    return Decision(_row(view), view.dealer.cards[0].rank, view.actions, move)


def _ask_all(rules: ClassicRules, strategy: Strategy) -> Counter[Decision] | None:
    """Each position's answer, or None if one is answered in two ways."""
    views = list(every_position(rules))
    moves = [strategy(view) for view in views]
    for turn in range(1, len(SUITS)):
        for view, move in zip(every_position(rules, turn), moves, strict=True):
            if strategy(view) != move:
                return None
    return Counter(map(_decision, views, moves))


def every_position(rules: ClassicRules, turn: int = 0) -> Iterator[View]:
    """Each as a table would deal it: at turn 0 as its first hand, and then later in a game.

    Over four turns, each card comes in each suit.
    """
    suits = cycle(product(range(len(SUITS)), repeat=3))
    scores = islice(cycle(LATER_SCORES if turn else [Score()]), 3 * turn, None)
    for ranks, numbers, score in zip(POSITIONS, suits, scores, strict=False):
        if len(set(zip(ranks, numbers, strict=True))) < len(ranks):
            numbers = (0, 1, 2)  # a table never shows the same card twice
        first, second, up = (
            Card(rank, SUITS[(number + turn) % len(SUITS)])
            for rank, number in zip(ranks, numbers, strict=True)
        )
        hand = rules.hand((first, second))
        if not hand.bust:
            yield View(
                rules,
                hands=(hand,),
                dealer=rules.hand((up,)),
                face_down=True,
                actions=rules.moves,
                round=1 + sum(score) + turn,
                score=score,
                tally=score,
            )
