"""A line above the table that says whether the last move was right, once it has been made."""

from twentyone.app.coach.marks import Decision
from twentyone.app.words.switches import FEEDBACK_TO_COME
from twentyone.rules.record import Move
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets import theme
from twentyone.window.widgets.caption import Caption
from twentyone.window.widgets.latest_result import LatestResult


class FeedbackBar(Caption):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__(lines=2)
        self._presenter = presenter
        self._marking = LatestResult(self, presenter.may_have_notices.emit)
        self.say(FEEDBACK_TO_COME)
        presenter.moving.connect(self._stand_by)
        presenter.moved.connect(self._judge)

    def _stand_by(self) -> None:
        self._marking.forget()
        self.say(FEEDBACK_TO_COME)

    def _judge(self, move: Move) -> None:
        if self._presenter.session.preferences.feedback:
            self._marking.wait_for(self._presenter.session.ask.mark_move(move), self._show)

    def _show(self, decision: Decision) -> None:
        self.say(decision.feedback, theme.LOSS if decision.is_mistake else theme.WIN)
        is_brief = self._presenter.session.preferences.is_brief
        self._presenter.speech.say(decision.brief_feedback if is_brief else decision.feedback)
