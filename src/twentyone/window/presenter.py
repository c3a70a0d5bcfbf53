"""Turns presses into moves, and shows each move only as fast as a person can follow it."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6 import QtGui
from PySide6.QtCore import QObject, QTimer, Signal

from twentyone.app import wording
from twentyone.app.coach import worker
from twentyone.app.replay import Event, Step, steps
from twentyone.app.session import Session
from twentyone.rules.chips import read_bet
from twentyone.rules.view import Action, IllegalAction, View
from twentyone.window import timings
from twentyone.window.controls.rail import Rail
from twentyone.window.latest_result import LatestResult
from twentyone.window.table.widget import TableWidget

if TYPE_CHECKING:
    from twentyone.app.coach.opinion import Opinion


class Presenter(QObject):
    moving = Signal()
    """The table has moved on, and the window is about to catch up."""
    arrived = Signal()
    """The window shows the table as it is."""
    announced = Signal(str)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.animated = True
        self.table = TableWidget(session.view)
        self.rail = Rail(self.table, self._is_listening)
        self._hint = LatestResult(self)
        self._news: list[str] = []
        self._deaf_until = 0.0
        self._wake = QTimer(self, singleShot=True)
        self._wake.timeout.connect(lambda: self.rail.rest(False))
        self.table.playback.finished.connect(self._arrive)
        self.rail.chosen.connect(self.act)
        self.rail.deal_pressed.connect(self.deal)
        self.rail.bet_changed.connect(self._show_bet)

    def sit_down(self) -> None:
        """Show the session's table as it stands, and deal if it opens with a hand."""
        session = self.session
        self.table.playback.shown = session.view
        self.table.extras.just_shuffled = False
        self._clear_hint()
        self._show_state()
        welcome = f"{session.seat.kind.title} table."
        if session.deals_at_once:
            self._play(session.deal, welcome)
        else:
            self.announce(welcome, *self._table_in_words())
            self.arrived.emit()

    def move_to(self, table: str) -> None:
        self.skip_playback()
        self.session.move_to(table)
        self.sit_down()

    def rules_changed(self) -> None:
        self.skip_playback()
        self._show_state()
        self.arrived.emit()

    def act(self, action: Action) -> None:
        view = self.session.view
        if self._is_listening() and view.actions and action in wording.all_moves(view):
            self._try(lambda: self.session.act(action))

    def deal(self) -> None:
        view = self.session.view
        if not self._is_listening() or view.actions:
            return
        if wording.is_broke(view):
            self._play(self.session.refill)
        elif betting := self.rail.open_betting:
            betting.start_afresh()  # in case it is refused
            self._try(lambda: self.session.deal(read_bet(betting.field.text())))
        else:
            self._play(self.session.deal)

    def new_game(self) -> None:
        if self._is_listening():
            self._play(self.session.new_game, wording.new_game(self.session.view.game + 1))

    def hint(self) -> None:
        from twentyone.app.coach.opinion import opinion  # not needed to open the window

        if self.skip_playback():
            return
        if self.session.view.actions:
            self._hint.wait_for(worker.submit(opinion, self.session.view), self._show_hint)
        else:
            self.remark(wording.NO_DECISION)

    def read_table(self) -> None:
        if not self.skip_playback():
            self.announce(*self._table_in_words())

    def skip_playback(self) -> bool:
        return self.table.playback.finish()

    def remark(self, text: str) -> None:
        self.table.extras.remark = text
        self.table.refresh()
        self.announce(text)

    def announce(self, *phrases: str) -> None:
        text = wording.spoken(phrases)
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(self.table, text))
        self.announced.emit(text)

    def _is_listening(self) -> bool:
        """A press made before its cards or its result could be seen only hurries them along."""
        return not self.skip_playback() and time.monotonic() >= self._deaf_until

    def _try(self, move: Callable[[], View]) -> None:
        try:
            self._play(move)
        except IllegalAction as refusal:
            self.remark(str(refusal))

    def _play(self, move: Callable[[], View], *news: str) -> None:
        before = self.session.view
        after = move()
        replay = steps(before, after)
        peek = wording.after_insurance(before, after)
        self._news = [*news, *wording.narrate(replay), peek]
        self._clear_hint()
        self.table.extras.remark = peek
        self._note_shuffle(replay)
        self.rail.rest(True)
        self.table.playback.play(replay)
        if not self.animated:
            self.skip_playback()

    def _clear_hint(self) -> None:
        self._hint.forget()
        self._wake.stop()
        self.table.extras.remark = ""
        self.moving.emit()

    def _note_shuffle(self, replay: list[Step]) -> None:
        events = {step.event for step in replay}
        if events & {Event.CLEAR, Event.SHUFFLE}:
            self.table.extras.just_shuffled = Event.SHUFFLE in events

    def _arrive(self, abruptly: bool) -> None:
        view = self.session.view
        pause = timings.TO_SEE_CARDS * abruptly + timings.TO_SEE_A_RESULT * view.settled
        self._show_state()
        if view.settled:  # Deal lights up only when it will answer
            self.rail.rest(True)
            self._wake.start(pause)
        self.announce(*self._news, *self._result_in_words(), *self._next_in_words())
        self.arrived.emit()
        self._deaf_until = time.monotonic() + pause / 1000

    def _show_state(self) -> None:
        session, extras = self.session, self.table.extras
        extras.rules, extras.last_outcome = session.rules, session.seat.last_outcome
        self.rail.offer(session.view, session.bet)
        extras.next_bet = 0 if wording.is_broke(session.view) else session.bet
        self.table.refresh()

    def _show_bet(self, amount: int) -> None:
        self.table.extras.next_bet = amount
        if not self.session.view.actions:
            self.table.extras.remark = ""  # a refusal of the last bet no longer holds
        self.table.update()
        betting = self.rail.open_betting
        if betting and any(chip.hasFocus() for chip in betting.chips):
            self.announce(f"Bet {amount}")

    def _show_hint(self, answer: "Opinion") -> None:
        self.remark(answer.hint)
        self.rail.point_at(answer.advice.best)

    def _result_in_words(self) -> list[str]:
        view = self.session.view
        if not view.settled:
            return []
        return [wording.result(view), wording.reason(view), wording.score(view)]

    def _next_in_words(self) -> list[str]:
        view, with_count = self.session.view, self.table.extras.show_count
        return [*wording.afterwards(view, with_count), wording.choices(view, self.session.bet)]

    def _table_in_words(self) -> list[str]:
        view = self.session.view
        hands = wording.describe_hands(view) if view.hand.cards else []
        return [*hands, *(self._result_in_words() or [wording.score(view)]), *self._next_in_words()]
