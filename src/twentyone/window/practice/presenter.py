"""Carries presses to the controller of practice, and its views back to the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from twentyone.app.practice.controller import Practice
from twentyone.app.practice.view import Phase, PracticeView
from twentyone.app.screen.sounds import Sound
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets.latest_result import LatestResult


class PracticePresenter(QObject):
    changed = Signal()

    def __init__(self, presenter: Presenter, parent: QObject) -> None:
        super().__init__(parent)
        self._presenter = presenter
        self.view = presenter.session.practice.view
        self._result = LatestResult(self, presenter.may_have_notices.emit, cancels=False)
        self._pacer = QTimer(self, singleShot=True)
        self._pacer.timeout.connect(lambda: self.call(Practice.next_card))

    def pause(self) -> None:
        if self.view.phase in (Phase.READY, Phase.PASSING):
            self.call(Practice.pause)

    def move_to(self, table: str) -> None:
        self._presenter.session.choose_table(table)
        self.call(Practice.start)

    def press(self, call: Callable[..., PracticeView], *arguments: object) -> None:
        """Passes on a press, unless its question isn't on show yet or cards are going by."""
        if not self._result.is_waiting and not self.view.seconds_to_next_card:
            self._presenter.sounds.start()
            self.call(call, *arguments)

    def call(self, call: Callable[..., PracticeView], *arguments: object) -> None:
        """Runs one of `Practice`'s methods as a job, and shows the view that it gives."""
        self._pacer.stop()
        session = self._presenter.session
        job = partial(call, session.practice, *arguments)
        self._result.wait_for(session.ask.later(job), self._show)

    def _show(self, view: PracticeView) -> None:
        self.view = view
        self.changed.emit()
        if view.seconds_to_next_card:
            self._pacer.start(round(1000 * view.seconds_to_next_card))
        if view.sound:
            self._presenter.sounds.play(Sound(view.sound))
        is_brief = self._presenter.session.preferences.is_brief
        self._presenter.speech.say(*view.brief_news if is_brief else view.news)
        self._presenter.may_have_notices.emit()
