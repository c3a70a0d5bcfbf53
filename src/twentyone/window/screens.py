"""The screen under the strip: play at one of the tables, or practice."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QStackedLayout, QWidget

from twentyone.app.practice.plan import Plan
from twentyone.window.controls.strip import PRACTICE
from twentyone.window.play.presenter import Presenter
from twentyone.window.play.screen import PlayScreen

if TYPE_CHECKING:
    from twentyone.window.practice.screen import PracticeScreen


class Screens(QWidget):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._room = QSize(), 1.0
        self.play = PlayScreen(presenter)
        self.practice: PracticeScreen | None = None
        self.stack = QStackedLayout(self)  # a screen reader would announce a QStackedWidget
        self.stack.addWidget(self.play)
        presenter.opening.connect(self._show_play)

    @property
    def is_practising(self) -> bool:
        return self.stack.currentWidget() is not self.play

    @property
    def place(self) -> str:
        return PRACTICE if self.is_practising else self._presenter.session.spec.name

    def go_to(self, place: str) -> None:
        if place != PRACTICE:
            self._presenter.move_to(place)
        else:
            self.practise()

    def practise(self, plan: Plan | None = None) -> None:
        """With no plan, the sitting carries on."""
        self._presenter.stand_up()
        if not self.practice:
            from twentyone.window.practice.screen import PracticeScreen  # a seam: fsrs, NumPy

            self.practice = PracticeScreen(self._presenter)
            self.practice.fit(*self._room)
            self.stack.addWidget(self.practice)
        self.stack.setCurrentWidget(self.practice)
        self.practice.open(plan)

    def fit(self, window: QSize, text_scale: float) -> None:
        self._room = window, text_scale
        self.play.fit(window, text_scale)
        if self.practice:
            self.practice.fit(window, text_scale)

    def new_game(self) -> None:
        self._in_charge().new_game()

    def hint(self) -> None:
        self._in_charge().hint()

    def read_table(self) -> None:
        self._in_charge().read_table()

    def switch_focus(self) -> None:
        (self.practice if self.practice and self.is_practising else self.play).switch_focus()

    def _in_charge(self) -> "Presenter | PracticeScreen":
        return self.practice if self.practice and self.is_practising else self._presenter

    def _show_play(self) -> None:
        if self.is_practising:
            self.stack.setCurrentWidget(self.play)
            self._presenter.table.setFocus()
