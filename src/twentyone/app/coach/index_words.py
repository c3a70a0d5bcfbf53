"""The words for index plays, which only someone who counts cards is shown."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from twentyone.app.coach.chart_words import Square
from twentyone.app.numbers import signed
from twentyone.odds import Chart
from twentyone.odds.columns import CODES
from twentyone.odds.indices import INSURANCE_ROW, IndexPlay, deciding_play
from twentyone.rules.view import Action, View

HEADING = "Plays that change with the count"
HOW_TO_READ = (
    "Make each play when the Hi-Lo true count, rounded down, is at its index or higher. "
    "The most valuable come first."
)
SURRENDER_FIRST = "Decide whether to surrender first: the other plays are for when you don't."
HEADINGS = ("Hand", "Against", "Play", "Index", "Below that")
KEY = "A small S+2 means stay from a true count of +2, and so on for the other moves."
LETTERS = {moves[0]: code[0] for moves, code in CODES.items()}

RULE = "With {hand} against {up}, {move} from a true count of {index}. Below that, {instead_of}."
INSURANCE_RULE = "Insure from a true count of {index}."
IN_PLAY = "Index: {move} at {index} or more, and {instead_of} below that."
COUNT_NOW = "The true count, rounded down, is {count}."
LEGEND = {"H2": "the move changes at a true count of 2 (see below)"}
"""A line for the legend of `with_indices`."""


class CountMode(Enum):
    """What the player has chosen to be told of the count."""

    OFF = auto()
    SHOWN = auto()
    ASKED = auto()
    """They keep it themselves, so we mustn't give it away."""


def rule_of(play: IndexPlay) -> str:
    template = INSURANCE_RULE if play.hand == INSURANCE_ROW else RULE
    return _fill(template, play)


def rules_for(square: Square | None, plays: Iterable[IndexPlay]) -> list[str]:
    return [rule_of(play) for play in plays if (play.hand, play.up) == square]


def with_indices(chart: Chart, plays: Sequence[IndexPlay]) -> dict[Square, str]:
    """Each square's code or, if it has an index, its move's letter with that index: `H2`."""
    codes = {(row, up): code for row, line in chart.rows.items() for up, code in line.items()}
    return codes | {
        square: f"{codes[square][0]}{play.index}"
        for play in plays
        if (square := (play.hand, play.up)) in codes
        and codes[square][0] in (LETTERS[play.move], LETTERS[play.instead_of])
    }


def index_note(view: View, count: CountMode) -> str:
    """The index that decides the hand in play. Empty if none does, or the count is off."""
    if count is CountMode.OFF or not view.shoe or not (play := deciding_play(view)):
        return ""
    now = COUNT_NOW.format(count=signed(math.floor(view.shoe.true_count), 0))
    return f"{_fill(IN_PLAY, play)} {now}" if count is CountMode.SHOWN else _fill(IN_PLAY, play)


def how_to_read(plays: Iterable[IndexPlay]) -> str:
    surrenders = any(play.move is Action.SURRENDER for play in plays)
    return f"{HOW_TO_READ} {SURRENDER_FIRST}" if surrenders else HOW_TO_READ


def table_row(play: IndexPlay) -> tuple[str, ...]:
    """The cells under `HEADINGS`."""
    return play.hand, play.up, play.move, signed(play.index, 0), play.instead_of


def in_squares(plays: Iterable[IndexPlay]) -> dict[Square, list[str]]:
    """Labels such as `S+2`, by the chart's row and column. Insurance has no square."""
    labels = defaultdict(list)
    for play in plays:
        if play.move in LETTERS:
            labels[play.hand, play.up].append(f"{LETTERS[play.move]}{play.index:+}")
    return labels


def _fill(template: str, play: IndexPlay) -> str:
    return template.format_map(vars(play) | {"index": signed(play.index, 0)})
