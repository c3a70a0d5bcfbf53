"""The counting drills on the felt: the cards that go by, the discard tray, and the count given."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from twentyone.app.keeping_count import Tray
from twentyone.app.numbers import signed_chips
from twentyone.app.practice.counting import ABOUT_THE_TRAY, CountQuestion, nudge
from twentyone.app.practice.view import Phase
from twentyone.rules.cards import Card
from twentyone.rules.view import hi_lo
from twentyone.window.controls.fields import CountField
from twentyone.window.panels.panel import fill_rounded
from twentyone.window.practice.board import FeltBoard
from twentyone.window.practice.presenter import PracticePresenter
from twentyone.window.system.speech import Speech
from twentyone.window.table.cards import CardPainter
from twentyone.window.table.layout import SHAPE
from twentyone.window.table.motion import Sprite
from twentyone.window.table.tray import paint_tray
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import LEFT, RIGHT, draw_line, draw_paragraph


class CountBoard(FeltBoard):
    def __init__(self, practice: PracticePresenter, cards: CardPainter, speech: Speech) -> None:
        super().__init__()
        self._practice, self._cards = practice, cards
        self.field = CountField(self, speech)

    def nudge(self, step: int) -> None:
        if isinstance(question := self._practice.view.question, CountQuestion):
            self.field.setText(nudge(self.field.text(), step, question))
            self.field.is_fresh = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        box = self.row(316, 48)
        spare = box.width() / 2 - 55 * self.unit
        self.field.setGeometry(box.adjusted(spare, 0, -spare, 0).toRect())

    def draw(self, painter: QPainter) -> None:
        view = self._practice.view
        question, phase, feedback = view.question, view.phase, view.feedback
        if not isinstance(question, CountQuestion):
            return
        header = self.row(0, 30)
        header.moveTop(4 * self.unit)
        half = header.width() / 2
        title, so_far = self.style_of(14, bold=True), self.style_of(14, theme.MUTED)
        draw_line(painter, header.adjusted(0, 0, -half, 0), [(question.title, title)], LEFT)
        draw_line(painter, header.adjusted(half, 0, 0, 0), [(view.score, so_far)], RIGHT)
        lead = self.style_of(19, theme.GOLD, display=True)
        draw_paragraph(painter, self.row(38, 48), question.beside_a_picture, lead)
        if not question.cards:
            self._tray(painter, question.tray)
        elif phase is Phase.ANSWERED and not view.plan.times_a_deck:
            self._working(painter, question)
        else:
            self._passing(painter, question)
        if feedback:
            colour = theme.WIN if feedback.right else theme.LOSS
            large = self.style_of(28, colour, bold=True, display=True)
            draw_line(painter, self.row(304, 34), [(feedback.headline, large)])
            detail = [(feedback.detail, self.style_of(14))]
            draw_line(painter, self.row(340, 26), detail)
        elif phase is Phase.ASKING:
            draw_line(painter, self.row(280, 28), [(question.prompt, self.style_of(16))])

    def _card(self, painter: QPainter, card: Card | None, centre: QPointF, height: float) -> None:
        box = QRectF(0, 0, height * SHAPE, height)
        box.moveCenter(centre)
        self._cards.paint(painter, Sprite(card, box, box.width()), self.look)

    def _passing(self, painter: QPainter, question: CountQuestion) -> None:
        """Each card is turned down as the next comes, and lies a little further along."""
        view, row, cards = self._practice.view, self.row(104, 156), question.cards
        if view.phase is Phase.READY:
            self._card(painter, None, row.center(), row.height())
            return
        at_a_time = view.plan.dealing.at_a_time
        gone = view.passed - at_a_time if view.face_up else len(cards)
        step = min(14, 200 / len(cards)) * self.unit
        pair_gap = (at_a_time - 1) * 0.55 * SHAPE * row.height()
        left = row.center() - QPointF((len(cards) - 1) / 2 * step + pair_gap / 2, 0)
        for index, card in enumerate([*[None] * gone, *view.face_up]):
            shift = index * step + (pair_gap if index > gone else 0)
            self._card(painter, card, left + QPointF(shift, 0), row.height())

    def _working(self, painter: QPainter, question: CountQuestion) -> None:
        """All the cards again, each tagged with its worth, over the count that it made."""
        across = math.ceil(len(question.cards) / 2)
        width = min(self.row(0, 0).width() / across, 92 * self.unit * self.look.text_scale)
        for index, (card, count) in enumerate(zip(question.cards, question.counts, strict=True)):
            line, place = divmod(index, across)
            row, tag = self.row(88 + 108 * line, 82), self.row(172 + 108 * line, 20)
            x = row.center().x() + (place - (across - 1) / 2) * width
            self._card(painter, card, QPointF(x, row.center().y()), row.height())
            badge = QRectF(0, 0, 30 * self.unit, 19 * self.unit)
            badge.moveCenter(QPointF(x, row.center().y()))
            fill_rounded(painter, badge, theme.GOLD, badge.height() / 2)
            worth = signed_chips(hi_lo(card.value)), self.style_of(13, theme.INK, bold=True)
            draw_line(painter, badge, [worth])
            made = signed_chips(count), self.style_of(15, bold=True)
            draw_line(painter, QRectF(x - width / 2, tag.top(), width, tag.height()), [made])

    def _tray(self, painter: QPainter, tray: Tray) -> None:
        row, unit = self.row(84, 186), self.unit
        box = QRectF(row.center().x() - 110 * unit, row.top(), 62 * unit, row.height())
        paint_tray(painter, box, tray)
        beside = QRectF(box.right() + 20 * unit, row.top(), 190 * unit, row.height())
        draw_paragraph(painter, beside, ABOUT_THE_TRAY, self.style_of(14, theme.MUTED))
