"""The table's padded edge, which holds the buttons.

Deal has a place of its own, and each move keeps its place whether or not it is on offer, so
nothing slides under a resting pointer.
"""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor, QEnterEvent, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.screen.buttons import buttons
from twentyone.app.screen.state import TableState
from twentyone.app.stakes import INSURANCE, balance, is_broke
from twentyone.app.words.moves import MOVES, REFILL
from twentyone.rules.chips import highest_bet
from twentyone.rules.view import Action
from twentyone.window.controls.betting import Betting
from twentyone.window.controls.buttons import FITS, KeyButton
from twentyone.window.widgets import theme

LEATHER = [(0, "#3a2a1c"), (0.14, "#2a1d13"), (1, "#150e09")]


class Leather(QWidget):
    """The edge itself, with nothing on it yet."""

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


class Rail(Leather):
    chosen = Signal(object)
    """Carries an Action."""
    deal_pressed = Signal()
    bet_changed = Signal(int)
    approached = Signal()
    """The pointer has come onto it, so a press is likely soon."""

    def __init__(self, focus_home: QWidget, is_listening: Callable[[], bool]) -> None:
        super().__init__()
        self._focus_home = focus_home
        self._row: tuple[Action, ...] = ()
        self._has_its_size, self._deal_label = False, "Deal"
        self.moves = {
            action: KeyButton(move.label, move.key, self) for action, move in MOVES.items()
        }
        self.betting = Betting(self, focus_home, is_listening)
        self.betting.changed.connect(self.bet_changed)
        self.refill = KeyButton(REFILL, "Enter", self)
        self.deal = KeyButton("Deal", "Enter", self)
        for action, button in self.moves.items():
            button.clicked.connect(lambda *_, action=action: self.chosen.emit(action))
            button.setToolTip(MOVES[action].meaning.capitalize())
        for button in (self.refill, self.deal):
            button.clicked.connect(self.deal_pressed)
        self.setAccessibleName("Moves")

    def offer(self, state: TableState) -> None:
        view, offered = state.view, buttons(state)
        self._deal_label = offered.deal.label
        broke, moves = is_broke(view), {move.name: move.is_enabled for move in offered.moves}
        for action, button in self.moves.items():
            self._set(button, action in moves, moves.get(action, False))
        self._set(self.refill, broke, True)
        self._set(self.deal, not broke, offered.deal.is_enabled)
        if offered.chips:
            self.betting.offer(state.next_bet, highest_bet(balance(view)))
        self._set(self.betting, bool(offered.chips), True)
        self._row = view.rules.moves
        self._arrange()
        self.rest(False)

    def rest(self, resting: bool) -> None:
        for button in self.findChildren(KeyButton):
            button.resting, button.hinted = resting, False
        self.update()

    def point_at(self, action: Action) -> None:
        self.moves[action].hinted = True
        self.update()

    def _set(self, widget: QWidget, visible: bool, enabled: bool) -> None:
        # Left to itself, Qt would pass the focus to a neighbour, for the next Space to press.
        focused = self.window().focusWidget()
        if not (visible and enabled) and (focused is widget or widget.isAncestorOf(focused)):
            self._focus_home.setFocus()
        widget.setVisible(visible)
        widget.setEnabled(enabled)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.approached.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._has_its_size = True
        self._arrange()

    def _arrange(self) -> None:
        self.deal.setText("Deal")
        if self._has_its_size and self._row:  # measuring text for a size that won't show is slow
            self._place_buttons()
        if self._deal_label != "Deal":  # it grows away from the moves, which keep their places
            self.deal.setText(self._deal_label)
            place = QRectF(self.deal.geometry())
            place.setWidth(max(place.width(), self.deal.natural_width(place.height())))
            place.setRight(min(place.right(), self.button_area.right()))
            line_up([self.deal], place)  # which tightens its words, if they need it
            self.deal.setGeometry(place.toRect())

    def _place_buttons(self) -> None:
        area, row = self.button_area, [self.moves[action] for action in self._row]
        line_up([*row, self.deal], area)
        line_up([self.refill], area)
        # Bets and insurance borrow the place of the moves, and leave Deal alone.
        area.setLeft(row[0].x())
        area.setRight(self.deal.x())
        # As near to the middle of the table as there is room for.
        roomy = 9 * area.height()
        area.setLeft(max(area.left(), min(self.width() - area.right(), area.right() - roomy)))
        self.betting.setGeometry(area.toRect())
        line_up([self.moves[action] for action in INSURANCE], area)


def line_up(buttons: list[KeyButton], area: QRectF) -> None:
    """Centred, and as roomy as will fit."""
    height = area.height()
    for fit in FITS:
        for button in buttons:
            button.fit = fit
        widths = [button.natural_width(height) for button in buttons]
        if sum(widths) <= area.width():
            break
    if fit.key_beneath:  # the words shrink together, and every button gets enough to be hit
        squeeze = min(1, area.width() / sum(widths))
        least = theme.SMALLEST_TARGET + 1
        for button in buttons:
            button.fit = fit._replace(text_size=fit.text_size * squeeze)
        needs = [max(1, width * squeeze - least) for width in widths]
        share = (area.width() - least * len(buttons)) / sum(needs)
        widths = [least + need * share for need in needs]
    gap = min((area.width() - sum(widths)) / len(buttons), height * 0.15)
    left = area.center().x() - (sum(widths) + gap * (len(buttons) - 1)) / 2
    for button, width in zip(buttons, widths, strict=True):
        button.setGeometry(QRectF(left, area.top(), width, height).toRect())
        left += width + gap
