"""The table's padded edge, which holds the buttons.

Deal has a place of its own, and each move keeps its place whether or not it is on offer, so
nothing slides under a resting pointer.
"""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.stakes import INSURANCE, balance, is_broke, wants_bet
from twentyone.app.words.moves import MOVES, REFILL
from twentyone.rules.chips import highest_bet
from twentyone.rules.view import Action, View
from twentyone.window import theme
from twentyone.window.controls.betting import Betting
from twentyone.window.controls.buttons import FITS, KeyButton

LEATHER = [(0, "#3a2a1c"), (0.14, "#2a1d13"), (1, "#150e09")]


class Rail(QWidget):
    chosen = Signal(object)
    """Carries an Action."""
    deal_pressed = Signal()
    bet_changed = Signal(int)

    def __init__(self, focus_home: QWidget, is_listening: Callable[[], bool]) -> None:
        super().__init__()
        self._focus_home = focus_home
        self._row: tuple[Action, ...] = ()
        self._has_its_size = False
        self.moves = {
            action: KeyButton(move.label, move.key, self) for action, move in MOVES.items()
        }
        self.betting = Betting(self, is_listening)
        self.betting.changed.connect(self.bet_changed)
        self.refill = KeyButton(REFILL, "Enter", self)
        self.deal = KeyButton("Deal", "Enter", self)
        for action, button in self.moves.items():
            button.clicked.connect(lambda *_, action=action: self.chosen.emit(action))
            button.setToolTip(MOVES[action].meaning.capitalize())
        for button in (self.refill, self.deal):
            button.clicked.connect(self.deal_pressed)
        self.setAccessibleName("Moves")

    def fit(self, window: QSize, text_scale: float) -> None:
        self.setFixedHeight(max(44, round(min(window.height() * 0.105, window.width() * 0.086))))

    def offer(self, view: View, bet: int, rematch: bool = False) -> None:
        self.deal.setText("Rematch" if rematch else "Deal")
        broke, betting = is_broke(view), wants_bet(view)
        shown = INSURANCE if Action.INSURE in view.actions else view.rules.moves
        shown = () if betting or broke else shown
        for action, button in self.moves.items():
            self._set(button, action in shown, action in view.actions)
        self._set(self.refill, broke, True)
        self._set(self.deal, not broke, not view.actions)
        if betting:
            self.betting.offer(bet, highest_bet(balance(view)))
        self._set(self.betting, betting, True)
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._has_its_size = True
        self._arrange()

    def _arrange(self) -> None:
        if not self._has_its_size:  # measuring text at a size that will never show is slow
            return
        height = self.height() * 0.78
        area = QRectF(height * 0.15, self.height() * 0.13, self.width() - height * 0.3, height)
        _line_up([*(self.moves[action] for action in self._row), self.deal], area)
        _line_up([self.refill], area)
        # Bets and insurance borrow the place of the moves, and leave Deal alone.
        area.setLeft(self.moves[self._row[0]].x())
        area.setRight(self.deal.x())
        self.betting.setGeometry(area.toRect())
        _line_up([self.moves[action] for action in INSURANCE], area)

    def paintEvent(self, event: QPaintEvent) -> None:
        leather = QLinearGradient(0, 0, 0, self.height())
        for stop, colour in LEATHER:
            leather.setColorAt(stop, QColor(colour))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), leather)
            piping = max(1, self.height() // 50)
            painter.fillRect(0, 0, self.width(), piping, theme.GOLD.darker(150))


def _line_up(buttons: list[KeyButton], area: QRectF) -> None:
    """Centred, and as roomy as will fit."""
    height = area.height()
    for fit in FITS:
        for button in buttons:
            button.fit = fit
        widths = [button.natural_width(height) for button in buttons]
        if sum(widths) <= area.width():
            break
    if fit.key_beneath:
        spare = (area.width() - sum(widths)) / len(widths)
        widths = [width + spare for width in widths]
    gap = min((area.width() - sum(widths)) / len(buttons), height * 0.15)
    left = area.center().x() - (sum(widths) + gap * (len(buttons) - 1)) / 2
    for button, width in zip(buttons, widths, strict=True):
        button.setGeometry(QRectF(left, area.top(), width, height).toRect())
        left += width + gap
