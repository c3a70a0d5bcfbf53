"""The screen of practice: its table, rail and panel, and the keys that answer."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QStackedLayout, QWidget

from twentyone.app.practice.chart_sitting import Question
from twentyone.app.practice.controller import Practice
from twentyone.app.practice.counting import CountQuestion
from twentyone.app.practice.plan import Plan
from twentyone.app.practice.sitting import NO_ANSWERS, SittingSummary
from twentyone.app.practice.view import WORKING, PracticeView
from twentyone.app.screen.state import AnswerResult
from twentyone.app.words import spoken
from twentyone.rules.view import View
from twentyone.window.controls.screen_keys import is_plain, take_key
from twentyone.window.panels.panel import panel_size
from twentyone.window.play.presenter import Presenter
from twentyone.window.practice.board import SummaryBoard
from twentyone.window.practice.counting import CountBoard
from twentyone.window.practice.presenter import PracticePresenter
from twentyone.window.practice.rail import PracticeRail
from twentyone.window.practice.side import PracticeSide
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.widget import TableWidget
from twentyone.window.widgets import theme
from twentyone.window.widgets.caption import Caption
from twentyone.window.widgets.text import Style

ARROWS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class PracticeScreen(QWidget):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._line = -1
        # So that the minus of an AZERTY keyboard doesn't count as the 6 on its key.
        self.setInputMethodHints(Qt.InputMethodHint.ImhFormattedNumbersOnly)
        self.practice = practice = PracticePresenter(presenter, self)
        cards, rules = presenter.table.cards, practice.view.rules
        self.table = TableWidget(TableDisplay(View(rules), rules), cards)
        self.count = CountBoard(practice, cards, presenter.speech)
        self.summary = SummaryBoard()
        # The focus rests on all three as one, or a reader would speak up at each change.
        self.felt = QWidget()
        self._boards = QStackedLayout(self.felt)
        self.felt.setAccessibleName("Practice table")
        self.felt.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for board in (self.summary, self.table, self.count):
            board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._boards.addWidget(board)
        self.caption = Caption(lines=3)
        self.rail = PracticeRail(practice, self.felt)
        self.side = PracticeSide(presenter, practice, self.felt)

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.felt, 0, 0)
        grid.addWidget(self.caption, 1, 0)
        grid.addWidget(self.rail, 2, 0)
        grid.addWidget(self.side, 0, 1, 3, 1)
        grid.setRowStretch(0, 1)
        grid.setColumnStretch(0, 1)
        self.rail.go_on.clicked.connect(self._go_on)
        self.rail.go_on.clicked_while_disabled.connect(self._go_on)
        self.rail.down.clicked.connect(lambda: self.count.nudge(-1))
        self.rail.up.clicked.connect(lambda: self.count.nudge(1))
        practice.changed.connect(self._catch_up)
        cards.changed.connect(self.count.update)
        presenter.preferences_changed.connect(self._catch_up)
        practice.changed.emit()

    def open(self, plan: Plan | None = None) -> None:
        """Starts or carries on. Call it as practice comes on show, and when the rules change."""
        self.felt.setFocus()
        self.practice.call(Practice.open, plan)

    def fit(self, window: QSize, text_scale: float) -> None:
        self.rail.fit(window, text_scale)
        self.caption.fit(window, text_scale)
        width, letter = panel_size(window, text_scale)
        self.side.setFixedWidth(width)
        self.side.setFont(Style(letter).font())

    def new_game(self) -> None:
        self.practice.call(Practice.start)

    def hint(self) -> None:
        self.practice.press(Practice.hint)

    def read_table(self) -> None:
        self._presenter.speech.say(*self.practice.view.sentences)

    def read_totals(self) -> None:
        self._presenter.speech.say(self.practice.view.totals)

    def read_score(self) -> None:
        self._presenter.speech.say(self.practice.view.score or NO_ANSWERS)

    def switch_focus(self) -> None:
        """Moves the focus between the table and the panel."""
        in_the_panel = self.side.isAncestorOf(self.focusWidget())
        (self.felt if in_the_panel else self.side.choices.choosers["topic"]).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.practice.pause()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, wants_a_count = event.key(), self.practice.view.wants_a_count
        if not is_plain(event):
            return
        if wants_a_count and self.count.field.take_key(event):
            self.felt.setFocus()  # or Enter would press a button that has the focus
        elif key in ARROWS and wants_a_count:
            self.count.nudge(ARROWS[key])
        elif key in ARROWS:
            self._read_line(-ARROWS[key])
        elif not event.isAutoRepeat():
            take_key(event, self.felt, self._go_on, partial(self.practice.press, Practice.act))

    def _go_on(self) -> None:
        self.practice.press(Practice.go_on, self.count.field.text())
        self.count.field.is_fresh = True  # in case it is refused

    def _read_line(self, step: int) -> None:
        lines = self.practice.view.sentences
        self._line = max(0, min(self._line + step, len(lines) - 1))
        self._presenter.speech.say(lines[self._line])

    def _catch_up(self) -> None:
        view, self._line = self.practice.view, -1
        self.count.look = self.summary.look = self._presenter.table.display.look
        if isinstance(view.question, Question):
            self._show_hand(view, view.question)
        else:
            self.summary.summary = view.summary or SittingSummary(WORKING)
            board = self.count if isinstance(view.question, CountQuestion) else self.summary
            board.setAccessibleName(spoken(view.sentences))
            self._boards.setCurrentWidget(board)
            board.update()
        self.count.field.offer(view.wants_a_count, self.felt)
        feedback = view.feedback
        stripe = (theme.WIN if feedback.right else theme.LOSS) if feedback else theme.LINE
        self.caption.say(view.caption, stripe)

    def _show_hand(self, view: PracticeView, question: Question) -> None:
        said = view.feedback
        self.table.change(
            view=question.view._replace(shoe=None),
            rules=question.view.rules,
            heading=(question.title, view.score),
            remark="" if said else question.true_count,
            answer=said and AnswerResult(said.in_short, said.detail, said.right),
            look=self._presenter.table.display.look,
        )
        self._boards.setCurrentWidget(self.table)
