"""Finds out how a strategy plays: by asking it about every position, or else by watching it."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from twentyone.odds.columns import pair_row, total_row
from twentyone.rules.cards import RANKS, Card, Suit
from twentyone.rules.classic import ClassicRules
from twentyone.rules.table import Table
from twentyone.rules.view import Action, Rules, Score, View
from twentyone.simulation.asking import Strategy
from twentyone.simulation.rounds import Result, play

CLASSIC_ROUNDS, BLACKJACK_ROUNDS = 10_000, 50_000
"""For an estimate. Classic needs fewer, since its moves are counted at their exact worth."""
POSITIONS = tuple(product(RANKS, repeat=3))
"""The player's two ranks and the computer's. At Classic, all are equally likely."""
SUITS = tuple(Suit)
SUIT_TURNS = ((0, 0, 0), (1, 2, 3), (2, 3, 1), (3, 1, 2))
"""Each card comes in each suit, and any two come both alike and unlike in suit and in colour."""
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


def usual_rounds(rules: Rules) -> int:
    return CLASSIC_ROUNDS if isinstance(rules, ClassicRules) else BLACKJACK_ROUNDS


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
    first = {number: (view, strategy(view)) for number, view in every_position(rules)}
    for turn in range(1, len(SUIT_TURNS)):
        if any(strategy(view) != first[number][1] for number, view in every_position(rules, turn)):
            return None
    return Counter(_decision(view, move) for view, move in first.values())


def every_position(rules: ClassicRules, turn: int = 0) -> Iterator[tuple[int, View]]:
    """Each with its number, as a table would deal it: at turn 0 as a first hand, then later on.

    Each turn starts one further on, to catch out a strategy that alternates.
    """
    for number in (*range(turn, len(POSITIONS)), *range(turn)):
        first, second, up = _cards(number, turn)
        hand = rules.hand((first, second))
        score = LATER_SCORES[(number + 3 * turn) % len(LATER_SCORES)] if turn else Score()
        if not hand.bust:
            view = View(
                rules,
                hands=(hand,),
                dealer=rules.hand((up,)),
                face_down=True,
                actions=rules.moves,
                round=1 + sum(score) + turn,
                score=score,
                tally=score,
            )
            yield number, view


def _cards(number: int, turn: int) -> list[Card]:
    cards: list[Card] = []
    for rank, suit in zip(POSITIONS[number], SUIT_TURNS[turn], strict=True):
        while (card := Card(rank, SUITS[(number + suit) % len(SUITS)])) in cards:
            suit += 1  # a table never shows the same card twice
        cards.append(card)
    return cards
