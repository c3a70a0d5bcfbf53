"""A short rule to remember for a hand, worked out from the chart for the rules in use."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from twentyone.app.tables import spec_of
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
    HIT: "Hit {hands} when the {dealer} shows {cards}.",
    STAY: "Stay on {hands} when the {dealer} shows {cards}.",
    DOUBLE: "Double {hands} when the {dealer} shows {cards}.",
    SPLIT: "Split {hands} when the {dealer} shows {cards}.",
    SURRENDER: "Surrender {hands} when the {dealer} shows {cards}.",
}
ALWAYS_UNLESS_SURRENDERING = {
    HIT: "Always hit {hands}, unless you surrender.",
    STAY: "Always stay on {hands}, unless you surrender.",
    SPLIT: "Always split {hands}, unless you surrender.",
}
OTHERWISE = {HIT: "Otherwise, hit.", STAY: "Otherwise, stay."}
IF_YOU_CANT = {
    HIT: "If you can't, hit.",
    STAY: "If you can't, stay.",
    SPLIT: "If you can't, split.",
}
NEVER_INSURE = "Never insure, unless you are counting cards."
RESPLIT_ACES = "Split aces again whenever you may."


def rule_of_thumb(view: View, widest: bool = False) -> str:
    """Such as `Always split a pair of 8s.` Empty for the odd hand that no row covers.

    `widest` is for a list of rules: one with an `Otherwise` then takes in the rows that play alike.
    """
    if Action.INSURE in view.actions:
        return NEVER_INSURE
    if HIT not in view.actions:  # only split aces may not be hit
        return RESPLIT_ACES
    found, square, dealer = chart(view.rules), chart_cell(view), spec_of(view.rules).opponent_noun
    if square is None:
        # The chart's first and last hard rows stand for those beyond them too.
        row = found.groups[0][0 if view.hand.total < 12 else -1]
        alike = {CELLS[code] for code in found.rows[row].values()} == {(found.move(view),)}
        if view.hand.soft or not alike:
            return ""
        square = row, found.columns[0]
    row, column = square
    falls_back = CELLS[found.rows[row][column]][0] != found.move(view)
    return _rule(found, row, column, dealer, falls_back, widest)


@lru_cache(maxsize=1024)
def _rule(found: Chart, row: str, column: str, dealer: str, falls_back: bool, widest: bool) -> str:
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
        cards = _cards(found, where(row, play))
        return template.format(hands=_hands(found, rows), dealer=dealer, cards=cards)

    move, rows, ups = cell[0], band(cell), where(row, cell)
    others = set(plays[row].values()) - {cell}
    surrenders = any(CELLS[found.rows[name][up]][0] == SURRENDER for name in rows for up in ups)
    if falls_back:
        return f"{filled((AGAINST if others else ALWAYS)[move], rows, cell)} {IF_YOU_CANT[cell[1]]}"
    if not others:
        has_exception = surrenders and move != SURRENDER
        return filled((ALWAYS_UNLESS_SURRENDERING if has_exception else ALWAYS)[move], rows, cell)
    other = min(others)
    # "Hit 9 when the dealer shows 2, or 7 or higher" is easier to keep the other way round.
    if len(others) == 1 and len(_runs(found, ups)) > 1 and move in OTHERWISE and other[0] != HIT:
        alike = [name for name in band(other) if plays[name] == plays[row]]
        rows = alike if widest and alike == band(other) else [row]
        return f"{filled(AGAINST[other[0]], rows, other)} {OTHERWISE[move]}"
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
    """Such as `2 to 6, 8 or 9`, or `7 or higher`."""
    parts = []
    for run in _runs(found, ups):
        if len(run) < 3:
            parts += ["an ace" if up == RANK_LABELS[ACE] else up for up in run]
        elif run[-1] == found.columns[-1]:
            parts.append(f"{run[0]} or higher")
        else:
            parts.append(f"{run[0]} to {run[-1]}")
    return either(parts)
