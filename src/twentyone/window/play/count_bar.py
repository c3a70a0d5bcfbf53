"""A line above the table that asks for the running count now and then."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from twentyone.app.keeping_count import LOST_IT, QUESTION, WAITING
from twentyone.app.stakes import can_count
from twentyone.rules.view import IllegalAction
from twentyone.window.controls.fields import CountField
from twentyone.window.play.presenter import Presenter
from twentyone.window.system.keyboard import SIGNED_NUMBERS
from twentyone.window.widgets import theme
from twentyone.window.widgets.buttons import TableButton, quiet_style
from twentyone.window.widgets.caption import Caption
from twentyone.window.widgets.text import letter_size


class CountBar(QWidget):
    """Asks for the count. It shows between questions too, so that the table never shifts."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter, self._session = presenter, presenter.session
        self.caption, self.lost_it = Caption(lines=2), TableButton(LOST_IT)
        self.field = CountField(self, presenter.speech)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for part in (self.caption, self.field, self.lost_it):
            row.addWidget(part, stretch=part is self.caption)
        for giving_up in (self.lost_it.clicked, presenter.lost_the_count):
            giving_up.connect(lambda: self._answer("?"))
        presenter.arrived.connect(self._follow_the_game)
        self._follow_the_game()

    def fit(self, window: QSize, text_scale: float) -> None:
        letter = letter_size(window, text_scale)
        self.caption.fit(window, text_scale)
        height = self.caption.height()
        self.setFixedHeight(height)
        self.field.setFixedSize(round(4 * letter), round(0.8 * height))
        self.lost_it.setFixedHeight(height)
        self.setStyleSheet(quiet_style(letter, height))

    def check(self) -> None:
        self._answer(self.field.text())

    def _follow_the_game(self) -> None:
        self.setVisible(self._session.preferences.asks_count and can_count(self._session.view))
        self._ask(self._session.wants_count)
        if self._session.wants_count:
            self.caption.say(QUESTION, theme.GOLD)
        else:
            self.caption.say(WAITING)

    def _ask(self, is_asking: bool) -> None:
        table = self._presenter.table
        if self.lost_it.hasFocus():
            table.setFocus()
        # So that the minus of an AZERTY keyboard doesn't count as the 6 on its key.
        table.setInputMethodHints(SIGNED_NUMBERS if is_asking else Qt.InputMethodHint.ImhNone)
        self.field.offer(is_asking, table)
        self.lost_it.setVisible(is_asking)

    def _answer(self, typed: str) -> None:
        try:
            check = self._session.give_count(typed)
        except IllegalAction as refusal:
            self._presenter.refuse(str(refusal))
            self.field.is_fresh = True
            return
        self._ask(False)
        self.caption.say(check.text, theme.WIN if check.is_right else theme.LOSS)
        self._presenter.speech.say(check.text, self._presenter.prompt)
