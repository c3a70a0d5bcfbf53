"""Groups the wrong cells of a chart into mistakes, such as "Hits on hard 16 against 2 to 6"."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from twentyone.classroom.observing import ChartRow
from twentyone.rules.view import Action

HABITS = {
    Action.HIT: "Hits on {hand} against {up}",
    Action.STAY: "Stays on {hand} against {up}",
    Action.DOUBLE: "Doubles {hand} against {up}",
    Action.SPLIT: "Splits {hand} against {up}",
    Action.SURRENDER: "Surrenders {hand} against {up}",
}


class WrongCell(NamedTuple):
    """One wrong move in one cell."""

    row: ChartRow
    column: str
    played: Action
    best: Action
    always: bool
    cost: float


@dataclass(frozen=True)
class Mistake:
    """One wrong habit: the same wrong move, in cells that lie together."""

    hand: str
    """Such as `hard 16`, or `hard 12 to 16`."""
    up: str
    """Such as `10`, `7 to A`, `2 to 4, 9` or `any card`."""
    played: Action
    best: Action
    cost: float
    """What it takes from the strategy's value."""
    always: bool
    """False if the strategy plays some of these hands another way."""
    rows: tuple[str, ...]
    columns: tuple[str, ...]

    @property
    def habit(self) -> str:
        habit = HABITS[self.played].format(hand=self.hand, up=self.up)
        return habit if self.always else f"{habit} (sometimes)"


def grouped(wrong_cells: Iterable[WrongCell], columns: Sequence[str]) -> tuple[Mistake, ...]:
    """The mistakes, costliest first. Neighbouring rows that are wrong alike count as one."""
    by_row = defaultdict(list)
    for cell in wrong_cells:
        by_row[cell.row, cell.played, cell.best, cell.always].append(cell)
    alike: dict[object, list[WrongCell]] = defaultdict(list)
    for (row, *way), cells in by_row.items():
        alike[row.is_pair, row.is_soft, *way, frozenset(cell.column for cell in cells)] += cells
    mistakes = [
        _mistake([cell for cell in cells if cell.row.number in run], columns)
        for cells in alike.values()
        for run in _runs(cell.row.number for cell in cells)
    ]
    return tuple(sorted(mistakes, key=lambda mistake: -mistake.cost))


def cost_of(mistakes: Iterable[Mistake]) -> float:
    return fsum(mistake.cost for mistake in mistakes)


def _mistake(cells: list[WrongCell], all_columns: Sequence[str]) -> Mistake:
    rows = sorted({cell.row for cell in cells})
    places = sorted({all_columns.index(cell.column) for cell in cells})
    spans = (_span(all_columns[run[0]], all_columns[run[-1]]) for run in _runs(places))
    last = rows[-1].name if rows[-1].is_pair else str(rows[-1].number)
    return Mistake(
        hand=_span(rows[0].name, last) if len(rows) > 1 else rows[0].name,
        up="any card" if len(places) == len(all_columns) else ", ".join(spans),
        played=cells[0].played,
        best=cells[0].best,
        cost=fsum(cell.cost for cell in cells),
        always=cells[0].always,
        rows=tuple(row.name for row in rows),
        columns=tuple(all_columns[place] for place in places),
    )


def _span(first: str, last: str) -> str:
    return first if first == last else f"{first} to {last}"


def _runs(numbers: Iterable[int]) -> list[range]:
    """Groups numbers that follow each other: 1, 2, 3 and 7 give two groups."""
    runs: list[range] = []
    for number in sorted(set(numbers)):
        start = runs.pop().start if runs and runs[-1].stop == number else number
        runs.append(range(start, number + 1))
    return runs
