"""The buttons of practice: the moves or the count, and the one that goes on."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.practice.plan import DRILLS
from twentyone.app.practice.sitting import Question
from twentyone.app.words.moves import MOVES
from twentyone.window.controls.buttons import KeyButton
from twentyone.window.controls.rail import Leather, line_up
from twentyone.window.practice.presenter import Phase, PracticePresenter

GO_ON = {Phase.READY: "Start", Phase.ANSWERED: "Next", Phase.OVER: "Again"}
CHECK = "Check"


class PracticeRail(Leather):
    def __init__(self, practice: PracticePresenter, focus_home: QWidget) -> None:
        super().__init__()
        self._practice, self._focus_home = practice, focus_home
        self._row: list[KeyButton] = []
        self.moves = {
            move: KeyButton(words.label, words.key, self) for move, words in MOVES.items()
        }
        self.down, self.up = KeyButton("Lower", "↓", self), KeyButton("Higher", "↑", self)
        self.go_on = KeyButton(CHECK, "Enter", self)
        for move, button in self.moves.items():
            button.clicked.connect(lambda *_, move=move: practice.act(move))
            button.setToolTip(MOVES[move].meaning.capitalize())
        self.down.clicked.connect(lambda: practice.edit(lambda entry: entry.nudge(-1)))
        self.up.clicked.connect(lambda: practice.edit(lambda entry: entry.nudge(1)))
        self.go_on.clicked.connect(practice.go_on)
        self.setAccessibleName("Answers")
        practice.changed.connect(self._catch_up)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _catch_up(self) -> None:
        practice, question = self._practice, self._practice.question
        nudges, live = [self.down, self.up], [self.go_on] * (practice.phase in GO_ON)
        if practice.wants_a_count:
            live = [*nudges, self.go_on]
        elif practice.phase is Phase.ASKING and isinstance(question, Question):
            live = [self.moves[move] for move in question.view.actions]
        moves = [self.moves[move] for move in practice.rules.moves]
        row = [*(nudges if practice.plan.topic in DRILLS else moves), self.go_on]
        for button in self.findChildren(KeyButton):
            if button.hasFocus() and button not in live:
                self._focus_home.setFocus()  # or Qt would pass it on, for the next Space to press
            button.setVisible(button in row)
            button.setEnabled(button in live)
        if row != self._row:
            self._row = row
            self._arrange()
        self.go_on.setText(CHECK if practice.wants_a_count else GO_ON.get(practice.phase, "Next"))

    def _arrange(self) -> None:
        label = self.go_on.text()
        self.go_on.setText(CHECK)  # its longest label, so that no button shifts as it changes
        if self._row:
            line_up(self._row, self.button_area)
        self.go_on.setText(label)
