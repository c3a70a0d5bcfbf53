"""The rule to remember for a hand, read off the chart in force."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from twentyone.odds import Chart, chart, chart_cell
from twentyone.odds.columns import CODES, Cell, pair_row, total_row
from twentyone.rules.blackjack_rules import DOUBLE, HIT, SPLIT, STAY, SURRENDER
from twentyone.rules.cards import ACE, RANK_LABELS
from twentyone.rules.table import either
from twentyone.rules.view import Action, Hand, View

CELLS = {code: cell for cell, code in CODES.items()}
TOTALS = {
    total_row(hand): hand
    for hand in (Hand(total=total, soft=soft) for soft in (False, True) for total in range(2, 22))
}
"""A hand for each row that is named by its total."""
PAIRS = {pair_row(rank): f"a pair of {RANK_LABELS[rank]}s" for rank in range(2, 11)} | {
    pair_row(ACE): "a pair of aces"
}

ALWAYS = {
    HIT: "Always hit {hands}.",
    STAY: "Always stay on {hands}.",
    DOUBLE: "Always double {hands}.",
    SPLIT: "Always split {hands}.",
    SURRENDER: "Always surrender {hands}.",
}
AGAINST = {
    HIT: "Hit {hands} against {cards}.",
    STAY: "Stay on {hands} against {cards}.",
    DOUBLE: "Double {hands} against {cards}.",
    SPLIT: "Split {hands} against {cards}.",
    SURRENDER: "Surrender {hands} against {cards}.",
}
UNLESS_SURRENDERING = {
    HIT: "Hit {hands} against {cards}, where you don't surrender.",
    STAY: "Stay on {hands} against {cards}, where you don't surrender.",
    SPLIT: "Split {hands} against {cards}, where you don't surrender.",
}
ALWAYS_UNLESS_SURRENDERING = {
    HIT: "Always hit {hands}, unless you surrender.",
    STAY: "Always stay on {hands}, unless you surrender.",
    SPLIT: "Always split {hands}, unless you surrender.",
}
OTHERWISE = {
    (STAY, HIT): "Stay on {hands} against {cards}, and otherwise hit.",
    (DOUBLE, HIT): "Double {hands} against {cards}, and otherwise hit.",
    (DOUBLE, STAY): "Double {hands} against {cards}, and otherwise stay.",
    (SPLIT, HIT): "Split {hands} against {cards}, and otherwise hit.",
    (SPLIT, STAY): "Split {hands} against {cards}, and otherwise stay.",
}
FALLING_BACK: dict[Cell, str] = {
    (DOUBLE, HIT): "Double {hands} against {cards}, and hit when you can't.",
    (DOUBLE, STAY): "Double {hands} against {cards}, and stay when you can't.",
    (SURRENDER, HIT): "Surrender {hands} against {cards}, and hit when you can't.",
    (SURRENDER, STAY): "Surrender {hands} against {cards}, and stay when you can't.",
    (SURRENDER, SPLIT): "Surrender {hands} against {cards}, and split when you can't.",
}
NEVER_INSURE = "Never insure, unless you are counting cards."
RESPLIT_ACES = "Split aces again whenever you may."


def maxim(view: View) -> str:
    """Such as `Stay on 13 to 16 against 2 to 6.` Empty for the odd hand that no row covers."""
    if Action.INSURE in view.actions:
        return NEVER_INSURE
    if HIT not in view.actions:  # only split aces may not be hit
        return RESPLIT_ACES
    found, cell = chart(view.rules), chart_cell(view)
    if cell is None:
        # The chart's first and last hard rows stand for those beyond them too.
        row = found.groups[0][0 if view.hand.total < 12 else -1]
        alike = {CELLS[code] for code in found.rows[row].values()} == {(found.move(view),)}
        return _maxim(found, row, found.columns[0], False) if alike and not view.hand.soft else ""
    row, column = cell
    return _maxim(found, row, column, CELLS[found.rows[row][column]][0] != found.move(view))


@lru_cache(maxsize=1024)
def _maxim(found: Chart, row: str, column: str, falls_back: bool) -> str:
    cell = CELLS[found.rows[row][column]]
    # People learn surrender on top of the rest, so the other rules are read as if without it.
    plays = {
        name: {up: _play(CELLS[code], cell[0] == SURRENDER) for up, code in codes.items()}
        for name, codes in found.rows.items()
    }

    def where(name: str, play: Cell) -> list[str]:
        return [up for up in found.columns if plays[name][up] == play]

    def band(play: Cell) -> list[str]:
        """This row, and its neighbours that make this play against the very same cards."""
        group = next(group for group in found.groups if row in group)
        runs = (list(run) for _, run in groupby(group, key=lambda name: where(name, play)))
        return [row] if row in PAIRS else next(run for run in runs if row in run)

    def filled(template: str, rows: list[str], play: Cell) -> str:
        return template.format(hands=_hands(found, rows), cards=_cards(found, where(row, play)))

    def surrenders(rows: list[str], ups: Iterable[str]) -> bool:
        return any(CELLS[found.rows[name][up]][0] == SURRENDER for name in rows for up in ups)

    move, rows, ups = cell[0], band(cell), where(row, cell)
    others = set(plays[row].values()) - {cell}
    if falls_back:
        return filled(FALLING_BACK[cell], rows, cell)
    if move != SURRENDER and surrenders(rows, ups):
        return filled(
            (UNLESS_SURRENDERING if others else ALWAYS_UNLESS_SURRENDERING)[move], rows, cell
        )
    if not others:
        return filled(ALWAYS[move], rows, cell)
    other = min(others)
    # "Hit 9 against 2 or 7 to A" is easier to keep the other way round.
    if len(others) == 1 and len(_runs(found, ups)) > 1 and (other[0], move) in OTHERWISE:
        return filled(OTHERWISE[other[0], move], [row], other)
    return filled(AGAINST[move], rows, cell)


def _play(cell: Cell, with_surrender: bool) -> Cell:
    return cell[1:] if cell[0] == SURRENDER and not with_surrender else cell


def _hands(found: Chart, rows: Sequence[str]) -> str:
    if rows[0] in PAIRS:
        return PAIRS[rows[0]]
    low, high = TOTALS[rows[0]], TOTALS[rows[-1]]
    group = next(group for group in found.groups if rows[0] in group)
    if len(rows) == 1:
        totals = f"{low.total}"
    elif rows[-1] == group[-1]:
        totals = f"{low.total} or more"
    elif rows[0] == group[0] and not low.soft:
        totals = f"{high.total} or less"
    else:
        totals = f"{low.total} {'or' if len(rows) == 2 else 'to'} {high.total}"
    if low.soft:
        return f"soft {totals}"
    # "Always stay on 17 or more" would be bad advice for a soft 17.
    return f"hard {totals}" if rows[-1] == group[-1] else totals


def _runs(found: Chart, ups: Sequence[str]) -> list[list[str]]:
    return [list(run) for inside, run in groupby(found.columns, key=ups.__contains__) if inside]


def _cards(found: Chart, ups: Sequence[str]) -> str:
    """Such as `2 to 6, 8 or 9`."""
    return either(
        part
        for run in _runs(found, ups)
        for part in (run if len(run) < 3 else [f"{run[0]} to {run[-1]}"])
    )
