"""Playing cards, their names, and the ways people type them."""

import re
from collections import Counter
from enum import StrEnum
from typing import Final, NamedTuple

ACE: Final = 1
JACK: Final = 11
QUEEN: Final = 12
KING: Final = 13
RANKS = range(ACE, KING + 1)

RANK_LABELS = dict(zip(RANKS, ["A", *map(str, range(2, 11)), "J", "Q", "K"], strict=True))
RANK_NAMES = {
    1: "ace", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven",
    8: "eight", 9: "nine", 10: "ten", 11: "jack", 12: "queen", 13: "king",
}  # fmt: skip


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Card(NamedTuple):
    rank: int
    """1 is the ace; 11, 12 and 13 are the jack, queen and king."""
    suit: Suit

    @property
    def value(self) -> int:
        """What it counts at Blackjack: 10 for a face, and 1 for an ace."""
        return min(self.rank, 10)

    @property
    def code(self) -> str:
        """Such as `10H`."""
        return RANK_LABELS[self.rank] + self.suit

    @property
    def name(self) -> str:
        """Such as `ten of hearts`."""
        return f"{RANK_NAMES[self.rank]} of {self.suit.name.lower()}"

    def __str__(self) -> str:
        return RANK_LABELS[self.rank] + self.suit.symbol

    def __repr__(self) -> str:
        return f"<Card {self.code}>"


PACK = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)
_VALUES_IN_A_PACK = Counter(card.value for card in PACK)


def full_shoe(decks: int) -> tuple[int, ...]:
    """How many aces, twos, ... ten-cards that many packs hold."""
    return tuple(decks * held for held in _VALUES_IN_A_PACK.values())


class TypedCard(NamedTuple):
    """A card as someone typed it, which may leave the suit open."""

    rank: int
    suit: Suit | None


RANK_SPELLINGS = {"t": 10} | {
    spelling: rank
    for rank in RANKS
    for spelling in (str(rank), RANK_LABELS[rank].lower(), RANK_NAMES[rank])
}
_SUIT_SPELLINGS = {
    spelling: suit
    for suit, outline in zip(Suit, "♤♡♢♧", strict=True)
    for spelling in (suit.lower(), suit.symbol, outline)
}


def parse_cards(text: str) -> list[TypedCard]:
    """Read cards such as `A ace 1 10 T k 13 AS 10h Q♠`, parted by spaces or commas."""
    if not isinstance(text, str):
        raise ValueError(f'cards must be text such as "10 9 K", not {text!r}')
    return [_parse_card(word) for word in re.findall(r"[^\s,]+", text)]


def _parse_card(word: str) -> TypedCard:
    # A suit pasted from a phone or a web page drags an invisible emoji mark behind it.
    spelling = word.lower().rstrip("\ufe0e\ufe0f")
    if spelling in RANK_SPELLINGS:
        return TypedCard(RANK_SPELLINGS[spelling], None)
    rank, suit = spelling[:-1], spelling[-1:]
    if rank in RANK_SPELLINGS and suit in _SUIT_SPELLINGS:
        return TypedCard(RANK_SPELLINGS[rank], _SUIT_SPELLINGS[suit])
    raise ValueError(
        f"{word!r} is not a card. Write A, 2 to 10, J, Q or K, with a suit if you like (AS, 10h)."
    )
