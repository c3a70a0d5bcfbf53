"""Chips to click and a bet to type."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from twentyone.app.screen.buttons import CHIP_VALUES
from twentyone.window.controls.aim import Aim
from twentyone.window.controls.buttons import FITS, ChipButton, KeyButton
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Style, draw_line

ARROWS: dict[int, int] = {Qt.Key.Key_Up: 5, Qt.Key.Key_Down: -5}


def is_for_the_bet(event: QKeyEvent) -> bool:
    """Signs and points too, so that "2.5" is refused rather than read as 25."""
    typed = event.text()
    return event.key() in (*ARROWS, Qt.Key.Key_Backspace, Qt.Key.Key_Delete) or (
        len(typed) == 1 and typed in "0123456789-.,"
    )


class BetField(QLineEdit):
    """Leaves letters, Space and Enter to the window, so that its keys work from here too."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Bet")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMaxLength(6)
        self.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
        self.setFrame(False)
        self.setAcceptDrops(False)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            printable = event.text() and event.text().isprintable()
            if event.key() in ARROWS or (printable and not is_for_the_bet(event)):
                event.ignore()
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:  # as the Clear button says
            self.clear()
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        Aim.of(self).follow(self, event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The next digit replaces the bet, so a click that was meant for a move does no harm."""
        Aim.of(self).follow(self, event)
        self.selectAll()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.CREAM if self.hasFocus() else theme.GOLD, 1.5))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 5, 5)
            caption = QRectF(self.height() * 0.1, 0, self.textMargins().left(), self.height())
            draw_line(painter, caption, [("Bet", Style(self.height() * 0.36, theme.MUTED))])


class Betting(QWidget):
    changed = Signal(int)

    def __init__(
        self, parent: QWidget, focus_home: QWidget, is_listening: Callable[[], bool]
    ) -> None:
        super().__init__(parent)
        self._focus_home = focus_home
        self._most = 0
        self.chips = [ChipButton(value, self) for value in CHIP_VALUES]
        self.clear = KeyButton("Clear", "Del", self, gold=False)
        self.clear.fit = FITS[-1]
        self.field = BetField(self)
        # These appear where the moves were, perhaps just as a pointer on its way to one arrives.
        for chip in self.chips:
            chip.clicked.connect(lambda *_, n=chip.value: self._add(n) if is_listening() else None)
        self.clear.clicked.connect(lambda: self.field.clear() if is_listening() else None)
        self.field.textChanged.connect(lambda: self.changed.emit(self.amount))

    @property
    def amount(self) -> int:
        """The typed bet, or 0 if it can't be placed."""
        return self._typed if self._typed <= self._most else 0

    @property
    def _typed(self) -> int:
        return int(self.field.text()) if self.field.text().isdecimal() else 0

    def offer(self, bet: int, most: int) -> None:
        self._most = most
        self.field.setText(str(bet or ""))
        self.start_afresh()
        for chip in self.chips:
            chip.setEnabled(chip.value <= most)

    def sleep(self, asleep: bool) -> None:
        for button in (*self.chips, self.clear):
            button.is_asleep = asleep
        self.update()

    def start_afresh(self) -> None:
        """The next digit typed replaces the bet, rather than being added to it."""
        if self.field.hasFocus():
            self.field.selectAll()

    def take_text(self) -> str:
        self.start_afresh()  # in case the bet is refused
        return self.field.text()

    def take_key(self, event: QKeyEvent) -> bool:
        """Offers a key pressed elsewhere in the window. The first digit replaces the old bet."""
        if not is_for_the_bet(event):
            return False
        if event.key() in ARROWS:
            if self.field.hasFocus():  # a screen reader would tell of the selection, not the bet
                self._focus_home.setFocus()
            self._add(ARROWS[event.key()])
        else:
            self.field.setFocus()
            self.field.selectAll()
            self.field.keyPressEvent(event)
        return True

    def _add(self, chips: int) -> None:
        self.field.setText(str(max(1, min(self._typed + chips, self._most))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = self.height()
        shares = [1, 1, 1, 1, 1.7, 2.6]
        each = min(height * 1.06, self.width() / sum(shares))
        left = (self.width() - each * sum(shares)) / 2
        for widget, share in zip([*self.chips, self.clear, self.field], shares, strict=True):
            widget.setGeometry(round(left), 0, round(each * share), height)
            left += each * share
        inset = max(0, min(round(height * 0.11), (height - theme.SMALLEST_TARGET) // 2))
        self.field.setGeometry(self.field.geometry().adjusted(inset, inset, -inset, -inset))
        self.field.setTextMargins(round(self.field.width() * 0.36), 0, 0, 0)
        self.field.setFont(Style(height * 0.38, bold=True).font())
