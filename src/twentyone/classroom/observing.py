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
"""The rounds played for an estimate. Classic needs fewer: its moves have exact values."""
POSITIONS = tuple(product(RANKS, repeat=3))
"""The player's two ranks and the computer's. At Classic, all are equally likely."""
SUITS = tuple(Suit)
SUIT_TURNS = ((0, 0, 0), (1, 2, 3), (2, 3, 1), (3, 1, 2))
"""The suits for the four times that a position is asked, to catch a strategy that uses suits."""
LATER_SCORES = (
    Score(1, 0), Score(0, 1), Score(3, 3), Score(9, 2), Score(2, 9), Score(70, 40),
    Score(40, 70), Score(900, 899), Score(30_000, 20_000), Score(20_000, 30_000), Score(0, 0),
)  # fmt: skip


class ChartRow(NamedTuple):
    """A row of the chart, in a form that sorts as the chart does."""

    is_pair: bool
    is_soft: bool
    number: int
    name: str


class SeenMove(NamedTuple):
    """A move that the strategy made, with the hand and the dealer's card that it saw."""

    row: ChartRow
    up: int
    actions: tuple[Action, ...]
    played: Action


class Observation(NamedTuple):
    """How often a strategy made each move."""

    decisions: Counter[SeenMove]
    result: Result | None = None
    """How its rounds ended. None if it was asked about every position, and played none."""


def usual_rounds(rules: Rules) -> int:
    return CLASSIC_ROUNDS if isinstance(rules, ClassicRules) else BLACKJACK_ROUNDS


def observe(table: Table, strategy: Strategy, rounds: int) -> Observation:
    if isinstance(table.rules, ClassicRules) and (answers := _ask_all(table.rules, strategy)):
        return Observation(answers)
    decisions: Counter[SeenMove] = Counter()

    def watched(view: View) -> Action:
        move = strategy(view)
        decisions[_decision(view, move)] += 1
        return move

    return Observation(decisions, play(table, watched, rounds))


def share_done(view: View, answers: int, rounds: int) -> float:
    """About how far `observe` has got, from 0 to 1, when it is asking about this view."""
    if isinstance(view.rules, ClassicRules):
        questions = len(POSITIONS) * len(SUIT_TURNS)
        return answers / (questions if answers < questions else len(POSITIONS) + rounds)
    return view.round / rounds


def _row(view: View) -> ChartRow:
    hand = view.hand
    if Action.SPLIT in view.actions:
        each = view.rules.hand(hand.cards[:1]).total
        return ChartRow(is_pair=True, is_soft=False, number=each, name=pair_row(hand.cards[0].rank))
    return ChartRow(is_pair=False, is_soft=hand.soft, number=hand.total, name=total_row(hand))


def _decision(view: View, move: Action) -> SeenMove:
    return SeenMove(_row(view), view.dealer.cards[0].rank, view.actions, move)


def _ask_all(rules: ClassicRules, strategy: Strategy) -> Counter[SeenMove] | None:
    """Asks about every position. Gives None if the strategy answers one in two ways."""
    first = {number: (view, strategy(view)) for number, view in every_position(rules)}
    for turn in range(1, len(SUIT_TURNS)):
        if any(strategy(view) != first[number][1] for number, view in every_position(rules, turn)):
            return None
    return Counter(_decision(view, move) for view, move in first.values())


def every_position(rules: ClassicRules, turn: int = 0) -> Iterator[tuple[int, View]]:
    """Each position's number and View. Turn 0 shows a first hand, and other turns a later one.

    Each turn starts at another position, to catch a strategy that takes turns to hit and stay.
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
