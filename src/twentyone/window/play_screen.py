"""The screen of play: the table, its rail and its panel, and the keys that play."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from twentyone.app.stakes import wants_bet
from twentyone.window.controls.screen_keys import is_plain, take_key
from twentyone.window.play.count_bar import CountBar
from twentyone.window.play.feedback import FeedbackBar
from twentyone.window.play.presenter import Presenter

if TYPE_CHECKING:
    from twentyone.window.panels.side import SidePanel

ANSWER_KEYS: dict[int, str] = {Qt.Key.Key_Y: "yes", Qt.Key.Key_N: "no", Qt.Key.Key_Escape: "no"}


class PlayScreen(QWidget):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._window_size, self._text_scale = QSize(), 1.0
        self._shown_challenge = presenter.session.last_challenge
        self.feedback = FeedbackBar(presenter)
        self.count_bar = CountBar(presenter)
        self.side: SidePanel | None = None
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.feedback, 0, 0)
        grid.addWidget(self.count_bar, 1, 0)
        grid.addWidget(presenter.table, 2, 0)
        grid.addWidget(presenter.rail, 3, 0)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(0, 1)
        presenter.preferences_changed.connect(self._follow_preferences)
        presenter.opening.connect(self._follow_preferences)
        presenter.arrived.connect(self._show_a_finished_challenge)
        self._follow_preferences()

    def fit(self, window: QSize, text_scale: float) -> None:
        self._window_size, self._text_scale = window, text_scale
        self._presenter.rail.fit(window, text_scale)
        self.feedback.fit(window, text_scale)
        self.count_bar.fit(window, text_scale)
        if self.side:
            self.side.fit(window, text_scale)

    def switch_focus(self) -> None:
        """Moves the focus between the table and the side panel."""
        if self.side and self.side.page and not self.side.isAncestorOf(self.focusWidget()):
            self.side.reader.setFocus()
        else:
            self._presenter.table.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        presenter = self._presenter
        if not is_plain(event):
            event.ignore()
            return
        key, is_asking = event.key(), presenter.table.display.question
        if not event.isAutoRepeat():
            presenter.skip_playback()
        wants_count = presenter.session.wants_count
        if wants_count and self.count_bar.field.take_key(event):
            presenter.table.setFocus()  # or Enter would press a button that has the focus
            return
        # A digit makes no move, and dropping one would turn a bet of 150 into 50.
        is_bet = wants_bet(presenter.view) and presenter.rail.betting.take_key(event)
        if is_bet or event.isAutoRepeat():
            return
        if is_asking and key in ANSWER_KEYS:
            presenter.press(ANSWER_KEYS[key])
            return
        if key == Qt.Key.Key_Escape:
            presenter.table.change(remark="", reminder="")
        go_on = self.count_bar.check if wants_count else presenter.deal
        take_key(event, presenter.table, go_on, presenter.act)

    def _show_a_finished_challenge(self) -> None:
        """Opens Progress at a challenge's result, once. The saved choice of panel stays."""
        session = self._presenter.session
        if session.last_challenge and session.last_challenge is not self._shown_challenge:
            self._shown_challenge = session.last_challenge
            session.preferences.panels = ["review"]
            self._presenter.preferences_changed.emit()

    def _follow_preferences(self) -> None:
        preferences = self._presenter.session.preferences
        self.feedback.setVisible(preferences.feedback)
        panel = None if self._presenter.session.in_challenge else preferences.panel
        if panel and not self.side:
            from twentyone.window.panels.side import SidePanel  # a seam: a first start has none

            self.side = SidePanel(self._presenter)
            self._grid.addWidget(self.side, 0, 1, 4, 1)
            if self._window_size.isValid():
                self.side.fit(self._window_size, self._text_scale)
        if self.side:
            self.side.show_page(panel)
