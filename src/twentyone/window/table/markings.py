"""Everything on the table but the cards: the score, the totals, the rules and the result."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from twentyone.app.numbers import CARDS, chips, in_unit
from twentyone.app.stakes import balance, takes_bets
from twentyone.app.tables import spec_of
from twentyone.app.words import table as words
from twentyone.app.words.hands import Total, dealer_total, hand_name, opponent, stake, total
from twentyone.rules.view import Hand, Outcome
from twentyone.window import theme
from twentyone.window.chip_art import paint_stack
from twentyone.window.table.cards import ROUNDNESS
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.layout import DEALER, Layout
from twentyone.window.text import LEFT, RIGHT, Run, Style, draw_line, draw_paragraph, line_width

SHADE = QColor(2, 20, 14)
OUTCOME_COLOURS = {Outcome.WIN: theme.GOLD, Outcome.DRAW: theme.CREAM, Outcome.LOSE: theme.CREAM}


class Markings:
    def __init__(self, painter: QPainter, display: TableDisplay, layout: Layout) -> None:
        self._painter, self._view, self._layout = painter, display.view, layout
        self._display = display
        self._unit = layout.unit

    def paint(self) -> None:
        view = self._view
        self._header()
        self._middle()
        for slot in self._layout.slots:
            self._box(slot, slot.width() * ROUNDNESS, 0.1, theme.faded(theme.CREAM, 0.2))
        self._label(DEALER, opponent(view), dealer_total(view), view.dealer)
        if len(view.hands) == 1:
            self._label(0, "You", total(view.hand), view.hand)
            self._bet()
        else:
            for index, hand in enumerate(view.hands):
                self._split_label(index, hand)
        self._shoe()

    def _style(self, size: float, colour: QColor = theme.CREAM, **looks: bool) -> Style:
        return Style(size * self._unit, colour, **looks)

    def _rows(self, box: QRectF, top: float, height: float) -> QRectF:
        return QRectF(box.left(), box.top() + top * self._unit, box.width(), height * self._unit)

    def _box(
        self, box: QRectF, corner: float, shade: float, edge: QColor, weight: float = 1
    ) -> None:
        self._painter.setPen(QPen(edge, max(1, weight * self._unit * 0.8)))
        self._painter.setBrush(theme.faded(SHADE, shade))
        self._painter.drawRoundedRect(box, corner, corner)

    def _header(self) -> None:
        view, header = self._view, self._layout.header
        left = header.adjusted(0, 0, -header.width() / 2, 0)
        right = left.translated(left.width(), 0)
        name, figure = self._style(14), self._style(20, theme.GOLD, bold=True)
        points = f"{view.score.player} : {view.score.computer}"
        score = [("You  ", name), (points, figure), (f"  {opponent(view)}", name)]
        draw_line(self._painter, self._rows(left, 6, 24), score, LEFT)
        small = self._style(11, theme.MUTED)
        draw_line(self._painter, self._rows(left, 30, 14), [(words.tally(view), small)], LEFT)
        last = self._display.last_outcome
        last_hand = words.LAST_HAND[last] if last else ""
        if not takes_bets(view):
            draw_line(self._painter, self._rows(right, 8, 24), [(last_hand, name)], RIGHT)
        else:
            stack = [("Your chips  ", name), (chips(balance(view)), figure)]
            draw_line(self._painter, self._rows(right, 6, 24), stack, RIGHT)
            draw_line(self._painter, self._rows(right, 30, 14), [(last_hand, small)], RIGHT)

    def _middle(self) -> None:
        view, display, box = self._view, self._display, self._layout.message
        headline = words.message(view)
        self._ribbon(self._rows(box, 4, 56), 0.55 if headline or display.remark else 0)
        if display.remark:
            draw_paragraph(self._painter, self._rows(box, 6, 52), display.remark, self._style(13))
        elif headline:
            colour = OUTCOME_COLOURS[view.outcome] if view.outcome else theme.CREAM
            large = self._style(28, colour, bold=True, display=True)
            draw_line(self._painter, self._rows(box, 7, 31), [(headline[0], large)])
            draw_line(self._painter, self._rows(box, 39, 17), [(headline[1], self._style(12.5))])
        else:
            rule, details = map(" · ".join, spec_of(display.rules).felt(display.rules))
            printed = self._style(16, theme.GOLD.lighter(115), display=True)
            draw_line(self._painter, self._rows(box, 13, 22), [(rule, printed)])
            small = self._style(11.5, theme.MUTED)
            draw_line(self._painter, self._rows(box, 37, 16), [(details, small)])

    def _ribbon(self, box: QRectF, shade: float) -> None:
        """Two gold lines that fade towards the ends, with a shadow between them."""
        line = max(1, round(self._unit * 0.7))
        top = QRectF(box.left(), round(box.top()), box.width(), line)
        edges = theme.faded(theme.GOLD, 0.6)
        for area, colour in (
            (box, theme.faded(SHADE, shade)),
            (top, edges),
            (top.translated(0, round(box.height())), edges),
        ):
            fade = QLinearGradient(box.topLeft(), box.topRight())
            for stop, strength in ((0, 0), (0.25, 1), (0.75, 1), (1, 0)):
                fade.setColorAt(stop, theme.faded(colour, colour.alphaF() * strength))
            self._painter.fillRect(area, fade)

    def _total(self, total: Total, hand: Hand, size: float) -> list[Run]:
        figure = self._style(size, theme.LOSS if hand.bust else theme.GOLD, bold=True)
        runs = [(total.lead, self._style(size - 2)), (total.figure, figure)]
        return runs + [(" bust", self._style(size - 2, theme.LOSS))] * hand.bust

    def _label(self, index: int, name: str, total: Total, hand: Hand) -> None:
        runs = [(name, self._style(13, bold=True))]
        if hand.cards:
            runs += [("   ", self._style(13)), *self._total(total, hand, 15)]
        box = self._layout.labels[index]
        spare = (box.width() - line_width(runs)) / 2 - 13 * self._unit
        pill = box.adjusted(spare, 0, -spare, 0)
        self._box(pill, pill.height() / 2, 0.5, theme.faded(theme.CREAM, 0.12))
        draw_line(self._painter, box.translated(0, -0.5 * self._unit), runs)

    def _split_label(self, index: int, hand: Hand) -> None:
        view, box, pad = self._view, self._layout.labels[index], 4 * self._unit
        active = index == view.active and view.face_down
        frame = box.united(self._layout.hands[index]).adjusted(-pad, -pad, pad, 0)
        if active:
            self._box(frame, 2 * pad, 0.45, theme.GOLD, weight=2)
        else:
            self._box(frame, 2 * pad, 0.22, QColor(Qt.GlobalColor.transparent))
        name = f"{'▶ ' * active}{hand_name(view, index)}  "
        runs = [(name, self._style(11, theme.MUTED)), *self._total(total(hand), hand, 15)]
        draw_line(self._painter, self._rows(box, 1, 17), runs)
        style = self._style(11.5, theme.GOLD if hand.outcome == Outcome.WIN else theme.CREAM)
        draw_line(self._painter, self._rows(box, 18, 14), [(stake(hand), style)])

    def _bet(self) -> None:
        view, spot, unit = self._view, self._layout.bet_spot, self._unit
        if not takes_bets(view):
            return
        in_play = view.hand.bet is not None and not view.settled
        amount = (view.hand.bet or 0) if in_play else self._display.next_bet
        centre = QPointF(spot.center().x(), spot.top() + 52 * unit)
        self._painter.setPen(QPen(theme.faded(theme.GOLD, 0.45), unit))
        self._painter.setBrush(theme.faded(SHADE, 0.15))
        self._painter.drawEllipse(centre, 31 * unit, 21 * unit)
        paint_stack(self._painter, centre + QPointF(0, unit), 21 * unit, amount)
        caption = [(f"Next bet {amount}" if view.settled else f"Bet {amount}", self._style(13))]
        draw_line(self._painter, self._rows(spot, 78, 16), caption)
        if view.insurance and in_play:
            insured = [(f"Insurance {chips(view.insurance)}", self._style(11, theme.MUTED))]
            draw_line(self._painter, self._rows(spot, 95, 14), insured)

    def _shoe(self) -> None:
        shoe, small = self._view.shoe, self._style(11, theme.MUTED)
        if shoe is None:
            return
        side = self._layout.right_side
        left = in_unit(words.cards_left(self._view), CARDS)
        draw_line(self._painter, self._rows(side, 88, 14), [(left, small)])
        if shoe.shuffle_due or self._display.just_shuffled:
            news = "Shuffle next" if shoe.shuffle_due else "Just shuffled"
            bright = self._style(11, theme.GOLD, bold=True)
            draw_line(self._painter, self._rows(side, 102, 14), [(news, bright)])
        if self._display.show_count:
            side = self._layout.left_side
            for row, (name, figure) in enumerate(words.counts(shoe).items()):
                draw_line(self._painter, self._rows(side, 12 + 44 * row, 14), [(name, small)])
                large = [(figure, self._style(18, bold=True))]
                draw_line(self._painter, self._rows(side, 27 + 44 * row, 22), large)
