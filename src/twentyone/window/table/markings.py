"""What is printed beside the cards: each hand's total, the bets, the shoe and the count."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from twentyone.app.numbers import CARDS, chips, in_unit
from twentyone.app.stakes import is_broke, takes_bets
from twentyone.app.words import table as words
from twentyone.app.words.hands import Total, dealer_total, hand_name, opponent, stake, total
from twentyone.rules.view import Hand, Outcome
from twentyone.window.table.banner import RIBBONS
from twentyone.window.table.cards import ROUNDNESS
from twentyone.window.table.frame import Frame, shade
from twentyone.window.table.hand_look import Fate, fate_of
from twentyone.window.table.layout import DEALER
from twentyone.window.table.piles import PAID, ROOM_FOR_CHIPS, insurance_on_the_felt, ring
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Run, line_width


def paint_places(frame: Frame) -> None:
    """Where cards and chips may come to lie."""
    view, layout = frame.view, frame.layout
    for slot in layout.slots:
        frame.plate(slot, slot.width() * ROUNDNESS, shade(0.1), frame.outline(theme.CREAM, 0.2))
    if len(view.hands) > 1:
        pad = 4 * layout.unit
        for index in range(len(view.hands)):
            box = layout.labels[index].united(layout.hands[index]).adjusted(-pad, -pad, pad, 0)
            active = _is_active(frame, index)
            edge = frame.outline(theme.GOLD, active, weight=2)
            frame.plate(box, 2 * pad, shade(0.45 if active else 0.22), edge)
    elif takes_bets(view):
        _paint_bets(frame)


def paint_labels(frame: Frame) -> None:
    view = frame.view
    _paint_label(frame, DEALER, opponent(view), dealer_total(view), view.dealer)
    if len(view.hands) == 1:
        _paint_label(frame, 0, "You", total(view.hand), view.hand)
    else:
        for index, hand in enumerate(view.hands):
            _paint_split_label(frame, index, hand)
    if view.shoe:
        _paint_shoe(frame)


def _is_active(frame: Frame, index: int) -> bool:
    view = frame.view
    return index == view.active and not view.settled and len(view.dealer.cards) < 2


def _total(frame: Frame, total: Total, hand: Hand, ink: QColor, figure: QColor) -> list[Run]:
    small = frame.style(13, ink)
    runs = [(total.lead, small), (total.figure, frame.style(15, figure, bold=True))]
    return runs + [(" bust", small)] * hand.bust


def _paint_label(frame: Frame, index: int, name: str, total: Total, hand: Hand) -> None:
    ground, ink, figure = shade(0.5), theme.CREAM, theme.GOLD
    if hand.bust:
        ground, figure = RIBBONS[Fate.BUST].ground, theme.CREAM
    elif fate_of(frame.view, index) in (Fate.WON, Fate.BLACKJACK):
        ground, ink, figure = theme.CREAM if index == DEALER else theme.GOLD, theme.INK, theme.INK
    runs = [(name, frame.style(13, ink, bold=True))]
    if hand.cards:
        runs += [("  ", frame.style(13)), *_total(frame, total, hand, ink, figure)]
    box, pad = frame.layout.labels[index], 11 * frame.layout.text_unit
    spare = max(0, (box.width() - line_width(runs)) / 2 - pad)
    pill = box.adjusted(spare, 0, -spare, 0)
    frame.plate(pill, pill.height() / 2, ground, frame.outline(theme.CREAM, 0.14))
    frame.write(box.adjusted(pad / 2, -1, -pad / 2, 0), *runs)


def _paint_split_label(frame: Frame, index: int, hand: Hand) -> None:
    box, text = frame.layout.labels[index], frame.layout.text_unit
    if takes_bets(frame.view) and box.width() >= ROOM_FOR_CHIPS * text:
        box = box.adjusted(26 * text, 0, -24 * text, 0)
    name = f"{'▶ ' * _is_active(frame, index)}{hand_name(frame.view, index)}  "
    ink, figure = (theme.LOSS, theme.LOSS) if hand.bust else (theme.CREAM, theme.GOLD)
    runs = _total(frame, total(hand), hand, ink, figure)
    frame.write(frame.rows(box, 1, 17), (name, frame.style(11, theme.MUTED)), *runs)
    style = frame.style(11.5, theme.GOLD if hand.outcome == Outcome.WIN else theme.CREAM)
    frame.write(frame.rows(box, 19, 14), (stake(hand), style))


def _paint_bets(frame: Frame) -> None:
    view, layout, plain = frame.view, frame.layout, frame.style(13)
    is_paid = view.settled and frame.settling >= PAID
    if is_paid and is_broke(view):
        bet = ""
    elif is_paid:
        bet = f"Next bet {frame.display.next_bet}"
    else:
        bet = f"Bet {view.hand.bet or frame.display.next_bet}"
    _paint_spot(frame, layout.bet_spot, (bet, plain))
    if view.net and view.net > 0:
        won = f"Won {chips(view.net)}", frame.style(13, theme.GOLD, bold=True)
        _paint_spot(frame, layout.pay_spot, won)
    elif (insurance := insurance_on_the_felt(view)) and not is_paid:
        _paint_spot(frame, layout.pay_spot, (f"Insurance {chips(insurance)}", plain))


def _paint_spot(frame: Frame, spot: QRectF, caption: Run) -> None:
    frame.painter.setPen(frame.outline(theme.GOLD, 0.45, weight=1.2))
    frame.painter.setBrush(shade(0.15))
    frame.painter.drawEllipse(ring(spot, frame.layout))
    frame.write(frame.rows(spot, -22, 16), caption)


def _paint_shoe(frame: Frame) -> None:
    view, layout, small = frame.view, frame.layout, frame.style(11, theme.MUTED)
    assert view.shoe
    below = QRectF(layout.right_side)
    below.setTop(layout.deck.bottom() + layout.deck.height() / 25)
    frame.write(frame.rows(below, 3, 14), (in_unit(words.cards_left(view), CARDS), small))
    if view.shoe.shuffle_due or frame.display.just_shuffled:
        news = "Shuffle next" if view.shoe.shuffle_due else "Just shuffled"
        frame.write(frame.rows(below, 16, 14), (news, frame.style(11, theme.GOLD, bold=True)))
    if frame.display.show_count:
        _paint_count(frame, words.counts(view.shoe_to_count or view.shoe))


def _paint_count(frame: Frame, counts: dict[str, str]) -> None:
    side, small = frame.layout.left_side, frame.style(11, theme.MUTED)
    half = min(side.height() / frame.layout.text_unit / 2, 42)
    for row, (name, figure) in enumerate(counts.items()):
        if half < 26:  # too low for a figure under its name
            line = (f"{name} ", small), (figure, frame.style(11, bold=True))
            frame.write(frame.rows(side, 14 * row, 14), *line)
        else:
            large = frame.style(min(18, half / 2), bold=True)
            frame.write(frame.rows(side, half * row, 0.4 * half), (name, small))
            frame.write(frame.rows(side, half * (row + 0.4), 0.5 * half), (figure, large))
