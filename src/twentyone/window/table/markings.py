"""What is printed beside the cards: each hand's total, the bets, the shoe and the count."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from twentyone.app.keeping_count import DISCARDS
from twentyone.app.screen.hand_look import DEALER, HandLook
from twentyone.app.screen.labels import BUST, BetLabels, HandLabel, ShoeLabels, bet_labels
from twentyone.app.stakes import takes_bets
from twentyone.window.table.banner import RIBBONS
from twentyone.window.table.cards import ROUNDNESS
from twentyone.window.table.frame import Frame, shade
from twentyone.window.table.piles import PAID, ROOM_FOR_CHIPS, ring
from twentyone.window.table.tray import paint_tray
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import TextRun, line_width

TRAY_WIDTH = 0.2
"""As a share of the room that it and the count have."""


def paint_places(frame: Frame) -> None:
    """Paints the empty places for cards and chips."""
    view, layout = frame.view, frame.layout
    for slot in layout.slots:
        frame.plate(slot, slot.width() * ROUNDNESS, shade(0.1), frame.outline(theme.CREAM, 0.2))
    if len(view.hands) > 1:
        pad = 4 * layout.unit
        for index, hand in enumerate(frame.screen.hands):
            box = layout.labels[index].united(layout.hands[index]).adjusted(-pad, -pad, pad, 0)
            active = hand.is_in_play
            edge = frame.outline(theme.GOLD, active, weight=2)
            frame.plate(box, 2 * pad, shade(0.45 if active else 0.22), edge)
    elif frame.screen.bet:
        _paint_bets(frame, frame.screen.bet)


def paint_labels(frame: Frame) -> None:
    screen = frame.screen
    _paint_label(frame, DEALER, screen.dealer)
    paint_yours = _paint_label if len(screen.hands) == 1 else _paint_split_label
    for index, hand in enumerate(screen.hands):
        paint_yours(frame, index, hand)
    if screen.shoe:
        _paint_shoe(frame, screen.shoe)


def _total(frame: Frame, hand: HandLabel, ink: QColor, figure: QColor) -> list[TextRun]:
    if not hand.total:
        return []
    small = frame.style(13, ink)
    runs = [(hand.total.lead, small), (hand.total.figure, frame.style(15, figure, bold=True))]
    return [*runs, (f" {BUST}", small)] if hand.is_bust else runs


def _paint_label(frame: Frame, index: int, hand: HandLabel) -> None:
    ground, ink, figure = shade(0.5), theme.CREAM, theme.GOLD
    if hand.is_bust:
        ground, figure = RIBBONS[HandLook.BUST].ground, theme.CREAM
    elif hand.look in (HandLook.WON, HandLook.BLACKJACK):
        ground, ink, figure = theme.CREAM if index == DEALER else theme.GOLD, theme.INK, theme.INK
    runs = [(hand.name, frame.style(13, ink, bold=True))]
    if hand.total:
        runs += [("  ", frame.style(13)), *_total(frame, hand, ink, figure)]
    box, pad = frame.layout.labels[index], 11 * frame.layout.text_unit
    spare = max(0, (box.width() - line_width(runs)) / 2 - pad)
    pill = box.adjusted(spare, 0, -spare, 0)
    frame.plate(pill, pill.height() / 2, ground, frame.outline(theme.CREAM, 0.14))
    frame.write(box.adjusted(pad / 2, -1, -pad / 2, 0), *runs)


def _paint_split_label(frame: Frame, index: int, hand: HandLabel) -> None:
    box, text = frame.layout.labels[index], frame.layout.text_unit
    if takes_bets(frame.view) and box.width() >= ROOM_FOR_CHIPS * text:
        box = box.adjusted(26 * text, 0, -24 * text, 0)
    name = f"{'▶ ' * hand.is_in_play}{hand.name}  "
    ink, figure = (theme.LOSS, theme.LOSS) if hand.is_bust else (theme.CREAM, theme.GOLD)
    runs = _total(frame, hand, ink, figure)
    frame.write(frame.rows(box, 1, 17), (name, frame.style(11, theme.MUTED)), *runs)
    style = frame.style(11.5, theme.GOLD if hand.look is HandLook.WON else theme.CREAM)
    frame.write(frame.rows(box, 19, 14), (hand.stake, style))


def _paint_bets(frame: Frame, labels: BetLabels) -> None:
    layout, plain, won = frame.layout, frame.style(13), labels.won
    if frame.settling < PAID:  # the chips are still on their way
        labels = bet_labels(replace(frame.display, view=frame.view._replace(net=None))) or labels
    _paint_spot(frame, layout.bet_spot, (labels.bet, plain))
    if won:
        _paint_spot(frame, layout.pay_spot, (won, frame.style(13, theme.GOLD, bold=True)))
    elif labels.insurance:
        _paint_spot(frame, layout.pay_spot, (labels.insurance, plain))


def _paint_spot(frame: Frame, spot: QRectF, caption: TextRun) -> None:
    frame.painter.setPen(frame.outline(theme.GOLD, 0.45, weight=1.2))
    frame.painter.setBrush(shade(0.15))
    frame.painter.drawEllipse(ring(spot, frame.layout))
    frame.write(frame.rows(spot, -22, 16), caption)


def _paint_shoe(frame: Frame, shoe: ShoeLabels) -> None:
    layout = frame.layout
    below = QRectF(layout.right_side)
    below.setTop(layout.deck.bottom() + layout.deck.height() / 25)
    frame.write(frame.rows(below, 3, 14), (shoe.cards_left, frame.style(11, theme.MUTED)))
    frame.write(frame.rows(below, 16, 14), (shoe.news, frame.style(11, theme.GOLD, bold=True)))
    if shoe.tray:
        side = layout.left_side
        tray = QRectF(side.left(), side.top(), TRAY_WIDTH * side.width(), 0.9 * side.height())
        beside = side.adjusted(1.2 * tray.width(), 0, 0, 0)
        paint_tray(frame.painter, tray, shoe.tray)
        _paint_count(frame, beside, shoe.counts)
        if not shoe.counts:
            frame.write(frame.rows(beside, -28, 14), (DISCARDS, frame.style(11, theme.MUTED)))


def _paint_count(frame: Frame, side: QRectF, counts: tuple[tuple[str, str], ...]) -> None:
    small = frame.style(11, theme.MUTED)
    half = min(side.height() / frame.layout.text_unit / 2, 42)
    for row, (name, figure) in enumerate(counts):
        if half < 26:  # too low for a figure under its name
            line = (f"{name} ", small), (figure, frame.style(11, bold=True))
            frame.write(frame.rows(side, 14 * row, 14), *line)
        else:
            large = frame.style(min(18, half / 2), bold=True)
            frame.write(frame.rows(side, half * row, 0.4 * half), (name, small))
            frame.write(frame.rows(side, half * (row + 0.4), 0.5 * half), (figure, large))
