"""The Review panel: how this run at this table has gone."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from twentyone.app.coach.marks import Decision
from twentyone.app.coach.review import NO_HANDS, Report
from twentyone.app.numbers import signed
from twentyone.rules.cards import RANK_LABELS, Card
from twentyone.window import theme
from twentyone.window.art.inks import PAPER
from twentyone.window.art.pips import suit_ink
from twentyone.window.panels.panel import WORKING, Figure, Panel, Words
from twentyone.window.presenter import Presenter
from twentyone.window.text import LEFT, RIGHT, draw_line

MOST_POINTS = 240
MISTAKE_HEIGHT = 3.6


def thinned(line: tuple[float, ...]) -> list[tuple[int, float]]:
    """Few enough points to draw, keeping the ends and each stretch's high and low."""
    stretch = max(1, 2 * len(line) // MOST_POINTS)
    kept = {0, len(line) - 1}
    for start in range(0, len(line), stretch):
        rounds = range(start, min(start + stretch, len(line)))
        kept |= {min(rounds, key=line.__getitem__), max(rounds, key=line.__getitem__)}
    return [(index, line[index]) for index in sorted(kept)]


class Line(Figure):
    def set(self, report: Report) -> None:
        self._line, self._refills = report.line, report.refills
        self._points = thinned(report.line)
        self.present(6.5, report.line_in_words)

    def draw(self, painter: QPainter) -> None:
        values = [value for _, value in self._points]
        low, high, rounds = min(values), max(values), self._points[-1][0]
        if low == high:
            low, high = low - 1, high + 1
        small = self.style_of(0.85, theme.MUTED)
        marks = {0.0: f"{high:,.10g}", 5.3: f"{low:,.10g}"}
        gutter = max(map(small.width, marks.values()))
        for top, mark in marks.items():
            draw_line(painter, self.row(top, 1.2), [(mark, small)], LEFT)
        plot = self.row(0.6, 5.3).adjusted(gutter + self.letter / 2, 0, -self.letter / 3, 0)
        painter.fillRect(plot, theme.RAISED)

        def at(played: int, value: float) -> QPointF:
            across, up = played / rounds, (value - low) / (high - low)
            return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

        painter.setPen(QPen(theme.DIM, 1, Qt.PenStyle.DashLine))
        painter.drawLine(at(0, values[0]), at(rounds, values[0]))
        pen = QPen(theme.GOLD, self.letter / 8)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        for start, end in pairwise((0, *self._refills, len(self._line))):
            inner = [point for point in self._points if start < point[0] < end - 1]
            stretch = [(start, self._line[start]), *inner, (end - 1, self._line[end - 1])]
            painter.drawPolyline(QPolygonF([at(*point) for point in stretch]))
        painter.setBrush(theme.GOLD)
        painter.drawEllipse(at(*self._points[-1]), self.letter / 6, self.letter / 6)
        for refill in self._refills:  # a break in the line, since no hand won these chips
            painter.setPen(QPen(theme.CREAM, 1, Qt.PenStyle.DotLine))
            painter.drawLine(at(refill, low), at(refill, high))
        if self._refills:
            word = QRectF(0, plot.bottom() - 1.2 * self.letter, 3 * self.letter, self.letter)
            word.moveRight(max(at(self._refills[-1], low).x(), plot.left() + word.width()))
            draw_line(painter, word, [("Refill", small)])


class Account(Figure):
    """A sum, with its total under a rule."""

    def set(self, account: dict[str, str]) -> None:
        self._account = account
        in_words = ". ".join(f"{label}: {amount}" for label, amount in account.items())
        self.present(1.45 * len(account), in_words)

    def draw(self, painter: QPainter) -> None:
        for index, (label, amount) in enumerate(self._account.items()):
            row, is_total = self.row(1.45 * index, 1.45), index == len(self._account) - 1
            style = self.style_of(1, bold=is_total)
            beside = row.adjusted(0, 0, -style.width(f" {amount}"), 0)
            draw_line(painter, beside, [(label, style)], LEFT)
            draw_line(painter, row, [(amount, style)], RIGHT)
            if is_total:
                painter.fillRect(0, round(row.top()), self.width(), 1, theme.LINE)


class Mistakes(Figure):
    """Each with its cards, its cost and the better move."""

    def set(self, mistakes: tuple[Decision, ...]) -> None:
        self._mistakes = mistakes
        self.present(MISTAKE_HEIGHT * len(mistakes), " ".join(map(str, mistakes)))

    def draw(self, painter: QPainter) -> None:
        small, bold = self.style_of(0.9, theme.MUTED), self.style_of(1, theme.LOSS, bold=True)
        for index, mistake in enumerate(self._mistakes):
            row, view = self.row(MISTAKE_HEIGHT * index, 1.7), mistake.view
            cost, between = signed(-mistake.cost), f"  ({view.hand.total}) against  "
            draw_line(painter, row, [(cost, bold)], RIGHT)
            room = row.width() - bold.width(f" {cost}") - small.width(between)
            width = min(1.5 * self.letter, room / (len(view.hand.cards) + 1))
            row.setLeft(self._cards(painter, row, view.hand.cards, width))
            draw_line(painter, row, [(between, small)], LEFT)
            row.setLeft(row.left() + small.width(between))
            self._cards(painter, row, view.dealer.cards, width)
            below = self.row(MISTAKE_HEIGHT * index + 1.8, 1.2)
            draw_line(painter, below, [(mistake.correction, self.style_of(0.95))], LEFT)

    def _cards(self, painter: QPainter, row: QRectF, cards: Sequence[Card], width: float) -> float:
        """Returns where the last card ends."""
        for index, card in enumerate(cards):
            box = QRectF(row.left() + index * width, row.top(), width - 2, row.height())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(PAPER)
            painter.drawRoundedRect(box, self.letter / 6, self.letter / 6)
            style = self.style_of(0.95, suit_ink(card.suit), bold=True)
            draw_line(painter, box, [(RANK_LABELS[card.rank], style)])
        return row.left() + len(cards) * width


class ReviewPanel(Panel):
    title = "Review"

    def __init__(self, game: Presenter) -> None:
        super().__init__(game)
        self._seat = self.session.seat
        self.hands = self.add(Words())
        self._line_title = self.add(Words(theme.MUTED, bold=True))
        self._line = self.add(Line())
        self.accuracy = self.add(Words())
        self._account = self.add(Account())
        self._mistakes_heading = self.add(Words(theme.MUTED, bold=True))
        self.mistakes = self.add(Mistakes())
        self._just_opened = True
        self._show_only(WORKING)

    def stand_by(self) -> None:
        super().stand_by()
        if self._seat is not self.session.seat:
            self._seat = self.session.seat
            self._show_only(WORKING)

    def refresh(self) -> None:
        self.answer.wait_for(self.session.review(), self._show)

    def _show_only(self, text: str) -> None:
        for part in (*self.findChildren(Figure), self._line_title, self.accuracy):
            part.hide()
        self._mistakes_heading.say("")
        self.hands.say(text)

    def _show(self, report: Report) -> None:
        if report.outcomes:
            self.hands.say(report.hands)
            self._line_title.say(report.line_title)
            self._line.set(report)
            self.accuracy.say(report.accuracy)
            self._account.set(report.account)
            self._mistakes_heading.say(report.mistakes_heading)
            self.mistakes.set(report.costliest)
        else:
            self._show_only(NO_HANDS)
        if self._just_opened:
            self._just_opened = False
            self.game.speech.say(self.hands.text(), self.accuracy.text())
