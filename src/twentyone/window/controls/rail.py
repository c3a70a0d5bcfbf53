"""The table's padded edge, which holds the buttons.

Deal has a place of its own, and each move keeps its place whether or not it is on offer, so
nothing slides under a resting pointer.
"""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.screen.buttons import ANSWERS, buttons, move_button
from twentyone.app.screen.state import TableState
from twentyone.app.stakes import INSURANCE
from twentyone.rules.view import Action
from twentyone.window.controls.betting import Betting
from twentyone.window.controls.buttons import KeyButton, line_up
from twentyone.window.widgets import theme

LEATHER = [(0, "#3a2a1c"), (0.14, "#2a1d13"), (1, "#150e09")]


class BareRail(QWidget):
    """The padded edge with no buttons on it yet. Play and practice each add their own."""

    def fit(self, window: QSize, text_scale: float) -> None:
        usual = max(46, min(window.height() * 0.1, window.width() * 0.08))
        # The words take up half of any enlargement by crowding their buttons.
        self.setFixedHeight(round(max(usual, min(usual * text_scale**0.6, window.height() / 7))))

    @property
    def button_area(self) -> QRectF:
        edge = self.height() * 0.085
        return QRectF(self.rect()).adjusted(edge, edge * 1.15, -edge, -edge * 0.85)

    def paintEvent(self, event: QPaintEvent) -> None:
        leather = QLinearGradient(0, 0, 0, self.height())
        for stop, colour in LEATHER:
            leather.setColorAt(stop, QColor(colour))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), leather)
            piping = max(1, self.height() // 50)
            painter.fillRect(0, 0, self.width(), piping, theme.GOLD.darker(150))


class Rail(BareRail):
    """The buttons of play: the moves, the bet and Deal."""

    pressed = Signal(str)
    """Carries a button's name. A greyed one is heard from too, so that it can be answered."""

    def __init__(self, state: TableState, focus_home: QWidget) -> None:
        super().__init__()
        self._state, self._focus_home = state, focus_home
        every = [*(move_button(move, state.view) for move in Action), *ANSWERS]
        self.moves = {each.name: KeyButton(each.label, each.key, self) for each in every}
        self.betting = Betting(self)
        self.deal = KeyButton("", buttons(state).deal.key, self)
        for each in every:
            self.moves[each.name].setToolTip(each.tip)
        for name, button in (self.moves | {"deal": self.deal}).items():
            for signal in (button.clicked, button.clicked_while_disabled):
                signal.connect(lambda *_, name=name: self.pressed.emit(name))
        self.setAccessibleName("Moves")

    def offer(self, state: TableState) -> None:
        self._state, offered = state, buttons(state)
        moves = {move.name: move.is_enabled for move in offered.moves}
        for name, button in self.moves.items():
            self._set(button, name in moves, moves.get(name, False))
        self._set(self.deal, True, offered.deal.is_enabled)
        if offered.chips:
            self.betting.offer(state)
        self._set(self.betting, bool(offered.chips), True)
        self._arrange()
        self.rest(False)

    def rest(self, is_resting: bool) -> None:
        """Dims the buttons, or lights them again. They rest until the cards have been seen."""
        for button in (*self.moves.values(), self.deal):
            button.is_resting, button.is_marked = is_resting, False
        # These appear where the moves were, perhaps just as a pointer on its way to one arrives.
        for bet_button in self.betting.buttons.values():
            bet_button.is_asleep = is_resting
        self.update()

    def mark(self, name: str) -> None:
        """Puts a ring round a button."""
        self.moves.get(name, self.deal).is_marked = True
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _set(self, widget: QWidget, visible: bool, enabled: bool) -> None:
        # Left to itself, Qt would pass the focus to a neighbour, for the next Space to press.
        focused = self.window().focusWidget()
        if not (visible and enabled) and (focused is widget or widget.isAncestorOf(focused)):
            self._focus_home.setFocus()
        widget.setVisible(visible)
        widget.setEnabled(enabled)

    def _arrange(self) -> None:
        offered, area = buttons(self._state), self.button_area
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            return  # measuring text for a size that won't show is slow
        row = [self.moves[move] for move in self._state.view.rules.moves]
        self.deal.setText("")  # so that no label of its own can shift the moves
        line_up([*row, self.deal], area)
        self.deal.setText(offered.deal.label)
        if not offered.moves and not offered.chips:
            line_up([self.deal], area)
            return
        # Bets and questions borrow the place of the moves, and leave Deal alone.
        area.setRight(self.deal.x())
        self.betting.setGeometry(area.toRect())
        area.setLeft(row[0].x())
        line_up([self.moves[move] for move in INSURANCE], area)
        line_up([self.moves[answer.name] for answer in ANSWERS], area)
