"""What each move is worth in a cell of the chart."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from twentyone import odds
from twentyone.classroom.observing import Row
from twentyone.odds import classic
from twentyone.odds.columns import pair_row, total_row
from twentyone.rules.classic import ClassicRules
from twentyone.rules.view import Action, Rules, View

Ranks = tuple[int, ...]


@lru_cache(maxsize=1024)
def move_values(rules: Rules, row: Row, up: int) -> Mapping[Action, float]:
    """On average over the two-card hands of the row."""
    if isinstance(rules, ClassicRules):  # all of them have the same odds
        return odds.advise(example(rules, row, up)).values
    hands = _hands(rules)[row.name]
    values: dict[Action, float] = defaultdict(float)
    for ranks, ways in hands.items():
        for move, value in odds.advise(odds.position(rules, ranks, up)).values.items():
            values[move] += value * ways / hands.total()
    return dict(values)


@lru_cache(maxsize=1024)
def example(rules: Rules, row: Row, up: int) -> View:
    return odds.position(rules, next(iter(_hands(rules)[row.name])), up)


@lru_cache(maxsize=8)
def _hands(rules: Rules) -> dict[str, Counter[Ranks]]:
    """For each row, its two-card hands, and in how many ways each can be dealt."""
    rows: dict[str, Counter[Ranks]] = defaultdict(Counter)
    pairs: dict[str, Counter[Ranks]] = {}
    for cards in product(classic.ONE_OF_EACH, repeat=2):
        alike = (card.rank if isinstance(rules, ClassicRules) else card.value for card in cards)
        low, high = ranks = tuple(sorted(alike))
        total = total_row(rules.hand(cards))
        if low == high:  # a pair stands for its total only where no other hand makes that
            pairs[pair_row(low)] = pairs[total] = Counter([ranks])
        else:
            rows[total][ranks] += 1
    return pairs | rows
