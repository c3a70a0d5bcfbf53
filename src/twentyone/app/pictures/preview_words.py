"""Sentences of the preview, in which a deck is put right by hand."""

from pathlib import PurePosixPath as Name

from twentyone.app.pictures import Unreadable
from twentyone.app.pictures.scan_result import Deck
from twentyone.app.pictures.wording import shown, unreadable
from twentyone.rules.cards import RANK_NAMES, Card

INVITATION = (
    "Choose a folder or a zip file of card pictures, or drop one here. "
    "You will see every card before anything changes."
)
HOW_TO_CHANGE = "Wrong card? Drag it, or click it and choose a picture."
CHOOSE_AN_ORDER = "Choose the order that puts each picture above its own name."
NOTHING_ASSUMED = "Nothing had to be assumed."
FILL_BY_HAND = "Or go on by hand: choose a card, and then its picture."


def _name(card: Card | None) -> str:
    return card.name if card else "back"


def outdated(assumed: list[str]) -> list[str]:
    """A change by hand may have undone any of these."""
    return [f"Before your changes: {first}" for first in assumed[:1]] + assumed[1:]


def title(card: Card | None) -> str:
    return _name(card).capitalize()


def picture_for(card: Card | None) -> str:
    return f"Picture for the {_name(card)}"


def card_shows(card: Card | None, picture: Name | None) -> str:
    return f"{title(card)}: {shown(picture) if picture else 'built-in'}"


def picture_serves(picture: Name, cards: list[Card | None]) -> str:
    if not cards:
        return f"{shown(picture)}, spare"
    if len(cards) > 1 and cards[0]:
        return f"{shown(picture)}, now the {RANK_NAMES[cards[0].rank]} of several suits"
    return f"{shown(picture)}, now the {_name(cards[0])}"


def cannot_choose(picture: Name, fault: Unreadable | None) -> str:
    return unreadable(picture, str(fault)) if fault else f"{shown(picture)} is still being read."


def change(before: Deck, after: Deck, card: Card | None) -> str:
    """What became of `card`, and of any others."""
    others = [c for c in before | after if c != card and before.get(c) != after.get(c)]
    if len(others) > 1:
        return f"{card_shows(card, after.get(card))}. {len(others)} other cards changed with it."
    return " ".join(f"{card_shows(each, after.get(each))}." for each in [card, *others])
