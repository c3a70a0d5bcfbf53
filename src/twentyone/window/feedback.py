"""A line above the table that says whether the last move was right, once it has been made."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from twentyone.app.coach.marks import Decision
from twentyone.rules.record import Move
from twentyone.window import theme
from twentyone.window.latest_result import LatestResult
from twentyone.window.presenter import Presenter
from twentyone.window.text import Style, draw_paragraph

WAITING = "Make your move, and I will say whether it was right."


class FeedbackBar(QLabel):
    """Its height never depends on its words, so that no card or button shifts under the player."""

    def __init__(self, game: Presenter) -> None:
        super().__init__()
        self._game, self._style = game, Style(13)
        self._grade = LatestResult(self, game.may_have_notices.emit)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setMinimumWidth(1)
        self._say(WAITING, theme.LINE)
        game.moving.connect(self._stand_by)
        game.moved.connect(self._judge)

    def fit(self, window: QSize, text_scale: float) -> None:
        self._style = Style(max(13 * text_scale, min(window.width() / 72, window.height() / 48)))
        self.setFixedHeight(round(min(3.1 * self._style.size, window.height() / 8)))

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.height() // 6
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.RAISED)
            painter.fillRect(0, 0, edge, self.height(), self._colour)
            box = self.rect().adjusted(2 * edge, 1, -edge, -1).toRectF()
            draw_paragraph(painter, box, self.text(), self._style)

    def _stand_by(self) -> None:
        self._grade.forget()
        self._say(WAITING, theme.LINE)

    def _judge(self, move: Move) -> None:
        if self._game.session.preferences.feedback:
            self._grade.wait_for(self._game.session.grade(move), self._show)

    def _show(self, decision: Decision) -> None:
        self._say(decision.feedback, theme.LOSS if decision.is_mistake else theme.WIN)
        self._game.speech.say(decision.feedback)

    def _say(self, text: str, colour: QColor) -> None:
        self._colour = colour
        self.setText(text)
