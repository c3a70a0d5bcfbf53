"""Index plays: the cells of the Blackjack chart whose best move changes with the count.

An index is the Hi-Lo true count, rounded down, from which another move becomes the best.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from twentyone.odds.advice import best_move
from twentyone.odds.blackjack.shoes import CARDS, TEN, swapped, without
from twentyone.odds.charts import (
    BLACKJACK_GROUPS,
    Chart,
    chart,
    chart_column,
    first_on_offer,
    row_of,
)
from twentyone.odds.columns import Cell, Situation, cell
from twentyone.odds.numpy_seam import situations_by_count
from twentyone.rules.blackjack_rules import (
    DECLINE,
    HIT,
    INSURANCE_PAYS,
    INSURE,
    STAY,
    SURRENDER,
    BlackjackRules,
)
from twentyone.rules.cards import ACE, RANK_LABELS, RANKS, full_shoe
from twentyone.rules.view import Action, Rules, View, true_count

PLAYED_COUNTS = range(-4, 7)
"""So indices run from -3 to +6. Any other count is played as the nearest of these is."""
WEIGHED_COUNTS = range(-12, 13)
"""Those that come up often enough to add to a play's worth."""
INSURANCE_ROW = "insurance"


@dataclass(frozen=True)
class IndexPlay:
    """Play `move` from a true count of `index` up, and `instead_of` below that."""

    hand: str
    """A row of the chart, or `insurance`."""
    up: str
    move: Action
    instead_of: Action
    index: int
    worth: float
    """Roughly what knowing it adds to a round, for someone who bets 1 to 8 units by the count."""

    def move_at(self, count: float) -> Action:
        return self.move if count >= self.index else self.instead_of


class _CountedColumn(NamedTuple):
    plays: list[IndexPlay]
    cells: Mapping[str, Mapping[int, Cell]]
    """For each row that has a play, its cell at each of `PLAYED_COUNTS`."""


def index_plays(rules: Rules) -> list[IndexPlay]:
    """All of them for these house rules, the most valuable first. Classic has none."""
    if not isinstance(rules, BlackjackRules):
        return []
    plays = [play for up in CARDS for play in _counted_column(rules, up).plays]
    return sorted([insurance_play(rules), *plays], key=lambda play: -play.worth)


def chart_and_plays(rules: Rules, counting: bool) -> tuple[Chart, list[IndexPlay]]:
    return chart(rules), index_plays(rules) if counting else []


def index_move(view: View, count: float | None = None) -> Action:
    """A counter's move at Blackjack: the chart's, unless an index changes it at this count."""
    assert isinstance(view.rules, BlackjackRules)
    if count is None:
        count = view.shoe.true_count if view.shoe else 0
    if INSURE in view.actions:
        return insurance_play(view.rules).move_at(count)
    up, row = view.dealer.cards[0].value, row_of(view)
    by_count = _counted_column(view.rules, up).cells.get(row)
    found = by_count[_played_as(count)] if by_count else chart_column(view.rules, up).cells[row]
    return first_on_offer(found, view.actions)


def deciding_play(view: View) -> IndexPlay | None:
    """The index play that decides the hand in play, if one does."""
    if not (view.shoe and isinstance(view.rules, BlackjackRules)):
        return None
    if INSURE in view.actions:
        return insurance_play(view.rules)
    count, move = view.shoe.true_count, index_move(view)
    plays = [
        play
        for play in _counted_column(view.rules, view.dealer.cards[0].value).plays
        if play.hand == row_of(view)
        and play.move_at(count) == move
        and {play.move, play.instead_of} <= set(view.actions)
    ]
    return min(plays, key=lambda play: abs(play.index - count), default=None)


def _played_as(count: float) -> int:
    return min(max(math.floor(count), PLAYED_COUNTS[0]), PLAYED_COUNTS[-1])


@lru_cache(maxsize=16)
def insurance_play(rules: BlackjackRules) -> IndexPlay:
    """Insurance's index. It wins once ten-cards are common, and they grow with the count."""
    shoe = without(full_shoe(rules.decks), ACE)
    low, high = true_count(shoe), true_count(swapped(shoe, 1))
    tens, more_tens = shoe[TEN - 1] / sum(shoe), swapped(shoe, 1)[TEN - 1] / sum(shoe)

    def value(count: int) -> float:
        chance = tens + (more_tens - tens) * (count + 0.5 - low) / (high - low)
        return (INSURANCE_PAYS * chance - (1 - chance)) / 2  # it takes half a bet

    winning = [count for count in WEIGHED_COUNTS if value(count) > 0]
    worth = sum(_stakes(rules)[count] * value(count) for count in winning) / len(RANKS)
    return IndexPlay(INSURANCE_ROW, RANK_LABELS[ACE], INSURE, DECLINE, winning[0], worth)


@lru_cache(maxsize=16 * len(CARDS))
def _counted_column(rules: BlackjackRules, up: int) -> _CountedColumn:
    usual = chart_column(rules, up).cells
    hit_rows = {row for row in usual if usual[row] == (HIT,)}
    by_row = situations_by_count(rules, up, hit_rows, WEIGHED_COUNTS)
    dealt = full_shoe(1)[up - 1] / sum(full_shoe(1))
    plays, changing = [], {}
    for row in chain(*BLACKJACK_GROUPS):
        cells = {count: _cell_at(by_row[row], count) for count in PLAYED_COUNTS}
        for index, move, instead_of in _changes(cells):
            gain = _gain(rules, by_row[row], usual[row], cells, {move, instead_of})
            plays.append(IndexPlay(row, RANK_LABELS[up], move, instead_of, index, dealt * gain))
            changing[row] = cells
    return _CountedColumn(plays, changing)


def _cell_at(situations: list[Situation], count: int) -> Cell:
    """Only two cards may double, split or surrender, but all hands choose to hit or stay."""
    two_cards = cell(situations[0].values[count])
    hit_or_stay = {
        move: sum(each.chances[count] * each.values[count][move] for each in situations)
        for move in (HIT, STAY)
    }
    return tuple(best_move(hit_or_stay) if move in hit_or_stay else move for move in two_cards)


def _changes(cells: Mapping[int, Cell]) -> Iterator[tuple[int, Action, Action]]:
    """Each count at which the move changes, with the new move and the old."""
    for (_, below), (count, above) in pairwise(cells.items()):
        if above[0] != below[0] and SURRENDER in (above[0], below[0]):
            yield count, above[0], below[0]
        # What to play where there is no surrender, as after a hit, has an index of its own.
        new, old = (each[-1] if each[0] == SURRENDER else each[0] for each in (above, below))
        if new != old:
            yield count, new, old


def _gain(
    rules: BlackjackRules,
    situations: list[Situation],
    by_chart: Cell,
    cells: Mapping[int, Cell],
    moves: set[Action],
) -> float:
    """What a counter wins over the chart by changing between these two moves."""
    gain, stakes = 0.0, _stakes(rules)
    for chances, values in situations:
        for count, worth in values.items():
            usual = first_on_offer(by_chart, worth)
            counted = first_on_offer(cells[_played_as(count)], worth)
            if {usual, counted} == moves:
                gain += stakes[count] * chances[count] * (worth[counted] - worth[usual])
    return gain


@lru_cache(maxsize=16)
def _stakes(rules: BlackjackRules) -> dict[int, float]:
    """How often each count comes up, times a usual bet there. It only puts the plays in order."""
    # The deeper into the shoe, the wider the count swings. A deck has 40 cards that count.
    depths = [rules.penetration / 100 * (step + 0.5) / 10 for step in range(10)]
    variances = [40 * dealt / (1 - dealt) / rules.decks for dealt in depths]

    def share_below(count: int) -> float:
        return sum(math.erfc(-count / math.sqrt(2 * each)) / 2 for each in variances) / len(depths)

    bets = {count: min(max(2 * (count - 1), 1), 8) for count in WEIGHED_COUNTS}
    return {
        count: bet * (share_below(count + 1) - share_below(count)) for count, bet in bets.items()
    }
