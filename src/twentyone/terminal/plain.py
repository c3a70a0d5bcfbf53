"""Plain sentences: for pipes, screen readers and consoles that can't draw cards."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import TYPE_CHECKING

from twentyone.app.coach import chart_words
from twentyone.app.coach.chart_words import Square
from twentyone.app.words.moves import MOVES
from twentyone.odds import Chart
from twentyone.rules.view import Action, Rules

if TYPE_CHECKING:  # the chart is printed here too, and shouldn't wait for the game's modules
    from twentyone.app.progress.report import Report
    from twentyone.app.turn import Turn

Piece = tuple[str, str]
"""Some text, and its style on a screen that has colours."""
NAME_WIDTH, GAP = 8, "  "
MOVE_STYLES = {
    "H": "black on bright_white",
    "S": "black on bright_yellow",
    "D": "black on bright_green",
    "P": "black on bright_cyan",
    "R": "black on bright_red",
}


def print_notices(notices: list[str]) -> None:
    """Prints to stderr, away from the game's own lines, which a program may be reading."""
    for notice in notices:
        print(notice, file=sys.stderr)


class PlainScreen:
    """Prints the game as plain text. DrawnScreen adds colours and cards."""

    draws = False
    """Whether text may be coloured and rubbed out."""

    def say(self, text: str = "", style: str = "") -> None:
        if sys.stdout.isatty():
            text = textwrap.fill(text, max(shutil.get_terminal_size().columns - 1, 20))
        print(text)

    def show_cards(self, turn: "Turn") -> None:
        for sentence in turn.cards:
            self.say(sentence)

    def show_line(self, report: "Report") -> None:
        self.say(report.line_in_words)

    def show_help(self, moves: Iterable[Action], commands: Mapping[str, str]) -> None:
        keys = {f"{MOVES[move].key.lower()}, {move}": MOVES[move].meaning for move in moves}
        for words, meaning in {**keys, **commands}.items():
            self.say(f"  {words:<14}{meaning}")

    def show_chart(self, rules: Rules, chart: Chart, mark: Square | None = None) -> None:
        self.say(chart_words.axes(rules))
        codes = {(name, up): code for name, row in chart.rows.items() for up, code in row.items()}
        self.show_grid(chart, codes, mark)
        self.say(chart_words.legend(chart))
        if chart.groups[1:]:
            self.say(chart_words.SOFT)
        if mark:
            self.say(chart_words.marked(chart, mark))
        self.say(chart_words.game_value(rules, chart), "bold")

    def show_grid(self, chart: Chart, cells: Mapping[Square, str], mark: Square | None) -> None:
        """Prints the chart's rows and columns, with one or two letters in each square."""
        rows, hard = list(chart.rows), len(chart.groups[0])
        width = NAME_WIDTH + 3 * len(chart.columns) + len(GAP)
        # Hard totals go beside the rest, so that all of the rows fit a screen of 24 lines.
        beside = rows[hard:] and self._has_room_for(2 * width)
        groups = [rows[:hard], rows[hard:]] if beside else [rows]
        blocks = [_grid_lines(chart, names, cells, mark) for names in groups]
        for lines in zip_longest(*blocks, fillvalue=[(" " * width, "")]):
            self._print_pieces([piece for line in lines for piece in line])

    def _has_room_for(self, columns: int) -> bool:
        """Whether two grids fit side by side. Never here: a screen reader would read across."""
        return False

    def _print_pieces(self, pieces: list[Piece]) -> None:
        print("".join(text for text, _ in pieces).rstrip())


def _grid_lines(
    chart: Chart, names: list[str], cells: Mapping[Square, str], mark: Square | None
) -> list[list[Piece]]:
    def piece(square: Square) -> Piece:
        text = cells[square]
        if square == mark:
            return f">{text:<2}", "bold reverse"
        return f" {text:<2}", MOVE_STYLES.get(text[:1], "")

    heads = " " * NAME_WIDTH + "".join(f" {up:<2}" for up in chart.columns)
    return [[(heads + GAP, "bold")]] + [
        [(name.ljust(NAME_WIDTH), ""), *(piece((name, up)) for up in chart.columns), (GAP, "")]
        for name in names
    ]
