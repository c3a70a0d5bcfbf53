"""A list of past hands, as buttons that open them."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from twentyone.app.progress.recap import HandRow
from twentyone.rules.view import Outcome
from twentyone.window.panels.panel import PartColumn, draw_ends
from twentyone.window.widgets import theme
from twentyone.window.widgets.buttons import PageButton
from twentyone.window.widgets.text import Style

COLOURS = {Outcome.WIN: theme.WIN, Outcome.DRAW: theme.CREAM, Outcome.LOSE: theme.LOSS}


class HandButton(PageButton):
    letters_high = 3.1

    def set(self, row: HandRow) -> None:
        self.row = row
        self.setAccessibleName(row.spoken)
        self.setAccessibleDescription("Steps through this hand with the coach.")
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        row, letter = self.row, self.letter
        box.adjust(0.2 * letter, 0, -0.2 * letter, 0)
        upper = QRectF(box.left(), box.center().y() - 1.25 * letter, box.width(), 1.3 * letter)
        result = Style(letter, COLOURS[row.record.last.outcome or Outcome.DRAW], bold=True)
        draw_ends(painter, upper, (row.title, Style(letter)), (row.result, result))
        small = Style(0.85 * letter, theme.MUTED)
        mistakes = row.mistakes, small._replace(colour=theme.GOLD)
        draw_ends(painter, upper.translated(0, 1.25 * letter), (row.note, small), mistakes)


class HandList(PartColumn):
    chosen = Signal(HandButton)

    def __init__(self, most: int) -> None:
        super().__init__(spacing=0.15)
        self.buttons = [self.add(HandButton()) for _ in range(most)]
        for button in self.buttons:
            button.clicked.connect(partial(self.chosen.emit, button))

    def set(self, rows: list[HandRow]) -> None:
        for index, button in enumerate(self.buttons):
            if index < len(rows):
                button.set(rows[index])
            button.setVisible(index < len(rows))
