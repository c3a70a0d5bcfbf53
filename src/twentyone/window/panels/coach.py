"""The Coach panel: the best move, and the figures behind it."""

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from twentyone.app.coach.page import TITLE, WORKING, CoachPage
from twentyone.window.panels.panel import Bars, Panel, Words
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets import theme


class Aside(Words):
    """Words with a line down their left side, so that they aren't taken for the advice."""

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.setContentsMargins(round(0.8 * self.fontInfo().pixelSize()), 0, 0, 0)
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            bar = QRectF(0, 0, self.contentsMargins().left() / 4, self.height())
            painter.fillRect(bar, self.palette().windowText())


class CoachPanel(Panel):
    title = TITLE

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self.mistake = self.add(Aside(theme.LOSS))
        self.lead = self.add(Words())
        self.rule = self.add(Words(theme.GOLD, bold=True))
        self.close_call = self.add(Aside(theme.MUTED))
        self._values_heading = self.add(Words(theme.MUTED, bold=True))
        self.moves = self.add(Bars(two_sided=True))
        self._risk = self.add(Words())
        self._endings_heading = self.add(Words(theme.MUTED, bold=True))
        self.endings = self.add(Bars())
        self.last_close_call = self.add(Aside(theme.MUTED))

    def stand_by(self) -> None:
        super().stand_by()
        for part in self.parts():
            part.hide()

    def refresh(self) -> None:
        self.stand_by()
        self.lead.say(WORKING)
        self.answer.wait_for(self.session.ask.coach_page(), self._show)

    def _show(self, page: CoachPage) -> None:
        self.mistake.say(page.mistake)
        self.lead.say(page.lead)
        self.last_close_call.say(page.last_close_call)
        if odds := page.odds:
            self.rule.say(odds.rule)
            self.close_call.say(odds.close_call)
            self._values_heading.say(odds.values_heading)
            self.moves.set(odds.move_rows())
            self._risk.say(odds.risk)
            self._endings_heading.say(odds.endings_heading)
            self.endings.set(odds.ending_rows)
        self.presenter.speech.say(page.in_words(self.session.preferences))
