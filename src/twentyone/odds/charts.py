"""Strategy charts, worked out for the house rules in force."""

from collections.abc import Container, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from types import MappingProxyType

from twentyone.odds import classic
from twentyone.odds.columns import CODES, Cell, Column, pair_row, total_row
from twentyone.odds.numpy_seam import blackjack_column
from twentyone.rules.blackjack_rules import DECLINE, SPLIT, VALUES, BlackjackRules
from twentyone.rules.cards import ACE, RANK_LABELS, RANKS, Card, Suit
from twentyone.rules.classic import ClassicRules
from twentyone.rules.view import Action, Hand, Rules, View

HouseRules = ClassicRules | BlackjackRules
BLACKJACK_GROUPS = (
    tuple(total_row(Hand(total=total)) for total in range(5, 20)),
    tuple(total_row(Hand(total=total, soft=True)) for total in range(13, 21)),
    tuple(pair_row(rank) for rank in (*range(2, 11), ACE)),
)


class Chart:
    """The best move for each kind of hand against each up card, off a full shoe."""

    value: float
    """A round's expected result under best play."""
    columns: tuple[str, ...]
    groups: tuple[tuple[str, ...], ...]
    """The names of the hard rows, the soft rows and the pairs, where the table has them."""
    rows: Mapping[str, Mapping[str, str]]
    """Each cell's code, by row and then by column. Read-only, since charts are shared."""

    def __init__(self, rules: HouseRules) -> None:
        by_rank = {rank: chart_column(rules, _up(rules, rank)) for rank in (*RANKS[1:], ACE)}
        by_label = {RANK_LABELS[_up(rules, rank)]: by_rank[rank].cells for rank in by_rank}
        self._by_rank = by_rank
        self._labels = {rank: RANK_LABELS[_up(rules, rank)] for rank in by_rank}
        self.value = sum(column.value for column in by_rank.values()) / len(RANKS)
        self.columns = tuple(by_label)
        self.groups = _groups(rules)
        rows = {
            row: MappingProxyType({label: CODES[cells[row]] for label, cells in by_label.items()})
            for row in _rows(rules)
        }
        self.rows = MappingProxyType(rows)

    def move(self, view: View) -> Action:
        """The chart's move, or its second choice if that isn't allowed. It never insures."""
        if not _is_playing(view):
            return DECLINE
        return first_on_offer(
            self._by_rank[view.dealer.cards[0].rank].cells[row_of(view)], view.actions
        )

    def worth(self, row: str, column: str) -> Mapping[Action, float]:
        """What each first move in this cell adds to the value of a round."""
        ranks = [rank for rank, label in self._labels.items() if label == column]
        moves = self._by_rank[ranks[0]].worth[row]
        return {move: value * len(ranks) / len(RANKS) for move, value in moves.items()}


def chart(rules: Rules) -> Chart:
    """The chart for these house rules, worked out the first time that it is asked for."""
    assert isinstance(rules, HouseRules)
    return _chart(rules)


def chart_move(view: View) -> Action:
    """The same as `chart(view.rules).move(view)`, but it works out only the one column."""
    if not _is_playing(view):
        return DECLINE
    assert isinstance(view.rules, HouseRules)
    column = chart_column(view.rules, _up(view.rules, view.dealer.cards[0].rank))
    return first_on_offer(column.cells[row_of(view)], view.actions)


def chart_cell(view: View) -> tuple[str, str] | None:
    """The row and column of the hand in play, if there is one and the chart shows its row."""
    if not view.actions or DECLINE in view.actions or row_of(view) not in _rows(view.rules):
        return None
    return row_of(view), RANK_LABELS[_up(view.rules, view.dealer.cards[0].rank)]


def _is_playing(view: View) -> bool:
    """Whether the decision is how to play a hand, and not whether to insure it."""
    if not view.actions:
        raise ValueError("The chart has no move to give: no hand is in play.")
    return DECLINE not in view.actions


def first_on_offer(cell: Cell, offered: Container[Action]) -> Action:
    for move in cell:
        if move in offered:
            return move
    return SPLIT  # two split aces that may not be hit, and a stay on 12 is never better


def row_of(view: View) -> str:
    """The chart's row for the hand in play. A pair that can't be split goes by its total."""
    return pair_row(view.hand.cards[0].rank) if SPLIT in view.actions else total_row(view.hand)


def _groups(rules: Rules) -> tuple[tuple[str, ...], ...]:
    if not isinstance(rules, ClassicRules):
        return BLACKJACK_GROUPS
    hands = classic.rows(rules)
    return tuple(tuple(rows) for _, rows in groupby(hands, key=lambda row: hands[row].soft))


def _rows(rules: Rules) -> list[str]:
    return [row for group in _groups(rules) for row in group]


def _up(rules: Rules, rank: int) -> int:
    """The rank that heads this up card's column."""
    return rank if rules.hand((Card(rank, Suit.SPADES),)).total == rank else VALUES[rank]


@lru_cache(maxsize=16)
def _chart(rules: HouseRules) -> Chart:
    return Chart(rules)


@lru_cache(maxsize=256)
def chart_column(rules: HouseRules, up: int) -> Column:
    if isinstance(rules, ClassicRules):
        return classic.column(rules, up)
    usual_cut = replace(rules, penetration=BlackjackRules.penetration)
    # A chart is for a full shoe, so tables that differ only in their cut card share one.
    return blackjack_column(rules, up) if rules == usual_cut else chart_column(usual_cut, up)
