"""What was found in a folder."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath as Name
from typing import NamedTuple, TypeVar

from twentyone.app.pictures.orders import CardOrder
from twentyone.rules.cards import PACK, Card

K = TypeVar("K")
T = TypeVar("T")

Deck = dict[Card | None, Name]
"""Each card's file. None is the back."""


class DeckGuess(NamedTuple):
    """One way to read some files as a deck, going by their names alone."""

    rivals: dict[Card, list[Name]]
    """The files that may show each card."""
    assumed: list[str]
    order: CardOrder
    """How the numbers were taken to run, with the suits if those were assumed."""
    first: int | None
    """None unless the cards go by numbers."""
    styles: dict[Name, str]
    """The same for files that belong to one set."""
    needs_order: bool = False
    is_about_a_deck: bool = True
    """False for a run of numbers that is far longer or shorter than a deck."""

    @property
    def files(self) -> set[Name]:
        return {path for paths in self.rivals.values() for path in paths}


@dataclass(frozen=True)
class ScanResult:
    """The deck that was chosen. Each of its files has been decoded, so it can be shown."""

    deck: Deck = field(default_factory=dict)
    assumed: list[str] = field(default_factory=list)
    order: CardOrder = field(default_factory=CardOrder)
    first: int | None = None
    needs_order: bool = False
    """The names don't tell the order, so the player must."""
    is_one_run: bool = False
    """The numbers run through the whole deck, so either suit by suit or rank by rank."""
    notes: list[str] = field(default_factory=list)
    """Files that would have been used, and what is wrong with each."""
    why_no_deck: str = ""
    pictures: list[Name] = field(default_factory=list)
    """Every picture in the folder, used or not."""
    blank: set[Name] = field(default_factory=set)

    @property
    def cards(self) -> dict[Card, Name]:
        return {card: self.deck[card] for card in PACK if card in self.deck}

    @property
    def back(self) -> Name | None:
        return self.deck.get(None)

    @property
    def missing(self) -> list[Card]:
        return [card for card in PACK if card not in self.deck]

    @property
    def unused(self) -> list[Name]:
        used = set(self.deck.values())
        return [path for path in self.pictures if path not in used]

    @property
    def serves_four_suits(self) -> bool:
        """Whether there is one picture for each rank."""
        pictures = {(card.rank, path) for card, path in self.cards.items()}
        return 0 < 4 * len(pictures) == len(self.cards)


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
