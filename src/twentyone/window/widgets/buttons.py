"""The buttons that the parts of the window share."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QWidget

from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Style, draw_line


class TableButton(QPushButton):
    """A button that doesn't take the focus when it is clicked, so Enter still deals."""

    def __init__(self, text: str = "", parent: QWidget | None = None) -> None:
        super().__init__(text, parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)


class PageButton(TableButton):
    """A button in a side panel, which grows with the panel's letters.

    It paints itself, because a button with a style sheet doesn't take its panel's font.
    """

    letters_high = 2.1

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self._is_dim = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @property
    def letter(self) -> float:
        return self.fontInfo().pixelSize()

    def dim(self, is_dim: bool) -> None:
        """Makes it look disabled. Unlike a disabled button, it keeps the focus."""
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
            painter.setBrush(fill)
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
    """A panel's button that shows its key under its words."""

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
    """A row of buttons, of which only one is on. It starts with the first."""

    switched = Signal()

    def __init__(self, *buttons: PageButton) -> None:
        super().__init__(*buttons)
        self._buttons = buttons
        for button in buttons:
            button.setCheckable(True)
            button.clicked.connect(partial(self._turn_to, button))
        buttons[0].setChecked(True)

    def _turn_to(self, chosen: PageButton) -> None:
        # A QButtonGroup would do this too, but Tab would then skip the buttons that are off.
        for button in self._buttons:
            button.setChecked(button is chosen)
        self.switched.emit()


def quiet_style(letter: float, height: int) -> str:
    """A style sheet for buttons that show no edge until they are pointed at, or on."""
    # What is drawn is slimmer than what can be clicked.
    margin = max(3, round((height - 2.1 * letter) / 2))
    gold = theme.GOLD
    return f"""
    * {{ font-size: {round(letter)}px }}
    QPushButton {{
        margin: {margin}px 1px; padding: 0 {round(0.55 * letter)}px; outline: none;
        border: 1px solid transparent; border-radius: {height // 2 - margin - 1}px;
        color: {theme.MUTED.name()};
    }}
    QPushButton:hover {{ background: {theme.css(theme.CREAM, 0.1)}; color: {theme.CREAM.name()} }}
    QPushButton:checked {{
        background: {theme.css(gold, 0.1)}; color: {gold.name()};
        border-color: {theme.css(gold, 0.55)};
    }}
    QPushButton:pressed {{ background: {theme.css(theme.CREAM, 0.2)} }}
    QPushButton:focus {{ border: 2px solid {theme.CREAM.name()} }}
    QPushButton:disabled {{ color: {theme.css(theme.DIM, 0.7)} }}
    """
