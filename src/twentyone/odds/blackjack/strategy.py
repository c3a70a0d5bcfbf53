"""One column of the Blackjack chart: every opening hand against one up card, off a full shoe."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from twentyone.odds.blackjack.hands import HandValues
from twentyone.odds.blackjack.outlook import SURRENDER_VALUE
from twentyone.odds.blackjack.shoes import CARDS, HandTotal, Unseen, hand_of, hole_cards, without
from twentyone.odds.blackjack.split import split_value
from twentyone.odds.columns import Column, cell, pair_row, total_row
from twentyone.rules.blackjack_rules import (
    BLACKJACK_PAYS,
    MAKES_BLACKJACK,
    SPLIT,
    SURRENDER,
    BlackjackRules,
)
from twentyone.rules.cards import full_shoe
from twentyone.rules.view import Action

Values = dict[Action, float]
OPENINGS = list(combinations_with_replacement(CARDS, 2))


class ValuedHand(NamedTuple):
    """Some cards that the player may hold, with their odds."""

    cards: tuple[int, ...]
    dealt: float
    """The chance of getting them."""
    played: float
    """The chance of getting them, and of the dealer's peek not ending the round."""
    values: Values
    """What each legal move is worth. A blackjack has no moves."""


def column(rules: BlackjackRules, up: int) -> Column:
    shoe = without(full_shoe(rules.decks), up)
    hands = HandValues(rules, up, HandTotal(), [shoe])
    game_value = 0.0
    rows: defaultdict[str, Values] = defaultdict(lambda: defaultdict(float))
    pairs_by_total: dict[str, Values] = {}

    for cards, dealt, played, values in openings(rules, up, shoe, hands):
        if not values:  # a blackjack, which draws with the dealer's
            rest = without(shoe, *cards)
            tied = rest[MAKES_BLACKJACK[up] - 1] / sum(rest) if up in MAKES_BLACKJACK else 0
            game_value += dealt * (1 - tied) * float(BLACKJACK_PAYS[rules.pays])
            continue
        game_value += played * max(values.values()) - (dealt - played)
        row = total_row(hand_of(rules, *cards))
        if SPLIT in values:
            pairs_by_total[row] = {move: values[move] for move in values if move != SPLIT}
            row = pair_row(cards[0])
        for move, value in values.items():
            rows[row][move] += played * value

    # Of two-card hands only pairs make hard 4, hard 20 and soft 12, so they supply those rows.
    cells = {name: cell(values) for name, values in (pairs_by_total | rows).items()}
    return Column(cells, game_value, {name: dict(values) for name, values in rows.items()})


def openings(
    rules: BlackjackRules, up: int, shoe: Unseen, hands: HandValues
) -> Iterator[ValuedHand]:
    """Every two cards that can be dealt from `shoe`, which `hands` was worked out for."""
    by_opening = hands.values(*np.array(OPENINGS).T)
    for opening, cards in enumerate(OPENINGS):
        dealt, rest = _chance_of(shoe, *cards), without(shoe, *cards)
        played = dealt * sum(hole_cards(rules, rest, up)) / sum(rest)
        moves = rules.legal_moves(hand_of(rules, *cards))
        worth = {move: float(found[0, opening]) for move, found in by_opening.items()}
        worth[SURRENDER] = SURRENDER_VALUE
        values = {move: worth[move] for move in moves if move != SPLIT}
        if SPLIT in moves:
            values[SPLIT] = split_value(rules, up, cards[0], rest, rules.most_hands - 2)
        yield ValuedHand(cards, dealt, played, values)


def _chance_of(shoe: Unseen, first: int, second: int) -> float:
    """The chance of being dealt these two cards, in either order."""
    orders = 1 if first == second else 2
    ways = shoe[first - 1] * without(shoe, first)[second - 1]
    return orders * ways / (sum(shoe) * (sum(shoe) - 1))
