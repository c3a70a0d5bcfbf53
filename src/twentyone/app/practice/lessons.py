"""Turns the chart into lessons: one for each cell, with its rule and what mistakes there cost."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product, zip_longest
from random import Random

from twentyone.app.coach.rules_of_thumb import CELLS, rule_of_thumb
from twentyone.app.practice.plan import Topic
from twentyone.odds import chart, chart_cell, position
from twentyone.rules.cards import RANKS
from twentyone.rules.view import Action, Rules

Ranks = tuple[int, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Lesson:
    """One cell of the chart, as something to learn."""

    row: str
    column: str
    code: str
    """What the chart says there, such as `Dh`."""
    rule: str
    """The sentence that covers this cell and others like it."""
    topic: Topic
    total: int
    place: int
    """Which column, counting from the left."""
    openings: tuple[Ranks, ...]
    """Each pair of cards that makes this hand."""
    ups: Ranks
    costs: Mapping[str, float]
    """What each move here loses in an average round: how often the hand comes, times its price."""

    @property
    def key(self) -> tuple[str, str, str]:
        """Its name in the history. A cell whose answer changes is a new thing to learn."""
        return self.row, self.column, self.code

    @property
    def move(self) -> Action:
        return CELLS[self.code][0]

    @property
    def has_fall_back(self) -> bool:
        """Whether the move changes with a third card, as a double or a surrender does."""
        return len(CELLS[self.code]) > 1 and self.topic is not Topic.PAIRS

    @cached_property
    def prices(self) -> dict[str, float]:
        """Roughly what each move loses once the hand has come, in bets."""
        chance = len(self.openings) * len(self.ups) / len(RANKS) ** 3
        return {move: cost / chance for move, cost in self.costs.items()}


@lru_cache(maxsize=8)
def lessons(rules: Rules) -> tuple[Lesson, ...]:
    """Every lesson for these house rules, in the chart's order."""
    openings, ups = defaultdict(list), defaultdict(list)
    for ranks in product(RANKS, repeat=2):
        with suppress(ValueError):  # a hand with nothing to decide
            openings[_cell(rules, ranks, 2)[0]].append(ranks)
    for up in RANKS:
        ups[_cell(rules, (2, 3), up)[1]].append(up)
    found = chart(rules)
    return tuple(
        _lesson(rules, row, column, tuple(openings[row]), tuple(ups[column]))
        for row in found.rows
        for column in found.columns
    )


def by_rule(some: Iterable[Lesson]) -> dict[str, list[Lesson]]:
    groups = defaultdict(list)
    for lesson in some:
        groups[lesson.rule].append(lesson)
    return dict(groups)


def edges(of_a_rule: list[Lesson]) -> list[Lesson]:
    """A rule's hardest hands against its lowest up card and its highest: the closest calls."""
    hardest_first = sorted(of_a_rule, key=lambda lesson: sorted(lesson.prices.values())[1])
    return [end(hardest_first, key=lambda lesson: lesson.place) for end in (min, max)]


def one_of_each_rule(some: Iterable[Lesson], length: int, random: Random) -> list[Lesson]:
    """A test's lessons. If there are too few rules they come round again, with other hands."""
    rules = [random.sample(cells, len(cells)) for cells in by_rule(some).values()]
    # If there are too many, those that matter least are left out.
    rules.sort(key=lambda cells: -sum(sorted(cell.costs.values())[1] for cell in cells))
    in_turn = [lesson for one_each in zip_longest(*rules) for lesson in one_each if lesson]
    return random.sample(in_turn[:length], length)


def _cell(rules: Rules, hand: Ranks, up: int) -> tuple[str, str]:
    cell = chart_cell(position(rules, hand, up))
    assert cell
    return cell


def _lesson(rules: Rules, row: str, column: str, openings: tuple[Ranks, ...], ups: Ranks) -> Lesson:
    found, view = chart(rules), position(rules, openings[0], ups[0])
    code, worth = found.rows[row][column], found.worth(row, column)
    topic = Topic.PAIRS if Action.SPLIT in worth else Topic.SOFT if view.hand.soft else Topic.HARD
    return Lesson(
        row=row,
        column=column,
        code=code,
        rule=rule_of_thumb(view),
        topic=topic,
        total=view.hand.total,
        place=found.columns.index(column),
        openings=openings,
        ups=ups,
        costs={move: worth[CELLS[code][0]] - worth[move] for move in worth},
    )
