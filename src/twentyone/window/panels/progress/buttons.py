"""The page's buttons, which are measured in letters like its figures."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QCursor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QWidget

from twentyone.app.coach.tally import RecentRound
from twentyone.app.history import recap
from twentyone.app.numbers import signed_chips
from twentyone.rules.view import Outcome
from twentyone.window import theme
from twentyone.window.panels.progress.drawing import draw_ends, fill_rounded
from twentyone.window.text import Style, draw_line


class PageButton(QPushButton):
    letters_high = 2.1

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self._is_dim = False
        # A click leaves the focus on the table, so that Space and Enter still deal.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @property
    def letter(self) -> float:
        return self.fontInfo().pixelSize()

    def dim(self, is_dim: bool) -> None:
        """Looks disabled, but keeps the focus."""
        self._is_dim = is_dim
        self.update()

    def sizeHint(self) -> QSize:
        least = theme.SMALLEST_TARGET
        return QSize(least, max(least, round(self.letters_high * self.letter)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, corner = QRectF(self.rect()).adjusted(1, 1, -1, -1), 0.4 * self.letter
        # underMouse() stays true when the page has moved the button from under the pointer.
        is_pointed_at = self.rect().contains(self.mapFromGlobal(QCursor.pos()))
        lit = self.underMouse() and is_pointed_at and not self._is_dim
        fill = theme.GOLD if self.isChecked() else theme.RAISED
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_rounded(painter, box, fill, corner)
            if self.hasFocus():
                painter.setPen(QPen(theme.CREAM, 2))
            else:
                painter.setPen(QPen(theme.CREAM if lit else theme.faded(theme.LINE, 0.7), 1))
            painter.drawRoundedRect(box, corner, corner)
            if self.hasFocus() and self.isChecked():  # cream alone would be lost against gold
                painter.setPen(QPen(theme.INK, 2))
                painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), corner - 2, corner - 2)
            self.draw(painter, box.adjusted(corner, 0, -corner, 0))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        colour = theme.INK if self.isChecked() else theme.DIM if self._is_dim else theme.CREAM
        draw_line(painter, box, [(self.text(), Style(self.letter, colour, self.isChecked()))])


class KeyedButton(PageButton):
    letters_high = 2.8

    def __init__(self, text: str, key: str, sign: str) -> None:
        super().__init__(text)
        self._sign = sign
        self.setAccessibleDescription(f"Key: {key}")

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box.translated(0, -0.5 * self.letter))
        sign = [(self._sign, Style(0.8 * self.letter, theme.MUTED))]
        draw_line(painter, box.translated(0, 0.65 * self.letter), sign)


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


class ButtonRow(QWidget):
    def __init__(self, *buttons: PageButton) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        for button in buttons:
            row.addWidget(button)
