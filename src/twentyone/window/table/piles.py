"""Where the chips are: at rest, on their way to a bet, and as a round is paid."""

from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from twentyone.app.screen.hand_look import DEALER
from twentyone.app.screen.labels import shows_insurance
from twentyone.app.stakes import takes_bets
from twentyone.rules.view import Outcome, View
from twentyone.window.table.layout import Layout
from twentyone.window.table.motion import eased

PAID = 0.7
"""How far into the settling the stakes have gone and the winnings have come."""
ROOM_FOR_CHIPS = 130
"""The width of a split hand's label, in text units, that has room for chips beside its words."""


class PileKind(Enum):
    BET = auto()
    DOUBLE = auto()
    INSURANCE = auto()
    WINNINGS = auto()


class Pile(NamedTuple):
    """One stack of chips to paint."""

    amount: Decimal | int
    base: QPointF
    radius: float
    opacity: float = 1


Piles = dict[tuple[int, PileKind], Pile]
"""By hand and kind."""


def ring(spot: QRectF, layout: Layout) -> QRectF:
    """The oval on the felt that chips stand in, above its caption."""
    room = spot.height() - 22 * layout.text_unit
    width = min(spot.width() * 0.96, 84 * layout.unit, room * 1.1)
    return QRectF(
        spot.center().x() - width / 2, spot.top() + room - width * 0.7, width, width * 0.6
    )


def at_rest(view: View, next_bet: int, layout: Layout) -> Piles:
    if not takes_bets(view):
        return {}
    if view.hand.bet and not view.settled:
        return _stakes(view, layout)
    if len(view.hands) == 1:
        return {(0, PileKind.BET): _in_ring(next_bet, layout.bet_spot, layout)} | _winnings(
            view, layout
        )
    stakes = _stakes(view, layout).items()
    kept = {key: pile for key, pile in stakes if not _is_lost(view, *key)}
    return kept | _winnings(view, layout)


def in_motion(before: Piles, after: Piles, layout: Layout, time: float) -> list[Pile]:
    """The chips partway through a step. New ones slide up from the player's edge."""
    share, piles = eased(time), []
    for key, pile in (before | after).items():
        home = pile._replace(base=QPointF(pile.base.x(), layout.whole.bottom()), opacity=0)
        piles.append(_between(before.get(key, home), after.get(key, home), share))
    return piles


def settling(view: View, next_bet: int, layout: Layout, time: float) -> list[Pile]:
    """The chips just after a result. Losses slide to the dealer, and winnings come back."""
    stakes, resting = _stakes(view, layout), at_rest(view, next_bet, layout)
    if time >= PAID or not takes_bets(view):
        fresh = eased(time, PAID)
        return [
            pile._replace(opacity=fresh) if _is_lost(view, *key) else pile
            for key, pile in resting.items()
        ]
    share, dealer = time / PAID, layout.labels[DEALER].center()
    piles = []
    for key, pile in stakes.items():
        gone = pile._replace(base=dealer, opacity=0)
        piles.append(_between(pile, gone, share**2.5) if _is_lost(view, *key) else pile)
    for pile in _winnings(view, layout).values():
        piles.append(_between(pile._replace(base=dealer, opacity=0), pile, eased(share, 0.1)))
    return piles


def _is_lost(view: View, hand: int, kind: PileKind) -> bool:
    if kind is PileKind.INSURANCE:
        return not view.dealer.blackjack
    return kind is not PileKind.WINNINGS and view.hands[hand].outcome is Outcome.LOSE


def _stakes(view: View, layout: Layout) -> Piles:
    piles: Piles = {}
    for index, hand in enumerate(view.hands):
        if len(view.hands) == 1:
            pile = _in_ring(view.bet or 0, layout.bet_spot, layout)
        elif not (pile := _by_label(view.bet or 0, index, -1, layout)).amount:
            continue
        if hand.bet != view.bet:
            apart = QPointF(0.92, 0.25) if len(view.hands) == 1 else QPointF(0.3, 0.5)
            apart *= pile.radius
            piles[index, PileKind.BET] = pile._replace(base=pile.base - apart)
            piles[index, PileKind.DOUBLE] = pile._replace(base=pile.base + apart)
        else:
            piles[index, PileKind.BET] = pile
    if view.insurance and shows_insurance(view) and len(view.hands) == 1:
        piles[0, PileKind.INSURANCE] = _in_ring(view.insurance, layout.pay_spot, layout)
    return piles


def _winnings(view: View, layout: Layout) -> Piles:
    if len(view.hands) == 1:
        won = max(view.net or 0, 0)
        return {(0, PileKind.WINNINGS): _in_ring(won, layout.pay_spot, layout)} if won else {}
    return {
        (index, PileKind.WINNINGS): _by_label(hand.net, index, 1, layout)
        for index, hand in enumerate(view.hands)
        if hand.net and hand.net > 0
    }


def _in_ring(amount: Decimal | int, spot: QRectF, layout: Layout) -> Pile:
    oval = ring(spot, layout)
    return Pile(amount, oval.center() + QPointF(0, oval.height() * 0.06), oval.width() * 0.26)


def _by_label(amount: Decimal | int, hand: int, side: int, layout: Layout) -> Pile:
    label, text = layout.labels[hand], layout.text_unit
    base = label.center() + QPointF(side * (label.width() / 2 - 12 * text), 5 * text)
    return Pile(amount if label.width() >= ROOM_FOR_CHIPS * text else 0, base, 10 * text)


def _between(start: Pile, end: Pile, share: float) -> Pile:
    base = start.base + (end.base - start.base) * share
    opacity = start.opacity + (end.opacity - start.opacity) * share
    return end._replace(base=base, opacity=min(1, 2.5 * opacity))
