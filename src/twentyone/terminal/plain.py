"""Plain sentences: for pipes, screen readers and consoles that can't draw cards."""

import shutil
import sys
import textwrap

from twentyone.app.coach import chart_words
from twentyone.app.progress.report import Report
from twentyone.app.turn import Turn
from twentyone.odds import Chart
from twentyone.rules.view import Rules

Mark = tuple[str, str]


def print_notices(notices: list[str]) -> None:
    """Apart from the game's own lines, which a program may be reading."""
    for notice in notices:
        print(notice, file=sys.stderr)


class PlainScreen:
    draws = False
    """Whether text may be coloured and rubbed out."""

    def say(self, text: str = "", style: str = "") -> None:
        if sys.stdout.isatty():
            text = textwrap.fill(text, max(shutil.get_terminal_size().columns - 1, 20))
        print(text)

    def show_cards(self, turn: Turn) -> None:
        for sentence in turn.cards:
            self.say(sentence)

    def show_line(self, report: Report) -> None:
        self.say(report.line_in_words)

    def show_chart(self, rules: Rules, chart: Chart, mark: Mark | None = None) -> None:
        self.say(chart_words.axes(rules))
        self.show_grid(chart, mark)
        self.say(chart_words.legend(chart))
        if mark:
            self.say(chart_words.marked(chart, mark))
        self.say(chart_words.game_value(rules, chart), "bold")

    def show_grid(self, chart: Chart, mark: Mark | None) -> None:
        print(" " * 8 + "".join(f"{column:^4}" for column in chart.columns).rstrip())
        for name, row in chart.rows.items():
            cells = (f"[{code}]" if (name, up) == mark else code for up, code in row.items())
            print(f"{name:<8}" + "".join(f"{cell:^4}" for cell in cells).rstrip())
