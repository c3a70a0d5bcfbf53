"""Turns presses into calls to the Session, and shows each Turn as fast as a person can follow."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QSignalBlocker, QTimer, Signal

from twentyone.app.coach.opinion import Opinion
from twentyone.app.replay import Step
from twentyone.app.screen import pace
from twentyone.app.session import Session
from twentyone.app.stakes import all_moves, wants_bet
from twentyone.app.turn import Turn
from twentyone.app.words import spoken
from twentyone.rules.chips import read_bet
from twentyone.rules.view import Action, IllegalAction
from twentyone.window.controls.rail import Rail
from twentyone.window.sound import Sounds
from twentyone.window.system.desktop import font_scale, prefers_high_contrast, prefers_motion
from twentyone.window.system.speech import Speech
from twentyone.window.table.display import Look, TableDisplay
from twentyone.window.table.widget import TableWidget
from twentyone.window.widgets.latest_result import LatestResult


class Presenter(QObject):
    opening = Signal()
    """A table is about to come on show."""
    moving = Signal()
    """The table has moved on, and the window is about to catch up."""
    arrived = Signal()
    """The window shows the table as it is."""
    moved = Signal(object)
    """Carries the Move whose cards have just arrived."""
    may_have_notices = Signal()
    preferences_changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.table = TableWidget(TableDisplay(session.view, session.rules, look=self.look))
        self.rail = Rail(self.table, self.is_listening)
        self.speech = Speech(self.table)
        self.sounds = Sounds(lambda: session.preferences.sound)
        self._hint = LatestResult(self, self.may_have_notices.emit)
        self._deaf_until = 0.0
        self._wake = QTimer(self, singleShot=True)
        self._wake.timeout.connect(lambda: self.rail.rest(False))
        self.table.deck_clicked.connect(self._take_from_the_deck)
        self.table.playback.began.connect(self._sound_step)
        self.table.playback.finished.connect(self._arrive)
        self.table.playback.settles.connect(self.rail.betting.sleep)
        # Not sooner: the sound library would add a quarter to the launch's memory.
        self.rail.approached.connect(self.sounds.start)
        self.rail.chosen.connect(self.act)
        self.rail.deal_pressed.connect(self.deal)
        self.rail.bet_changed.connect(self._show_bet)

    @property
    def animated(self) -> bool:
        chosen = self.session.preferences.animation
        return prefers_motion() if chosen is None else chosen

    @property
    def text_scale(self) -> float:
        """The desktop's own enlargement, and the player's on top of it."""
        return font_scale() * self.session.preferences.text_size / 100

    @property
    def look(self) -> Look:
        chosen = self.session.preferences
        return Look(
            felt=chosen.felt,
            back=chosen.back,
            four_colours=chosen.four_colours,
            text_scale=self.text_scale,
            high_contrast=prefers_high_contrast(),
        )

    def is_listening(self) -> bool:
        """Whether the player has had time to see the cards and the result."""
        return not self.table.playback.step and time.monotonic() >= self._deaf_until

    def open(self, turn: Turn) -> None:
        """Shows a Turn at a table that wasn't on show before."""
        self.stand_up()
        self.opening.emit()
        self._show_state(turn)
        self.table.change(view=turn.steps[0].view, just_shuffled=False)
        self._play(turn, f"{self.session.spec.title} table.")

    def stand_up(self) -> None:
        """Nothing more is to come of the table on show."""
        self.skip_playback()
        self._hint.forget()

    def move_to(self, table: str) -> None:
        self.stand_up()
        self.open(self.session.move_to(table))

    def act(self, action: Action) -> None:
        view = self.session.view
        if self._admit_press() and view.actions and action in all_moves(view):
            self._try(lambda: self.session.act(action))

    def deal(self) -> None:
        if not self._admit_press() or self.session.view.actions:
            return
        if wants_bet(self.session.view):
            self._try(lambda: self.session.deal(read_bet(self.rail.betting.take_text())))
        else:
            self._try(self.session.deal)

    def new_game(self) -> None:
        if self._admit_press():
            self._try(self.session.new_game)

    def hint(self) -> None:
        if not self.skip_playback():
            try:
                self._hint.wait_for(self.session.hint(), self._show_hint)
            except IllegalAction as refusal:
                self.remark(str(refusal))

    def read_table(self) -> None:
        """Always aloud. On the screen, a second press puts it away."""
        if not self.skip_playback():
            words = spoken(self.session.look().sentences)
            self.table.change(reading="" if self.table.display.reading else words)
            self.speech.say(words)

    def leave_match(self) -> None:
        self.show_change(self.session.leave_match())

    def choose(self, preference: str, value: object) -> None:
        self.session.preferences.choose(preference, value)
        self.table.change(look=self.look)
        self.preferences_changed.emit()

    def toggle_count(self) -> None:
        self.show_change(self.session.toggle_count())

    def show_change(self, turn: Turn) -> None:
        """For a Turn that moves no card, such as new rules."""
        self.skip_playback()
        self._show_state(turn)
        self.remark(turn.remark)
        self.arrived.emit()

    def skip_playback(self) -> bool:
        return self.table.playback.finish()

    def remark(self, text: str) -> None:
        self.table.change(remark=text, reading="")
        self.speech.say(text)

    def _take_from_the_deck(self) -> None:
        if self.session.view.actions:
            self.act(Action.HIT)
        else:
            self.deal()

    def _admit_press(self) -> bool:
        """A press made before its cards or its result could be seen only hurries them along."""
        self.sounds.start()
        self.skip_playback()
        return self.is_listening()

    def _try(self, call: Callable[[], Turn]) -> None:
        try:
            self._play(call())
        except IllegalAction as refusal:
            self.remark(str(refusal))

    def _play(self, turn: Turn, greeting: str = "") -> None:
        self._turn, self._greeting = turn, greeting
        self._hint.forget()
        self._wake.stop()
        self.moving.emit()
        self.table.present(self.table.display.at_start_of(turn))
        self.rail.rest(True)
        if self.table.isVisible() and len(turn.steps) > 1:
            self.table.draw_ahead(turn.steps[-2].view)
        self.table.playback.play(turn.steps)
        if not self.animated:
            self.skip_playback()

    def _sound_step(self, step: Step) -> None:
        if self.animated:
            self.sounds.step(step)

    def _arrive(self, abruptly: bool) -> None:
        turn = self._turn
        pause = pace.pause_after(turn, abruptly)
        self._show_state(turn)
        if turn.view.settled:  # Deal lights up only when it will answer
            self.rail.rest(True)
            self._wake.start(pause)
        self.sounds.arrive(turn, abruptly)
        self.speech.say(self._greeting, *turn.sentences)
        if turn.move:
            self.moved.emit(turn.move)
        self.arrived.emit()
        self._deaf_until = time.monotonic() + pause / 1000

    def _show_state(self, turn: Turn) -> None:
        self.table.present(self.table.display.at_end_of(turn, self.session))
        with QSignalBlocker(self.rail):  # the bet on offer is no change of the player's
            self.rail.offer(self.table.display)

    def _show_bet(self, amount: int) -> None:
        self.session.set_bet(amount)
        self.table.change(next_bet=amount)
        if not self.session.view.actions:
            self.table.change(remark="", reading="")  # both were about the bet before
            self.sounds.bet()
        if not self.rail.betting.field.hasFocus():  # where a reader echoes what is typed
            self.speech.say(f"Bet {amount}")

    def _show_hint(self, answer: Opinion) -> None:
        self.remark(answer.hint)
        self.rail.point_at(answer.advice.best)
