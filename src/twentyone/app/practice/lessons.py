"""Each cell of the chart as something to learn, with how much it matters."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from twentyone.app.coach.reasons import habit, tempting
from twentyone.app.coach.rules_of_thumb import CELLS
from twentyone.app.practice.plan import Topic
from twentyone.odds import chart, chart_cell, position
from twentyone.rules.cards import RANKS
from twentyone.rules.view import Action, Rules

Ranks = tuple[int, ...]
Key = tuple[str, str, str]
"""A row, a column and the chart's answer there. A new answer makes a new thing to learn."""

# Rough guesses at how likely a beginner is to make the tempting move, where the habit is right.
MIXING_UP_THE_ROW, A_WILD_MOVE = 0.2, 0.004


@dataclass(frozen=True, eq=False)
class Lesson:
    row: str
    column: str
    code: str
    topic: Topic
    openings: tuple[Ranks, ...]
    ups: Ranks
    habit: Action
    costs: Mapping[str, float]
    """What each move here gives away in an average round: how often it comes, times its price."""
    weight: float
    """What a beginner can expect to lose here."""

    @property
    def key(self) -> Key:
        return self.row, self.column, self.code

    @property
    def move(self) -> Action:
        return CELLS[self.code][0]

    @property
    def has_fall_back(self) -> bool:
        return len(CELLS[self.code]) > 1 and self.topic is not Topic.PAIRS


@lru_cache(maxsize=8)
def lessons(rules: Rules) -> tuple[Lesson, ...]:
    """The weightiest first."""
    openings, ups = defaultdict(list), defaultdict(list)
    for ranks in product(RANKS, repeat=2):
        with suppress(ValueError):  # a hand with nothing to decide
            openings[_cell(rules, ranks, 2)[0]].append(ranks)
    for up in RANKS:
        ups[_cell(rules, (2, 3), up)[1]].append(up)
    found = chart(rules)
    every = (
        _lesson(rules, row, column, tuple(openings[row]), tuple(ups[column]))
        for row in found.rows
        for column in found.columns
    )
    return tuple(sorted(every, key=lambda lesson: -lesson.weight))


def _cell(rules: Rules, hand: Ranks, up: int) -> tuple[str, str]:
    cell = chart_cell(position(rules, hand, up))
    assert cell
    return cell


def _lesson(rules: Rules, row: str, column: str, openings: tuple[Ranks, ...], ups: Ranks) -> Lesson:
    found = chart(rules)
    hand, code = position(rules, openings[0], ups[0]).hand, found.rows[row][column]
    worth, best = found.worth(row, column), CELLS[code][0]
    costs: dict[str, float] = {move: worth[best] - worth[move] for move in worth}
    if habit(hand) != best:
        weight = costs[habit(hand)]
    elif in_row := {CELLS[other][0] for other in found.rows[row].values()} - {best}:
        weight = MIXING_UP_THE_ROW * min(costs[move] for move in in_row)
    else:
        weight = A_WILD_MOVE * costs[tempting(hand, worth, best)]
    topic = Topic.PAIRS if Action.SPLIT in worth else Topic.SOFT if hand.soft else Topic.HARD
    return Lesson(
        row=row,
        column=column,
        code=code,
        topic=topic,
        openings=openings,
        ups=ups,
        habit=habit(hand),
        costs=costs,
        weight=weight,
    )
