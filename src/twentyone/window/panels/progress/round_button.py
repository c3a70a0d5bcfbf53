"""A recent hand in brief, which a click opens."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from twentyone.app.numbers import signed_chips
from twentyone.app.progress import recap
from twentyone.app.progress.tally import RecentRound
from twentyone.rules.view import Outcome
from twentyone.window.panels.buttons import PageButton
from twentyone.window.panels.drawing import draw_ends
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Style


class RoundButton(PageButton):
    letters_high = 3.1

    def set(self, recent: RecentRound) -> None:
        self.recent = recent
        self.setAccessibleName(recap.in_brief(recent))
        self.setAccessibleDescription("Steps through this hand with the coach.")
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        last, letter = self.recent.record.last, self.letter
        box.adjust(0.2 * letter, 0, -0.2 * letter, 0)
        upper = QRectF(box.left(), box.center().y() - 1.25 * letter, box.width(), 1.3 * letter)
        colours = {Outcome.WIN: theme.WIN, Outcome.DRAW: theme.CREAM, Outcome.LOSE: theme.LOSS}
        net = (
            signed_chips(last.net or 0),
            Style(letter, colours[last.outcome or Outcome.DRAW], True),
        )
        draw_ends(painter, upper, (recap.totals(last).capitalize(), Style(letter)), net)
        small = Style(0.85 * letter, theme.MUTED)
        note = recap.when(self.recent.time) or recap.moves_made(self.recent.record), small
        mistakes = recap.mistakes_made(self.recent.mistakes), small._replace(colour=theme.GOLD)
        draw_ends(painter, upper.translated(0, 1.25 * letter), note, mistakes)
