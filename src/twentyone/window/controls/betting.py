"""The controls for the next bet: chips to add, ways to take them back, and a field to type in."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.screen.buttons import BetButton, add_to_bet, buttons
from twentyone.app.screen.state import TableState
from twentyone.window.controls.aim import Aim, AimedButton
from twentyone.window.controls.buttons import BetToolButton, ChipButton
from twentyone.window.controls.fields import TableField
from twentyone.window.widgets import theme

ARROWS: dict[int, int] = {Qt.Key.Key_Up: 5, Qt.Key.Key_Down: -5}
WIDTHS = {"repeat": 1.4, "clear": 1.2, "field": 1.5}
"""In chips. Everything else is as wide as a chip."""


class BetField(TableField):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Bet", length=6)
        self.setPlaceholderText("Bet")
        self.setToolTip("Your bet. You can type it")
        self.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        Aim.of(self).follow(self, event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click only selects the bet, so one that was meant for a move does no harm."""
        Aim.of(self).follow(self, event)
        self.selectAll()


class Betting(QWidget):
    """The row of controls for the next bet. It stands where the moves do during a hand."""

    changed = Signal(int, str)
    """Carries the bet, which is 0 if it can't be placed, and what to say if it met a limit."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: dict[str, AimedButton] = {}
        self.field = BetField(self)
        self.field.textChanged.connect(self._typed_a_bet)

    @property
    def amount(self) -> int:
        """The typed bet, or 0 if it can't be placed."""
        allowed = add_to_bet(self._state.view, self._typed, 0).bet
        return allowed if allowed == self._typed else 0

    @property
    def _typed(self) -> int:
        return int(self.field.text()) if self.field.text().isdecimal() else 0

    def offer(self, state: TableState) -> None:
        self._state = state
        if not self.buttons:
            self._make_buttons()
        self._show(state.next_bet)

    def take_text(self) -> str:
        self.field.is_fresh = True  # in case the bet is refused
        return self.field.text()

    def take_key(self, event: QKeyEvent) -> bool:
        """Offers a key pressed elsewhere in the window. The first digit replaces the old bet."""
        by_key = {ord(each.key): each for each in self._choices().values() if len(each.key) == 1}
        if event.key() in ARROWS:
            self._choose(add_to_bet(self._state.view, self._typed, ARROWS[event.key()]))
        elif event.key() in by_key and not event.isAutoRepeat():
            self._choose(by_key[event.key()])
        else:
            return self.field.take_key(event)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        row: dict[str, QWidget] = {**self.buttons, "field": self.field}
        widths = {name: WIDTHS.get(name, 1) for name in row}
        if self.width() < theme.SMALLEST_TARGET * sum(widths.values()) and "clear" in row:
            widths |= {"clear": 0, "repeat": 1.2, "field": 1.2}  # Del and the minus can do its work
        height = self.height()
        chip = min(height, self.width() / sum(widths.values()))
        left, spare = 0.0, self.width() - chip * sum(widths.values())
        for name, widget in row.items():
            if isinstance(widget, ChipButton):  # the tools stand apart from the chips and the bet
                left, spare = left + spare, 0
            right = left + chip * widths[name]
            widget.setGeometry(round(left), 0, round(right) - round(left), height)
            widget.setVisible(right > left)
            left = right
        inset = max(0, min(round(height * 0.1), (height - theme.SMALLEST_TARGET) // 2))
        self.field.setGeometry(self.field.geometry().adjusted(2, inset, -2, -inset))

    def _make_buttons(self) -> None:
        offered = buttons(self._state)
        for tool in offered.bet_tools:
            self.buttons[tool.name] = BetToolButton(tool.label, self)
        for chip in offered.chips:
            self.buttons[chip.name] = ChipButton(int(chip.label), self)
        for name, choice in self._choices().items():
            button = self.buttons[name]
            button.setAccessibleName(choice.tip)
            button.setAccessibleDescription(f"Key: {choice.key}" if choice.key else "")
            button.setToolTip(f"{choice.tip} ({choice.key})" if choice.key else choice.tip)
            button.takes_double_clicks = True
            button.clicked.connect(lambda *_, name=name: self._choose(self._choices()[name]))
            button.stackUnder(self.field)

    def _choices(self) -> dict[str, BetButton]:
        offered = buttons(replace(self._state, next_bet=self._typed))
        return {choice.name: choice for choice in (*offered.chips, *offered.bet_tools)}

    def _choose(self, choice: BetButton) -> None:
        self._show(choice.bet)
        self.changed.emit(choice.bet, choice.remark)

    def _show(self, bet: int) -> None:
        with QSignalBlocker(self.field):
            self.field.setText(str(bet or ""))
        self.field.is_fresh = True
        self._label_the_tools()

    def _label_the_tools(self) -> None:
        self.buttons["take back"].setText(self._choices()["take back"].label)

    def _typed_a_bet(self) -> None:
        self._label_the_tools()
        self.changed.emit(self.amount, add_to_bet(self._state.view, self._typed, 0).remark)
