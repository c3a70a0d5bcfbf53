"""The buttons of practice: the moves or the count, and the one that goes on."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.practice.controller import Practice
from twentyone.app.practice.view import CHECK
from twentyone.app.screen.buttons import move_button
from twentyone.app.words.moves import MOVES
from twentyone.rules.view import View
from twentyone.window.controls.buttons import KeyButton, line_up
from twentyone.window.controls.rail import BareRail
from twentyone.window.practice.presenter import PracticePresenter


class PracticeRail(BareRail):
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
            for signal in (button.clicked, button.clicked_while_disabled):
                signal.connect(lambda *_, move=move: practice.press(Practice.act, move))
            button.setToolTip(move_button(move, View(practice.view.rules)).tip)
        self.setAccessibleName("Answers")
        practice.changed.connect(self._catch_up)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _catch_up(self) -> None:
        view, nudges = self._practice.view, [self.down, self.up]
        row = [*([self.moves[move] for move in view.moves] or nudges), self.go_on]
        live = nudges if view.wants_a_count else [self.moves[move] for move in view.live_moves]
        if view.can_enter:
            live.append(self.go_on)
        for button in self.findChildren(KeyButton):
            if button.hasFocus() and button not in live:
                self._focus_home.setFocus()  # or Qt would pass it on, for the next Space to press
            button.setVisible(button in row)
            button.setEnabled(button in live)
        if row != self._row:
            self._row = row
            self._arrange()
        self.go_on.setText(view.enter_label)

    def _arrange(self) -> None:
        label = self.go_on.text()
        self.go_on.setText(CHECK)  # its longest label, so that no button shifts as it changes
        if self._row:
            line_up(self._row, self.button_area)
        self.go_on.setText(label)
