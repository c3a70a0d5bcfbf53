"""One column of the Blackjack chart: every opening hand against one up card, off a full shoe."""

from collections import defaultdict
from itertools import combinations_with_replacement

import numpy as np

from twentyone.odds.blackjack.hands import Hands
from twentyone.odds.blackjack.outlook import SURRENDER_VALUE
from twentyone.odds.blackjack.shoes import CARDS, Count, Shoe, hand_of, hole_cards, without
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


def column(rules: BlackjackRules, up: int) -> Column:
    shoe = without(full_shoe(rules.decks), up)
    by_opening = Hands(rules, up, Count(), [shoe]).values(*np.array(OPENINGS).T)
    game_value = 0.0
    rows: defaultdict[str, Values] = defaultdict(lambda: defaultdict(float))
    pairs_by_total: dict[str, Values] = {}

    for opening, cards in enumerate(OPENINGS):
        hand = hand_of(rules, *cards)
        dealt, rest = _chance_of(shoe, *cards), without(shoe, *cards)
        played = dealt * sum(hole_cards(rules, rest, up)) / sum(rest)  # no peek ends the round
        moves = rules.legal_moves(hand)
        if not moves:  # a blackjack, which draws with the dealer's
            tied = rest[MAKES_BLACKJACK[up] - 1] / sum(rest) if up in MAKES_BLACKJACK else 0
            game_value += dealt * (1 - tied) * float(BLACKJACK_PAYS[rules.pays])
            continue
        worth = {move: float(found[0, opening]) for move, found in by_opening.items()}
        worth[SURRENDER] = SURRENDER_VALUE
        values = {move: worth[move] for move in moves if move != SPLIT}
        if SPLIT in moves:
            pairs_by_total[total_row(hand)] = dict(values)
            values[SPLIT] = split_value(rules, up, cards[0], rest, rules.most_hands - 2)
        game_value += played * max(values.values()) - (dealt - played)
        row = rows[pair_row(cards[0]) if SPLIT in moves else total_row(hand)]
        for move, value in values.items():
            row[move] += played * value

    # Of two-card hands only pairs make hard 4, hard 20 and soft 12, so they supply those rows.
    cells = {name: cell(values) for name, values in (pairs_by_total | rows).items()}
    return Column(cells, game_value, {name: dict(values) for name, values in rows.items()})


def _chance_of(shoe: Shoe, first: int, second: int) -> float:
    """The chance of being dealt these two cards, in either order."""
    orders = 1 if first == second else 2
    ways = shoe[first - 1] * without(shoe, first)[second - 1]
    return orders * ways / (sum(shoe) * (sum(shoe) - 1))
