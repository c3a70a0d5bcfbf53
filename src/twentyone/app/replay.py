"""Replays what happened between two Views, one card at a time.

A table jumps straight to the next decision. The window animates these steps, and the terminal
and the screen reader tell them.
"""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from twentyone.rules.cards import Card
from twentyone.rules.decks import SHOE_SLOT
from twentyone.rules.view import Hand, View


class Event(Enum):
    """One thing that happens at the table, such as a card being dealt."""

    CLEAR = auto()
    SHUFFLE = auto()
    DEAL = auto()
    """One of the opening cards."""
    SPLIT = auto()
    DRAW = auto()
    TURN = auto()
    DEALER_DRAW = auto()
    DONE = auto()


class Step(NamedTuple):
    event: Event
    view: View
    """The table just after the event. Only the last step has moves, results or a new score."""


def dealer_cards(view: View) -> list[Card | None]:
    """The dealer's cards as they lie on the table. None stands for one that is face down."""
    return [*view.dealer.cards, *[None] * view.face_down]


def steps(before: View, after: View) -> list[Step]:
    """Each step from one View to the next. The last is always DONE."""
    on_the_way = [Step(event, _with_shoe(view, after)) for event, view in _replay(before, after)]
    return [*on_the_way, Step(Event.DONE, after)]


def _with_shoe(view: View, after: View) -> View:
    """Adds a shoe that still holds the cards to come, so the count can't reveal them."""
    if after.shoe is None:
        return view
    to_come = _shown(after) - _shown(view)
    unseen = tuple(count + to_come[slot] for slot, count in enumerate(after.shoe.unseen))
    return view._replace(shoe=after.shoe._replace(unseen=unseen, shuffle_due=False))


def _shown(view: View) -> Counter[int]:
    hands = (*view.hands, view.dealer)
    return Counter(SHOE_SLOT[card.rank] for hand in hands for card in hand.cards)


def _replay(before: View, after: View) -> Iterator[Step]:
    rules = after.rules
    new_round = after.round != before.round
    now = before._replace(actions=(), net=None, insurance=after.insurance)
    if new_round or not after.hand.cards:
        now = now._replace(rules=rules, round=after.round, bet=after.bet, active=0)
        now = now._replace(hands=(Hand(bet=after.bet),), dealer=Hand(), face_down=False)
        yield Step(Event.CLEAR, now)
    if before.shoe and after.shoe and before.shoe.shuffles != after.shoe.shuffles:
        yield Step(Event.SHUFFLE, now)
    if new_round:
        opening = _opening(now, after)
        yield from (Step(Event.DEAL, view) for view in opening)
        now = opening[-1]
    if len(after.hands) > len(now.hands):
        pair = tuple(rules.hand((card,), now.bet) for card in now.hand.cards)
        now = _with_hands(now, now.active, *pair)
        yield Step(Event.SPLIT, now)
    for index, hand in enumerate(after.hands):
        for count in range(len(now.hands[index].cards), len(hand.cards)):
            now = _with_hands(now, index, rules.hand(hand.cards[: count + 1], hand.bet))
            yield Step(Event.DRAW, now)
    for count in range(len(now.dealer.cards), len(after.dealer.cards)):
        event = Event.TURN if now.face_down else Event.DEALER_DRAW
        now = now._replace(dealer=rules.hand(after.dealer.cards[: count + 1]), face_down=False)
        yield Step(event, now)


def _opening(empty: View, after: View) -> list[View]:
    total, cards = after.rules.hand, after.hand.cards
    first = _with_hands(empty, 0, total(cards[:1], after.bet))
    face_up = first._replace(dealer=total(after.dealer.cards[:1]))
    second = _with_hands(face_up, 0, total(cards[:2], after.bet))
    hole = [second._replace(face_down=True)] if after.rules.hole_card else []
    return [first, face_up, second, *hole]


def _with_hands(view: View, index: int, *hands: Hand) -> View:
    """The View with the hand at `index` replaced, and active."""
    return view._replace(hands=view.hands[:index] + hands + view.hands[index + 1 :], active=index)
