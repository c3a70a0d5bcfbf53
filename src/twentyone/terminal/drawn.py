"""Coloured cards, for a real terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from twentyone.app.progress.report import Report
from twentyone.app.replay import Event, dealer_cards
from twentyone.app.turn import Turn
from twentyone.app.words.hands import dealer_total, hand_name, opponent, stake, total
from twentyone.app.words.narration import SHUFFLED
from twentyone.odds import Chart
from twentyone.rules.cards import RANK_LABELS, Card
from twentyone.rules.view import View
from twentyone.terminal.plain import Mark, PlainScreen

CARD_COLUMNS = 8
LABEL_COLUMNS = 24
BACK = "bright_white on blue"
SPARKS = "▁▂▃▄▅▆▇█"
CHART_STYLES = {
    "H": "black on bright_white",
    "S": "black on bright_yellow",
    "D": "black on bright_green",
    "P": "black on bright_cyan",
    "R": "black on bright_red",
}


class DrawnScreen(PlainScreen):
    draws = True

    def __init__(self) -> None:
        self._console = Console(highlight=False)

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(Text(text, style))  # as Text, so that "[red]" is never markup

    def show_cards(self, turn: Turn) -> None:
        if turn.view.hand.cards:
            if turn.has(Event.SHUFFLE):
                self.say(SHUFFLED, "italic")
            self.show_table(turn.view)

    def show_table(self, view: View) -> None:
        split = len(view.hands) > 1
        self._show_hand(opponent(view), [str(dealer_total(view))], dealer_cards(view), False)
        self.say()
        for index, hand in enumerate(view.hands):
            pointer = "▶ " if split and view.actions and index == view.active else "  " * split
            facts = [str(total(hand)), stake(hand)]
            self._show_hand(pointer + hand_name(view, index), facts, hand.cards, split)

    def _show_hand(
        self, name: str, facts: list[str], cards: Sequence[Card | None], on_one_line: bool
    ) -> None:
        if on_one_line or LABEL_COLUMNS + CARD_COLUMNS * len(cards) > self._console.width:
            small = Text(" ").join(Text(f" {card or '░░'} ", _ink(card)) for card in cards)
            summary = ", ".join(filter(None, facts))
            self._console.print(Text.assemble((f"{name:<10}", "bold"), small, f"  {summary}"))
            return
        labels = [Text(), Text(name, "bold"), *map(Text, facts), Text(), Text()]
        for label, parts in zip(labels, zip(*map(_picture, cards), strict=True), strict=False):
            label.pad_right(LABEL_COLUMNS - 4 - len(label))
            self._console.print(Text.assemble("  ", label, "  ", Text(" ").join(parts)))

    def show_line(self, report: Report) -> None:
        super().show_line(report)
        width = min(len(report.line), self._console.width - 4)
        points = [report.line[x * (len(report.line) - 1) // (width - 1)] for x in range(width)]
        low, span = min(points), max(points) - min(points) or 1
        sparks = (SPARKS[round((point - low) / span * (len(SPARKS) - 1))] for point in points)
        line = list(sparks)
        for refill in report.refills:
            line[refill * (width - 1) // (len(report.line) - 1)] = "│"
        self.say("  " + "".join(line), "yellow")

    def show_grid(self, chart: Chart, mark: Mark | None) -> None:
        # Hard totals beside the rest, so that all of the rows fit a screen of 24 lines.
        hard = list(chart.groups[0])
        others = [name for name in chart.rows if name not in hard]
        side_by_side = others and 2 * (8 + 3 * len(chart.columns)) + 2 <= self._console.width
        groups = [hard, others] if side_by_side else [hard + others]
        blocks = [_grid_lines(chart, names, mark) for names in groups]
        blank = Text(" " * len(blocks[0][0]))
        for index in range(max(map(len, blocks))):
            lines = (block[index] if index < len(block) else blank for block in blocks)
            self._console.print(Text("  ").join(lines), no_wrap=True)


def _grid_lines(chart: Chart, names: list[str], mark: Mark | None) -> list[Text]:
    lines = [Text(" " * 8 + "".join(f" {column:<2}" for column in chart.columns), "bold")]
    for name in names:
        line = Text(f"{name:<8}")
        for column, code in chart.rows[name].items():
            if (name, column) == mark:
                line.append(f"▶{code:<2}", "bold reverse")
            else:
                line.append(f" {code:<2}", CHART_STYLES[code[0]])
        lines.append(line)
    return lines


def _ink(card: Card | None) -> str:
    if card is None:
        return BACK
    return f"{'red' if card.suit.is_red else 'black'} on bright_white"


def _picture(card: Card | None) -> list[Text]:
    inside = ["░" * 5] * 3
    if card:
        label = RANK_LABELS[card.rank]
        inside = [f"{label:<5}", f"{card.suit.symbol:^5}", f"{label:>5}"]
    rows = ["╭─────╮", *(f"│{row}│" for row in inside), "╰─────╯"]
    return [Text(row, _ink(card)) for row in rows]
