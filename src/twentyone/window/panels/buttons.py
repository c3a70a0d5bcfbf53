"""The panels' buttons, which are measured in letters like their figures."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QWidget

from twentyone.window.panels.drawing import fill_rounded
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Style, draw_line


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


class ButtonRow(QWidget):
    def __init__(self, *buttons: PageButton) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        for button in buttons:
            row.addWidget(button)


class Switch(ButtonRow):
    """One of its buttons is on, at first the first."""

    switched = Signal()

    def __init__(self, *buttons: PageButton) -> None:
        super().__init__(*buttons)
        self._buttons = buttons
        for button in buttons:
            button.setCheckable(True)
            button.clicked.connect(partial(self._turn_to, button))
        buttons[0].setChecked(True)

    def _turn_to(self, chosen: PageButton) -> None:
        for button in self._buttons:
            button.setChecked(button is chosen)
        self.switched.emit()
