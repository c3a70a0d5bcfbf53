"""One past round, a move at a time, with what the coach makes of each."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter

from twentyone.app.coach.marks import Decision
from twentyone.app.coach.opinion import Opinion
from twentyone.app.coach.page import WORKING
from twentyone.app.progress import recap
from twentyone.app.replay import dealer_cards
from twentyone.app.words import hands as words
from twentyone.app.words.table import result
from twentyone.rules.cards import Card
from twentyone.rules.record import RoundRecord
from twentyone.rules.view import View
from twentyone.window.controls.screen_keys import ENTER_KEYS, MOVE_KEYS, is_plain
from twentyone.window.panels.panel import Bars, Figure, PartColumn, Words, draw_ends, fill_rounded
from twentyone.window.play.presenter import Presenter
from twentyone.window.table.felt import cloth_colour
from twentyone.window.table.layout import SHAPE
from twentyone.window.widgets import theme
from twentyone.window.widgets.buttons import ButtonRow, KeyedButton
from twentyone.window.widgets.latest_result import LatestResult

HAND_HEIGHT, CARD_HEIGHT = 7.0, 5.2
"""In letters."""
ESCAPE = Qt.Key.Key_Escape
PRESS_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)
STEP_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, *PRESS_KEYS)
READING_KEYS = (Qt.Key.Key_T, Qt.Key.Key_A)
PLAY_KEYS = (*MOVE_KEYS, Qt.Key.Key_Question)


class SmallTable(Figure):
    """The cards of a past hand, on a patch of felt."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._table = presenter.table
        presenter.table.cards.changed.connect(self.update)
        presenter.preferences_changed.connect(self.update)

    def set(self, view: View) -> None:
        self._view = view
        yours = [words.describe_hand(view, index) for index in range(len(view.hands))]
        self.present(HAND_HEIGHT * (len(yours) + 1) + 0.5, [words.describe_dealer(view), *yours])

    def draw(self, painter: QPainter) -> None:
        view, felt = self._view, cloth_colour(self._table.display.look)
        fill_rounded(painter, QRectF(self.rect()), felt, 0.4 * self.letter)
        dealers = dealer_cards(view)
        self._hand(painter, 0, words.opponent(view), str(words.dealer_total(view)), dealers)
        for index, hand in enumerate(view.hands):
            name = words.hand_name(view, index)
            if len(view.hands) > 1 and view.actions and index == view.active:
                name = f"{name}, in play"
            self._hand(painter, index + 1, name, str(words.total(hand)), [*hand.cards])

    def _hand(
        self, painter: QPainter, place: int, name: str, total: str, cards: list[Card | None]
    ) -> None:
        margin, top = 0.6 * self.letter, HAND_HEIGHT * place + 0.3
        label = self.row(top, 1.5).adjusted(margin, 0, -margin, 0)
        draw_ends(painter, label, (name, self.style_of(0.95)), (total, self.style_of(1, bold=True)))
        row = self.row(top + 1.55, CARD_HEIGHT).adjusted(margin, 0, -margin, 0)
        width = row.height() * SHAPE
        step = min(1.08 * width, (row.width() - width) / max(len(cards) - 1, 1))
        pixels = max(1, round(width * self.devicePixelRatioF()))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for index, card in enumerate(cards):
            picture = self._table.cards.image(card, pixels, self._table.display.look)
            box = QRectF(round(row.left() + index * step), round(row.top()), 0, 0)
            box.setSize(picture.size().toSizeF() / self.devicePixelRatioF())
            painter.drawImage(box, picture)


class Walkthrough(PartColumn):
    closed = Signal()

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._marking = LatestResult(self, presenter.may_have_notices.emit)
        self.back = KeyedButton("Close", "Escape", "Esc")
        self.previous = KeyedButton("Previous", "Left arrow", "←")
        self.next = KeyedButton("Next", "Right arrow", "→")
        self.add(ButtonRow(self.back, self.previous, self.next))
        self.heading = self.add(Words(theme.GOLD, bold=True))
        self.table = self.add(SmallTable(presenter))
        self.verdict, self.why = self.add(Words(bold=True)), self.add(Words())
        self._values_heading = self.add(Words(theme.MUTED, bold=True))
        self.bars = self.add(Bars(two_sided=True))
        self.back.clicked.connect(self.closed)
        self.previous.clicked.connect(lambda: self._go_to(self._at - 1))
        self.next.clicked.connect(lambda: self._go_to(self._at + 1))
        self.hide()

    def open(self, record: RoundRecord) -> None:
        self._moments = recap.moments(record)
        self._go_to(0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._marking.forget()

    def take_key(self, event: QKeyEvent) -> bool:
        """Acts on a key. It takes the keys of play too, so that none acts on the live table."""
        key = event.key()
        if not is_plain(event) or key not in (*STEP_KEYS, *READING_KEYS, *PLAY_KEYS, ESCAPE):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # so that it comes as a key, and not to a menu
        elif event.type() != QEvent.Type.KeyPress:
            return False
        elif key == ESCAPE or (key in PRESS_KEYS and self.back.hasFocus()):
            self.closed.emit()
        elif key in PLAY_KEYS:
            self._presenter.refuse(recap.HAND_IS_OPEN)
        elif key in READING_KEYS:
            self._go_to(self._at)
        elif key == Qt.Key.Key_Left or (key in PRESS_KEYS and self.previous.hasFocus()):
            self._go_to(self._at - 1)
        else:
            self._go_to(self._at + 1)
        return True

    def _go_to(self, index: int) -> None:
        """Shows a moment of the hand. A step past either end says the same one again."""
        self._at = max(0, min(index, len(self._moments) - 1))
        moment = self._moments[self._at]
        self.previous.dim(self._at == 0)
        self.next.dim(not moment.move)
        self.heading.say(moment.heading)
        self.table.set(moment.view)
        self._values_heading.say("")
        self.bars.hide()
        self._marking.forget()
        if moment.move:
            self.verdict.say("")
            self.why.say(WORKING)
            self._marking.wait_for(
                self._presenter.session.ask.mark_move(moment.move), self._show_mark
            )
        else:
            self._conclude(*result(moment.view))

    def _show_mark(self, decision: Decision) -> None:
        opinion = Opinion(decision.view, decision.advice)
        self._values_heading.say(opinion.values_heading)
        self.bars.set(opinion.move_rows())
        self._conclude(recap.verdict(decision), recap.coachs_view(decision))

    def _conclude(self, verdict: str, why: str) -> None:
        self.verdict.say(verdict)
        self.why.say(why)
        self._presenter.speech.say(self.heading.text(), *self.table.lines, verdict, why)
