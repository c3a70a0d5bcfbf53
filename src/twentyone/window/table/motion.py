"""Where each card is, partway from one View to the next."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from twentyone.app.replay import Event, Step, dealer_cards
from twentyone.app.screen.hand_look import DEALER, HandLook, hand_look
from twentyone.rules.cards import Card
from twentyone.rules.view import View
from twentyone.window.table.layout import CardPlace, Layout
from twentyone.window.widgets import theme

ASKEW = (-4.5, 3.5, -3, 5)
"""How the cards of a bust hand lie, in degrees."""


class Sprite(NamedTuple):
    """One card to paint: where it is, and how it looks at this moment."""

    card: Card | None
    """None shows the back."""
    box: QRectF
    resting_width: float
    """The size to draw the picture at, so that a moving card needs no new one for each frame."""
    opacity: float = 1
    tilt: float = 0
    """In degrees."""
    shade: float = 0
    glow: QColor | None = None


def cards_of(view: View) -> dict[CardPlace, Card | None]:
    return {(DEALER, position): card for position, card in enumerate(dealer_cards(view))} | {
        (index, position): card
        for index, hand in enumerate(view.hands)
        for position, card in enumerate(hand.cards)
    }


def deck(layout: Layout, offered: bool) -> list[Sprite]:
    """The deck's cards. If it is `offered`, the top one sticks out, ready to be taken."""
    depth = layout.deck.height() / 50
    depths = (2, 1, 0, -2) if offered else (2, 1, 0)
    boxes = (layout.deck.translated(card * depth, max(card, -1) * depth) for card in depths)
    return [Sprite(None, box, box.width()) for box in boxes]


def at_rest(view: View, layout: Layout) -> list[Sprite]:
    return settling(view, layout, layout, 1)


def settling(view: View, old: Layout, new: Layout, time: float) -> list[Sprite]:
    """The cards just after a result. The winner's hand rises, and the loser's dims."""
    sprites, share = [], eased(time, 0, 0.45)
    for (hand, position), card in cards_of(view).items():
        end = new.cards[hand, position]
        sprite = Sprite(card, _between(old.cards[hand, position], end, share), end.width())
        look = hand_look(view, hand)
        if look in (HandLook.WON, HandLook.BLACKJACK):
            rise = new.unit * (2 if hand == DEALER else -2)  # towards the result
            glow = theme.faded(theme.CREAM if hand == DEALER else theme.GOLD, share)
            sprite = sprite._replace(box=sprite.box.translated(0, rise * share), glow=glow)
        elif look in (HandLook.LOST, HandLook.BUST):
            tilt = ASKEW[position % len(ASKEW)] if look is HandLook.BUST else 0
            sprite = sprite._replace(shade=share, tilt=tilt * share)
        sprites.append(sprite)
    return sprites


def eased(time: float, start: float = 0, end: float = 1) -> float:
    """From 0 to 1 between two times, slowing towards the end."""
    return 1 - (1 - min(1, max(0, (time - start) / (end - start)))) ** 3


def in_motion(before: View, step: Step, old: Layout, new: Layout, time: float) -> list[Sprite]:
    """The cards partway through a step. `time` runs from 0 to 1."""
    if step.event is Event.CLEAR:
        away = -60 * old.unit * time**2
        return [
            sprite._replace(box=sprite.box.translated(away, 0), opacity=1 - time, glow=None)
            for sprite in at_rest(before, old)
        ]
    lying, flying = [], []
    were = cards_of(before)
    for place, card in cards_of(step.view).items():
        origin = _before_split(place, before.active) if step.event is Event.SPLIT else place
        end = new.cards[place]
        sprite = Sprite(
            card, _between(old.cards.get(origin, new.deck), end, eased(time)), end.width()
        )
        if origin not in were:
            flying.append(_turning(sprite, min(1, time * 1.3)) if card else sprite)
        else:
            lying.append(sprite if were[origin] == card else _turning(sprite, time))
    riffle = _riffle(new.deck, time) if step.event is Event.SHUFFLE else []
    return lying + flying + riffle


def _before_split(place: CardPlace, split_hand: int) -> CardPlace:
    hand, position = place
    if hand <= split_hand:
        return place
    return (split_hand, 1) if hand == split_hand + 1 else (hand - 1, position)


def _between(start: QRectF, end: QRectF, share: float) -> QRectF:
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * share,
        start.size() + (end.size() - start.size()) * share,
    )


def _turning(sprite: Sprite, time: float) -> Sprite:
    """A card that is turning over: its back narrows to an edge, and then its face widens."""
    inset = sprite.box.width() * (1 - abs(math.cos(math.pi * time))) / 2
    lift = sprite.box.height() * 0.04 * math.sin(math.pi * time)
    box = sprite.box.adjusted(inset, -lift, -inset, lift)
    return sprite._replace(card=sprite.card if time > 0.5 else None, box=box)


def _riffle(deck: QRectF, time: float) -> list[Sprite]:
    spread = abs(math.sin(2 * math.pi * time)) * deck.width()
    offsets = [(-1) ** n * spread * (0.4 - 0.04 * n) - spread * 0.15 for n in range(8)]
    return [Sprite(None, deck.translated(x, -abs(x) * 0.15), deck.width()) for x in offsets]
