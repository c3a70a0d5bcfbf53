"""The Progress page: how play has gone at this table, in this run or in all time."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.coach.page import WORKING
from twentyone.app.progress.report import Report
from twentyone.window.panels.buttons import PageButton, Switch
from twentyone.window.panels.panel import Panel, SpokenLine, Words
from twentyone.window.panels.progress.round_button import RoundButton
from twentyone.window.panels.progress.summary import Summary
from twentyone.window.panels.progress.walkthrough import Walkthrough
from twentyone.window.panels.sheet import Sheet
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets.latest_result import LatestResult


class ReviewPanel(Panel):
    title = "Progress"

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._shown_for = self.session.spec, self.session.seed
        self._marking = LatestResult(self, presenter.may_have_notices.emit)
        self._overview = self.add(Sheet())
        self.this_run, self.all_time = PageButton("This run"), PageButton("All time")
        self._overview.add(Switch(self.this_run, self.all_time)).switched.connect(self._change_span)
        self.why_empty = self._overview.add(Words())
        self.summary = self._overview.add(Summary())
        self.walkthrough = self.add(Walkthrough(presenter))

        for hand in self.summary.rounds:
            hand.clicked.connect(partial(self._walk_through, hand))
        self.walkthrough.closed.connect(self._come_back)
        play_screen = (
            presenter.table.parent() or self
        )  # which gets the keys that nothing else takes
        for widget in (play_screen, *self.findChildren(PageButton)):
            widget.installEventFilter(self)
        self._to_be_spoken = True
        self._show_only(WORKING)

    def stand_by(self) -> None:
        super().stand_by()
        self._marking.forget()
        self._follow_the_seat()

    def refresh(self) -> None:
        self._follow_the_seat()
        if self.summary.isHidden() and self.session.last_outcome:
            self._show_only(WORKING)  # the first figures wait for the chart
        if self.all_time.isChecked():
            # The first figures come at once. Later ones mustn't flicker as each round is marked.
            asked = self.session.lifetime(wait_for_marks=self.summary.isVisible())
            self.answer.wait_for(asked, self._show)
        else:
            self.answer.wait_for(self.session.review(), self._show)

    def lines(self) -> list[SpokenLine]:
        hands = [
            SpokenLine(hand.accessibleName(), self._top_of(hand), hand.height())
            for hand in self.summary.rounds
            if hand.isVisibleTo(self)
        ]
        return sorted([*super().lines(), *hands], key=lambda line: line.top)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """An open hand has its keys wherever the focus is, since a click doesn't move that."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self.walkthrough.isVisible() and self.walkthrough.take_key(event)
        return False

    def _follow_the_seat(self) -> None:
        if self._shown_for != (now := (self.session.spec, self.session.seed)):
            self._shown_for = now
            self._show_overview()
            self._show_only(WORKING)

    def _change_span(self) -> None:
        self._to_be_spoken = True
        self._show_only(WORKING)
        self.presenter.skip_playback()  # or the figures would tell of cards still on their way
        self.refresh()

    def _walk_through(self, hand: RoundButton) -> None:
        self._opened_from = hand
        self.walkthrough.open(hand.recent.record)
        if hand.hasFocus():
            self.walkthrough.next.setFocus()
        else:
            self.presenter.table.setFocus()  # the bet's field would keep the arrow keys to itself
        self._overview.hide()
        self.look_at.emit(0)

    def _come_back(self) -> None:
        hand = self._opened_from
        self._overview.show()
        if self.walkthrough.isAncestorOf(self.window().focusWidget()):
            hand.setFocus()
        self.walkthrough.put_away()
        # Later, when the page has its full height again.
        QTimer.singleShot(0, self, lambda: self.look_at.emit(self._top_of(hand) + hand.height()))

    def _show_overview(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self.presenter.table.setFocus()
        self._overview.show()
        self.walkthrough.put_away()

    def _top_of(self, part: QWidget) -> int:
        return part.mapTo(self, QPoint()).y()

    def _show_only(self, text: str) -> None:
        self.summary.hide()
        self.why_empty.say(text)

    def _marked(self, all_done: bool) -> None:
        if all_done:
            self.refresh()

    def _show(self, report: Report) -> None:
        if not report.results.rounds:
            self._show_only(report.why_empty)
            said = [self.why_empty.text()]
        else:
            self.why_empty.say("")
            self.summary.set(report)
            self.summary.show()
            said = [report.hands, report.accuracy]
            if report.unmarked:
                self._marking.wait_for(self.session.mark_history(), self._marked)
        if self._to_be_spoken:
            self._to_be_spoken = False
            self.presenter.speech.say(*said)
        self.presenter.may_have_notices.emit()
