"""The screen of practice: its table, rail and panel, and the keys that answer."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QStackedLayout, QWidget

from twentyone.app.practice.counting import CountQuestion
from twentyone.app.practice.outcome import Summary
from twentyone.app.practice.plan import Plan
from twentyone.app.practice.sitting import Question
from twentyone.app.practice.stage import Stage
from twentyone.app.screen.state import AnswerResult
from twentyone.app.words import spoken
from twentyone.rules.view import View
from twentyone.window.controls.screen_keys import is_plain, take_key
from twentyone.window.panels.panel import WORKING, panel_size
from twentyone.window.play.presenter import Presenter
from twentyone.window.practice.counting import CountBoard
from twentyone.window.practice.entry import CHARACTERS, Entry
from twentyone.window.practice.presenter import PracticePresenter
from twentyone.window.practice.rail import PracticeRail
from twentyone.window.practice.side import PracticeSide
from twentyone.window.practice.summary import SummaryBoard
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.widget import TableWidget
from twentyone.window.widgets import theme
from twentyone.window.widgets.caption import Caption
from twentyone.window.widgets.text import Style

ARROWS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}
RUB_OUT_KEYS = (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)


class PracticeScreen(QWidget):
    def __init__(self, game: Presenter) -> None:
        super().__init__()
        self._game = game
        self._line = -1
        # So that the minus of an AZERTY keyboard doesn't count as the 6 on its key.
        self.setInputMethodHints(Qt.InputMethodHint.ImhFormattedNumbersOnly)
        self.practice = practice = PracticePresenter(game, self)
        cards = game.table.cards
        self.table = TableWidget(TableDisplay(View(practice.rules), practice.rules), cards)
        self.count = CountBoard(practice, cards)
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
        self.side = PracticeSide(game, practice, self.felt)

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.felt, 0, 0)
        grid.addWidget(self.caption, 1, 0)
        grid.addWidget(self.rail, 2, 0)
        grid.addWidget(self.side, 0, 1, 3, 1)
        grid.setRowStretch(0, 1)
        grid.setColumnStretch(0, 1)
        practice.changed.connect(self._catch_up)
        cards.changed.connect(self.count.update)
        game.preferences_changed.connect(self._catch_up)

    def open(self, plan: Plan | None = None) -> None:
        """For each time that it comes on show, and after the house rules or the seed change."""
        self.felt.setFocus()
        self.practice.open(plan)

    def fit(self, window: QSize, text_scale: float) -> None:
        self.rail.fit(window, text_scale)
        self.caption.fit(window, text_scale)
        width, letter = panel_size(window, text_scale)
        self.side.setFixedWidth(width)
        self.side.setFont(Style(letter).font())

    def new_game(self) -> None:
        self.practice.start()

    def hint(self) -> None:
        self.practice.hint()

    def read_table(self) -> None:
        self._game.speech.say(*self.practice.sentences)

    def switch_focus(self) -> None:
        """Between the table and the panel."""
        in_the_panel = self.side.isAncestorOf(self.focusWidget())
        (self.felt if in_the_panel else self.side.choices.topic).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.practice.pause()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, practice = event.key(), self.practice
        if not is_plain(event):
            return
        if key in ARROWS and practice.wants_a_count:
            practice.edit(lambda entry: entry.nudge(ARROWS[key]))
        elif key in ARROWS:
            self._read_line(-ARROWS[key])
        elif event.isAutoRepeat():
            return
        elif key in RUB_OUT_KEYS:
            practice.edit(Entry.rub_out)
        elif event.text() in CHARACTERS:
            practice.edit(lambda entry: entry.type(event.text()))
        else:
            take_key(event, self.felt, practice.go_on, practice.act)

    def _read_line(self, step: int) -> None:
        lines = self.practice.sentences
        self._line = max(0, min(self._line + step, len(lines) - 1))
        self._game.speech.say(lines[self._line])

    def _catch_up(self) -> None:
        stage, question, self._line = self.practice.stage, self.practice.question, -1
        self.count.look = self.summary.look = self._game.table.display.look
        if stage and isinstance(question, Question):
            self._show_hand(stage, question)
        else:
            self.summary.summary = (stage and stage.summary) or Summary(WORKING)
            board = self.count if isinstance(question, CountQuestion) else self.summary
            board.setAccessibleName(spoken(self.practice.sentences))
            self._boards.setCurrentWidget(board)
            board.update()
        verdict = stage and stage.verdict
        stripe = (theme.WIN if verdict.right else theme.LOSS) if verdict else theme.LINE
        self.caption.say(self.practice.caption, stripe)

    def _show_hand(self, stage: Stage, question: Question) -> None:
        said = stage.verdict
        self.table.change(
            view=question.view._replace(shoe=None),
            rules=question.view.rules,
            heading=(question.title, stage.so_far),
            answer=said and AnswerResult(said.in_short, said.lesson, said.right),
            look=self._game.table.display.look,
        )
        self._boards.setCurrentWidget(self.table)
