"""Carries presses to the controller of practice, and its views back to the window."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from twentyone.app.practice.controller import Practice
from twentyone.app.practice.plan import Plan
from twentyone.app.practice.view import Phase, PracticeView
from twentyone.app.screen.sounds import Sound
from twentyone.rules.view import Action
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets.latest_result import LatestResult


class PracticePresenter(QObject):
    changed = Signal()

    def __init__(self, presenter: Presenter, parent: QObject) -> None:
        super().__init__(parent)
        self._presenter = presenter
        self.view = presenter.session.practice.view
        self.tables = presenter.session.preferences.tables
        self._result = LatestResult(self, presenter.may_have_notices.emit, cancels=False)
        self._pacer = QTimer(self, singleShot=True)
        self._pacer.timeout.connect(lambda: self._call(Practice.next_card))

    def open(self, plan: Plan | None = None) -> None:
        self._call(Practice.open, plan)

    def start(self, **changes: Any) -> None:
        """A new sitting, with these changes to the plan."""
        self._call(Practice.start, self.view.plan._replace(**changes))

    def move_to(self, table: str) -> None:
        self._presenter.session.choose_table(table)
        self.start()

    def set_pace(self, seconds: float) -> None:
        self._call(Practice.set_pace, seconds)

    def pause(self) -> None:
        if self.view.phase in (Phase.READY, Phase.PASSING):
            self._call(Practice.pause)

    def finish(self) -> None:
        self._call(Practice.finish)

    def act(self, move: Action) -> None:
        self._press(Practice.act, move)

    def go_on(self, typed: str = "") -> None:
        self._press(Practice.go_on, typed)

    def hint(self) -> None:
        self._press(Practice.hint)

    def _press(self, call: Callable[..., PracticeView], *arguments: object) -> None:
        """A press mustn't answer a question that isn't on show yet, or upset the cards' pace."""
        if not self._result.is_waiting and not self.view.seconds_to_next_card:
            self._presenter.sounds.start()
            self._call(call, *arguments)

    def _call(self, call: Callable[..., PracticeView], *arguments: object) -> None:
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
