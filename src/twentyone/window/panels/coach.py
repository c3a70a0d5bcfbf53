"""The Coach panel: the best move, and the figures behind it."""

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from twentyone.app.coach.marks import Decision
from twentyone.app.coach.opinion import Opinion, Risk
from twentyone.app.numbers import percent
from twentyone.app.words import spoken
from twentyone.app.words.moves import MOVES
from twentyone.window.panels.drawing import draw_ends, fill_rounded
from twentyone.window.panels.panel import WORKING, Figure, Panel, Words
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets import theme
from twentyone.window.widgets.latest_result import LatestResult
from twentyone.window.widgets.text import LEFT, RIGHT, draw_line

BAR_CORNER = 2
BETWEEN_HANDS = "Deal a hand, and the coach will show what each move is worth."


class MoveBars(Figure):
    """One bar for each move: to the right if it wins on average, to the left if it loses."""

    def set(self, answer: Opinion) -> None:
        self._answer = answer
        self._row_height = 3.7 if answer.chances(answer.advice.best) else 2.35
        moves = answer.advice.values
        self.present(self._row_height * len(moves), [answer.move_line(move) for move in moves])

    def draw(self, painter: QPainter) -> None:
        answer, values = self._answer, self._answer.advice.values
        reach = max(0.25, *map(abs, values.values()))
        for index, (action, value) in enumerate(values.items()):
            top, best = index * self._row_height, action == answer.advice.best
            style = self.style_of(1, theme.GOLD if best else theme.CREAM, best)
            name = MOVES[action].label + (" (best)" if best else "")
            draw_line(painter, self.row(top, 1.3), [(name, style)], LEFT)
            draw_line(painter, self.row(top, 1.3), [(answer.worth(action), style)], RIGHT)
            track = self.row(top + 1.35, 0.6)
            zero = track.center().x()
            fill_rounded(painter, track, theme.RAISED, BAR_CORNER)
            bar = QRectF(zero, track.top(), value / reach * zero, track.height())
            colour = theme.WIN if value > 0 else theme.LOSS
            fill_rounded(painter, bar.normalized(), colour, BAR_CORNER)
            painter.fillRect(QRectF(zero - 1, track.top() - 2, 2, track.height() + 4), theme.CREAM)
            if answer.chances(action):
                chances = [(answer.chances(action), self.style_of(0.95, theme.MUTED))]
                draw_line(painter, self.row(top + 2.1, 1.2), chances, LEFT)


class RiskRow(Figure):
    def set(self, risk: Risk) -> None:
        self._risk = risk
        self.present(1.3, str(risk))

    def draw(self, painter: QPainter) -> None:
        name = self._risk.short_name, self.style_of(1, theme.MUTED, bold=True)
        draw_ends(painter, self.row(0, 1.3), name, (self._risk.chance, self.style_of(1)))


class Endings(Figure):
    def set(self, answer: Opinion) -> None:
        self._endings = answer.endings
        self.present(6, answer.endings_in_words)

    def draw(self, painter: QPainter) -> None:
        width, letter = self.width() / len(self._endings), self.letter
        tallest, floor = max(end.chance for end in self._endings), 4.7 * letter
        for index, (end, chance, is_bust) in enumerate(self._endings):
            top = floor - max(1, 3.4 * letter * chance / tallest)
            column = QRectF(index * width, top, width, floor - top)
            colour = theme.GOLD if is_bust else theme.DIM
            bar = column.adjusted(width * 0.14, 0, -width * 0.14, 0)
            fill_rounded(painter, bar, colour, BAR_CORNER)
            above = QRectF(column.left(), top - 1.2 * letter, width, 1.1 * letter)
            draw_line(painter, above, [(percent(chance), self.style_of(0.85))])
            below = QRectF(column.left(), floor + 0.1 * letter, width, 1.2 * letter)
            draw_line(painter, below, [(end, self.style_of(0.9, theme.MUTED, bold=True))])


class Aside(Words):
    """Set in from a bar at the margin, so that it isn't taken for part of the advice."""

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
    title = "Coach"

    def __init__(self, game: Presenter) -> None:
        super().__init__(game)
        self._marking = LatestResult(self, game.may_have_notices.emit)
        self.note = self.add(Aside(theme.LOSS))
        """What the last move cost, if it was a mistake."""
        self.hint = self.add(Words())
        self.rule = self.add(Words(theme.GOLD, bold=True))
        self.finer_point = self.add(Aside(theme.MUTED))
        self._values_heading = self.add(Words(theme.MUTED, bold=True))
        self.bars = self.add(MoveBars())
        self.risk = self.add(RiskRow())
        self._endings_heading = self.add(Words(theme.MUTED, bold=True))
        self._endings = self.add(Endings())
        self.last_finer_point = self.add(Aside(theme.MUTED))

    def stand_by(self) -> None:
        super().stand_by()
        self._marking.forget()
        for words in self.findChildren(Words):
            words.say("")
        for figure in self.findChildren(Figure):
            figure.hide()

    def refresh(self) -> None:
        self.stand_by()
        view, moves = self.session.view, self.session.moves
        self.hint.say(WORKING if view.actions else BETWEEN_HANDS)
        if moves:
            self._marking.wait_for(self.session.mark_move(moves[-1]), self._show_mark)
        if view.actions:
            self.answer.wait_for(self.session.hint(), self._show)

    def _show_mark(self, decision: Decision) -> None:
        (self.note if decision.is_mistake else self.last_finer_point).say(decision.note)
        if decision.note and not self.session.preferences.feedback:  # which says it already
            self.game.speech.say(decision.note)
        # The hand is over, but its cards still lie on the table: keep its odds beside them.
        if self.session.view.settled and decision.view.rules == self.session.rules:
            looking_back = f"Looking back at your last move, with {decision.situation}:"
            self._show_figures(Opinion(decision.view, decision.advice), looking_back)

    def _show(self, answer: Opinion) -> None:
        self._show_figures(answer, spoken([answer.reason, answer.caveat]))
        self.rule.say(answer.rule)
        self.finer_point.say(answer.finer_point)
        self.game.speech.say(f"Coach: {answer.hint}")

    def _show_figures(self, answer: Opinion, lead: str) -> None:
        self.hint.say(lead)
        self._values_heading.say(answer.values_heading)
        self.bars.set(answer)
        self.risk.set(answer.risk)
        if answer.endings:
            self._endings_heading.say(answer.endings_heading)
            self._endings.set(answer)
