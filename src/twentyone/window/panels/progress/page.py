"""The Progress page: your record, how play has gone at this table, and a challenge's result."""

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.coach.page import WORKING
from twentyone.app.progress import page as words
from twentyone.app.progress.report import Report
from twentyone.app.words import challenge as challenge_words
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.panels.panel import Panel, PartColumn, SpokenLine, Words
from twentyone.window.panels.progress.figures import HandButton
from twentyone.window.panels.progress.summary import (
    ChallengeSummary,
    Heading,
    Sections,
    TableSummary,
)
from twentyone.window.panels.progress.walkthrough import Walkthrough
from twentyone.window.panels.reader import Reader
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets.buttons import PageButton, Switch
from twentyone.window.widgets.latest_result import LatestResult


class ProgressPanel(Panel):
    """The Progress page. It shows the figures, a challenge, or one past hand."""

    title = words.TITLE

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._shown_for = self.session.spec, self.session.seed
        self._record, self._marking, self._clearing = (
            LatestResult(self, presenter.may_have_notices.emit) for _ in range(3)
        )
        self._figures = figures = self.add(PartColumn())
        self.record = figures.add(Sections())
        self.last_challenge = figures.add(PageButton(challenge_words.SEE_LAST))
        self._table_heading = figures.add(Heading())
        self.this_visit, self.all_time = PageButton(words.THIS_VISIT), PageButton(words.ALL_TIME)
        figures.add(Switch(self.this_visit, self.all_time)).switched.connect(self._change_span)
        self.why_empty = figures.add(Words())
        self.summary = figures.add(TableSummary())
        self.clear = figures.add(PageButton(words.CLEAR))
        self.challenge = self.add(ChallengeSummary(presenter.speech))
        self.walkthrough = self.add(Walkthrough(presenter))
        self._connect_parts()
        self._to_be_spoken = not self.session.challenge
        self._show_record([])
        self._show_only(WORKING)
        if self.session.challenge:
            self._show_challenge()

    def stand_by(self) -> None:
        super().stand_by()
        self._marking.forget()
        self._record.forget()
        self._follow_the_table()

    def refresh(self) -> None:
        self._follow_the_table()
        self._record.wait_for(self.session.ask.overview(), self._show_record)
        if self.summary.isHidden() and self.session.last_outcome:
            self._show_only(WORKING)  # the first figures wait for the chart
        ask = self.session.ask.lifetime if self.all_time.isChecked() else self.session.ask.review
        self.answer.wait_for(ask(), self._show)

    def lines(self) -> list[SpokenLine]:
        """The page in words. Each button is a line too, which Enter presses."""
        buttons = [
            SpokenLine(_name_of(part), self._top_of(part), part.height(), part)
            for part in self.findChildren(PageButton)
            if part.isVisibleTo(self) and not self.walkthrough.isAncestorOf(part)
            if part not in (self.this_visit, self.all_time)
        ]
        return sorted([*super().lines(), *buttons], key=lambda line: line.top)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Gives keys to the past hand that is open, wherever the focus is."""
        if isinstance(event, QKeyEvent) and self.walkthrough.isVisible():
            return self.walkthrough.take_key(event)
        return False

    def _connect_parts(self) -> None:
        self.summary.hands.chosen.connect(self._walk_through)
        self.challenge.hands.chosen.connect(self._walk_through)
        self.walkthrough.closed.connect(self._come_back)
        self.last_challenge.clicked.connect(self._show_challenge)
        self.challenge.back.clicked.connect(lambda: self._turn_to(self._figures, self.this_visit))
        self.clear.clicked.connect(self._ask_to_clear)
        say = self.presenter.speech.say  # a button pressed from its line says nothing by itself
        self.summary.details_button.toggled.connect(lambda is_on: say(words.DETAILS_ARE[is_on]))
        play_screen = self.presenter.table.parent() or self  # it gets the keys that nothing takes
        for widget in (play_screen, *self.findChildren(PageButton)):
            widget.installEventFilter(self)

    def _turn_to(self, column: PartColumn, first_button: QWidget) -> None:
        """Shows another part of the page. The focus follows, if it was in the panel."""
        column.show()
        focus = self.window().focusWidget()
        if focus and (self.isAncestorOf(focus) or isinstance(focus, Reader)):
            first_button.setFocus()
        for other in {self._figures, self.challenge, self.walkthrough} - {column}:
            other.hide()
        self.look_at.emit(0)

    def _follow_the_table(self) -> None:
        if self._shown_for != (now := (self.session.spec, self.session.seed)):
            self._shown_for = now
            if self._figures.isHidden():
                self._turn_to(self._figures, self.this_visit)
            if self.isAncestorOf(self.window().focusWidget()):
                self.presenter.table.setFocus()
            self._show_only(WORKING)

    def _change_span(self) -> None:
        self._to_be_spoken = True
        self._show_only(WORKING)
        self.presenter.skip_playback()  # or the figures would tell of cards still on their way
        self.refresh()

    def _show_challenge(self) -> None:
        if result := self.session.last_challenge:
            self.challenge.set(result)
            self._turn_to(self.challenge, self.challenge.copy)

    def _walk_through(self, hand: HandButton) -> None:
        self._opened_from = self.challenge if self.challenge.isVisible() else self._figures, hand
        self.walkthrough.open(hand.row.record)
        self._turn_to(self.walkthrough, self.walkthrough.next)
        if not self.walkthrough.next.hasFocus():
            self.presenter.table.setFocus()  # the bet's field would keep the arrow keys to itself

    def _come_back(self) -> None:
        column, hand = self._opened_from
        self._turn_to(column, hand)
        # A moment later, when the page has its new height.
        QTimer.singleShot(0, self, lambda: self.look_at.emit(self._top_of(hand) + hand.height()))

    def _top_of(self, part: QWidget) -> int:
        return part.mapTo(self, QPoint()).y()

    def _ask_to_clear(self) -> None:
        self.presenter.skip_playback()
        dialog = Dialog(self.window(), words.CLEAR.removesuffix("…"), words.CLEAR_QUESTION)
        dialog.add_primary(words.DELETE)
        dialog.add_cancel().setFocus()  # so that a slip of Enter deletes nothing
        if dialog.ask():
            self._clearing.wait_for(self.session.clear_history(), self._cleared)

    def _cleared(self, has_worked: bool) -> None:
        if has_worked:
            self.presenter.remark(words.CLEARED)
        self.refresh()

    def _marked(self, all_done: bool) -> None:
        if all_done:
            self.refresh()

    def _show_record(self, lines: list[str]) -> None:
        self.record.set([words.Section(words.RECORD, tuple(lines))] if lines else [])
        self.last_challenge.setVisible(self.session.last_challenge is not None)
        self.clear.setVisible(bool(lines) or self.clear.hasFocus())

    def _show_only(self, text: str) -> None:
        self._table_heading.say(words.AT_TABLE.format(title=self.session.spec.title))
        self.summary.hide()
        self.why_empty.say(text)

    def _show(self, report: Report) -> None:
        if not report.results.rounds:
            self._show_only(report.why_empty)
            said = [report.why_empty]
        else:
            self.why_empty.say("")
            self.summary.set(report)
            self.summary.show()
            said = [report.hands, report.accuracy]
            if report.unmarked:
                self._marking.wait_for(self.session.ask.mark_history(), self._marked)
        if self._to_be_spoken:
            self._to_be_spoken = False
            self.presenter.speech.say(*said)
        self.presenter.may_have_notices.emit()


def _name_of(button: PageButton) -> str:
    return button.accessibleName() or words.BUTTON.format(label=button.text())
