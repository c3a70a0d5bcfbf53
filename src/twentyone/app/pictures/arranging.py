"""Changes that a person makes to a deck by hand."""

from enum import Enum, auto
from pathlib import PurePosixPath as Name

from twentyone.app.pictures.scan_result import Deck
from twentyone.rules.cards import RANKS, Card, Suit


class Reach(Enum):
    """How many cards one change moves."""

    CARD = auto()
    RANK = auto()
    SUIT = auto()


def moving_with(card: Card | None, reach: Reach) -> list[Card | None]:
    if card is None or reach is Reach.CARD:
        return [card]
    if reach is Reach.RANK:
        return [Card(card.rank, suit) for suit in Suit]
    return [Card(rank, card.suit) for rank in RANKS]


def swapped(deck: Deck, one: Card | None, other: Card | None, reach: Reach) -> Deck:
    """The deck with two cards' pictures swapped, or two whole ranks' or suits'."""
    ones, others = moving_with(one, reach), moving_with(other, reach)
    if ones == others or len(ones) != len(others):  # the same rank or suit, or one is the back
        ones, others = [one], [other]
    partners = dict(zip(ones + others, others + ones, strict=True))
    return {partners.get(card, card): path for card, path in deck.items()}


def with_picture(
    deck: Deck, card: Card | None, picture: Name | None, reach: Reach, pictures: list[Name]
) -> Deck:
    """The deck with `picture` on `card`. None is the built-in face. A picture in use is swapped.

    A spare picture goes to all of a rank. For a suit, its neighbours in `pictures` come with it.
    """
    cards = moving_with(card, reach)
    if picture is None:
        return {each: path for each, path in deck.items() if each not in cards}
    if deck.get(card) == picture:
        return deck
    owners = [each for each, path in deck.items() if path == picture]
    if owners:
        # Where a picture serves four suits, the one in this card's own suit is meant.
        owner = max(owners, key=lambda each: bool(each and card and each.suit is card.suit))
        return swapped(deck, card, owner, reach)
    if card is None or reach is not Reach.SUIT:
        return deck | dict.fromkeys(cards, picture)
    ace = pictures.index(picture) - cards.index(card)
    suit = {each: pictures[n] for n, each in enumerate(cards, ace) if 0 <= n < len(pictures)}
    return {each: path for each, path in deck.items() if path not in suit.values()} | suit
