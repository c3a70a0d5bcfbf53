"""The screen under the strip: play at one of the tables, or practice."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from twentyone.app.practice.plan import Plan
from twentyone.app.screen.commands import Command, commands
from twentyone.app.words.challenge import FINISH_FIRST
from twentyone.window.controls.strip import PRACTICE
from twentyone.window.play.presenter import Presenter
from twentyone.window.play_screen import PlayScreen

if TYPE_CHECKING:
    from twentyone.window.practice.screen import PracticeScreen

NOT_IN_PRACTICE = "That is for the tables, not for practice."
A_CLUE = "A clue, but not the answer (?)"


class Screens(QWidget):
    """Shows either play or practice, and passes commands to the one on show."""

    changed = Signal()
    """Another screen is on show, or the commands on offer may be different."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._room = QSize(), 1.0
        self.play = PlayScreen(presenter)
        self.practice: PracticeScreen | None = None
        self.stack = QStackedLayout(self)  # a screen reader would announce a QStackedWidget
        self.stack.addWidget(self.play)
        self.stack.currentChanged.connect(self.changed)
        presenter.opening.connect(self._show_play)

    @property
    def is_practising(self) -> bool:
        return self.stack.currentWidget() is not self.play

    @property
    def in_charge(self) -> "Presenter | PracticeScreen":
        """Whichever gives hints and reads the table aloud now."""
        return self.practice if self.practice and self.is_practising else self._presenter

    @property
    def place(self) -> str:
        return PRACTICE if self.is_practising else self._presenter.session.spec.name

    def go_to(self, place: str) -> None:
        if place != PRACTICE:
            self._presenter.move_to(place)
        elif self._presenter.session.in_challenge:
            self._presenter.refuse(FINISH_FIRST)
        else:
            self.practise()

    def practise(self, plan: Plan | None = None) -> None:
        """Shows practice. With no plan, it carries on where it was."""
        self._presenter.leave_table()
        if not self.practice:
            from twentyone.window.practice.screen import PracticeScreen  # a seam: fsrs, NumPy

            self.practice = PracticeScreen(self._presenter)
            self.practice.practice.changed.connect(self.changed)
            self._presenter.refused.connect(self.practice.caption.say)
            self.practice.fit(*self._room)
            self.stack.addWidget(self.practice)
        self.stack.setCurrentWidget(self.practice)
        self.practice.open(plan)

    def fit(self, window: QSize, text_scale: float) -> None:
        self._room = window, text_scale
        self.play.fit(window, text_scale)
        if self.practice:
            self.practice.fit(window, text_scale)

    def commands(self) -> dict[str, Command]:
        """The strip's commands. In practice, New game starts the questions again."""
        offered = commands(self._presenter.session)
        if self.practice and self.is_practising:
            offered = {name: Command(each.label, each.tip) for name, each in offered.items()}
            offered["coach"] = offered["coach"]._replace(why_not=NOT_IN_PRACTICE)
            why_not = self.practice.practice.view.why_no_hint
            offered["hint"] = offered["hint"]._replace(tip=A_CLUE, why_not=why_not)
        return offered

    def run(self, command: str) -> None:
        """Runs "new game", "match" or "challenge" for the screen on show."""
        session = self._presenter.session
        if self.practice and self.is_practising and command == "new game":
            self.practice.new_game()
        elif self.is_practising and command == "match" and session.match:
            self.go_to(session.spec.name)  # where it waits
        else:
            self._presenter.run(command)

    def switch_focus(self) -> None:
        (self.practice if self.practice and self.is_practising else self.play).switch_focus()

    def _show_play(self) -> None:
        if self.is_practising:
            self.stack.setCurrentWidget(self.play)
            self._presenter.table.setFocus()
