"""The painted figures: the tally of hands, accuracy, the account, habits and mistakes."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from twentyone.app.coach.marks import Decision
from twentyone.app.numbers import percent, signed
from twentyone.app.progress import report as words
from twentyone.app.progress.report import Report
from twentyone.app.progress.tally import Accuracy
from twentyone.window.panels.drawing import draw_ends, draw_ranks, fill_rounded
from twentyone.window.panels.panel import Figure
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import LEFT, RIGHT, draw_line

BAR_HEIGHT, SUM_HEIGHT, HABIT_HEIGHT, MISTAKE_HEIGHT = 2.2, 1.45, 2.9, 3.6
"""Of one row, in letters."""


class Tiles(Figure):
    def set(self, report: Report) -> None:
        results = report.results
        self._tiles = (
            ("won", results.won, theme.WIN),
            ("drawn", results.drawn, theme.CREAM),
            ("lost", results.lost, theme.LOSS),
        )
        self.present(3.7, report.hands)

    def draw(self, painter: QPainter) -> None:
        letter = self.letter
        gap = 0.4 * letter
        width = (self.width() - 2 * gap) / 3
        for index, (label, count, colour) in enumerate(self._tiles):
            tile = QRectF(index * (width + gap), 0, width, self.height())
            fill_rounded(painter, tile, theme.RAISED, gap)
            figure = [(f"{count:,}", self.style_of(1.55, colour, bold=True))]
            draw_line(painter, tile.adjusted(gap, gap, -gap, -1.4 * letter), figure)
            caption = [(label, self.style_of(0.9, theme.MUTED))]
            draw_line(painter, tile.adjusted(0, 2.2 * letter, 0, -gap), caption)


class AccuracyBars(Figure):
    def set(self, rows: Mapping[str, Accuracy]) -> None:
        self._rows = rows
        lines = [f"{name}: {words.share(accuracy)}" for name, accuracy in rows.items()]
        self.present(BAR_HEIGHT * len(rows), lines)
        self.setVisible(bool(rows))

    def draw(self, painter: QPainter) -> None:
        plain, small = self.style_of(1), self.style_of(0.85, theme.MUTED)
        bold = self.style_of(1, bold=True)
        room = self.width() - bold.width("  100%")
        counts = {name: f"{row.best:,} of {row.moves:,}" for name, row in self._rows.items()}
        all_fit = all(
            plain.width(f"{name}  ") + small.width(counts[name]) < room for name in counts
        )
        for index, (name, accuracy) in enumerate(self._rows.items()):
            row = self.row(BAR_HEIGHT * index, 1.4)
            draw_line(painter, row, [(percent(accuracy.share), bold)], RIGHT)
            row.setWidth(max(room, 0))
            draw_ends(painter, row, (name, plain), (counts[name] if all_fit else "", small))
            bar = self.row(BAR_HEIGHT * index + 1.45, 0.45)
            fill_rounded(painter, bar, theme.faded(theme.CREAM, 0.22), bar.height() / 2)
            bar.setWidth(bar.width() * accuracy.share)
            fill_rounded(painter, bar, theme.GOLD, bar.height() / 2)


class Account(Figure):
    """The rows are a sum, with the total under a rule."""

    def set(self, report: Report) -> None:
        self._account = report.account
        lines = [f"{label}: {amount}" for label, amount in self._account.items()]
        self.present(SUM_HEIGHT * len(lines), lines)

    def draw(self, painter: QPainter) -> None:
        for index, (label, amount) in enumerate(self._account.items()):
            row, is_last = self.row(SUM_HEIGHT * index, SUM_HEIGHT), index == len(self._account) - 1
            style = self.style_of(1, bold=is_last)
            draw_ends(painter, row, (label, style), (amount, style))
            if is_last:
                painter.fillRect(0, round(row.top()), self.width(), 1, theme.LINE)


class Habits(Figure):
    def set(self, report: Report) -> None:
        self._habits = report.habits
        lines = [words.habit_in_words(habit, report.unit) for habit in self._habits]
        self.present(HABIT_HEIGHT * len(lines), lines)
        self.setVisible(bool(lines))

    def draw(self, painter: QPainter) -> None:
        for index, habit in enumerate(self._habits):
            place = words.habit_place(habit), self.style_of(1)
            cost = signed(-habit.cost), self.style_of(1, theme.LOSS, bold=True)
            draw_ends(painter, self.row(HABIT_HEIGHT * index, 1.3), place, cost)
            moves = [(words.habit_moves(habit), self.style_of(0.9, theme.MUTED))]
            draw_line(painter, self.row(HABIT_HEIGHT * index + 1.3, 1.2), moves, LEFT)


class Mistakes(Figure):
    """Each with its cards, its cost and the better move."""

    def set(self, mistakes: tuple[Decision, ...]) -> None:
        self._mistakes = mistakes
        self.present(MISTAKE_HEIGHT * len(mistakes), [str(mistake) for mistake in mistakes])
        self.setVisible(bool(mistakes))

    def draw(self, painter: QPainter) -> None:
        small, bold = self.style_of(0.9, theme.MUTED), self.style_of(1, theme.LOSS, bold=True)
        for index, mistake in enumerate(self._mistakes):
            row, view = self.row(MISTAKE_HEIGHT * index, 1.7), mistake.view
            cost, between = signed(-mistake.cost), f" ({view.hand.total}) against  "
            draw_line(painter, row, [(cost, bold)], RIGHT)
            room, cards = row.width() - bold.width(f" {cost}"), len(view.hand.cards) + 1
            if room - small.width(between) < cards * self.letter:
                between = " v "
            width = min(1.5 * self.letter, (room - small.width(between)) / cards)
            row.setLeft(draw_ranks(painter, row, view.hand.cards, width))
            draw_line(painter, row, [(between, small)], LEFT)
            row.setLeft(row.left() + small.width(between))
            draw_ranks(painter, row, view.dealer.cards, width)
            below = self.row(MISTAKE_HEIGHT * index + 1.8, 1.2)
            draw_line(painter, below, [(mistake.correction, self.style_of(0.95))], LEFT)
