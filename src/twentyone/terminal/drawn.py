"""Coloured cards, for a real terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from twentyone.app.progress.report import Report
from twentyone.app.replay import Event, dealer_cards
from twentyone.app.turn import Turn
from twentyone.app.words.hands import dealer_total, hand_name, opponent, stake, total
from twentyone.app.words.narration import SHUFFLED
from twentyone.rules.cards import RANK_LABELS, Card
from twentyone.rules.view import View
from twentyone.terminal.plain import Piece, PlainScreen

CARD_COLUMNS = 8
LABEL_COLUMNS = 24
BACK = "bright_white on blue"
SPARKS = "▁▂▃▄▅▆▇█"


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

    def _has_room_for(self, columns: int) -> bool:
        return columns <= self._console.width

    def _print_pieces(self, pieces: list[Piece]) -> None:
        self._console.print(Text.assemble(*pieces), no_wrap=True)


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
