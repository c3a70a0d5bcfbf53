"""What a person can tell the game about numbered pictures: their order, and where they start."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from twentyone.app.pictures import PicturesError
from twentyone.rules.cards import RANK_LABELS, RANK_NAMES, RANK_SPELLINGS, RANKS, Card, Suit

RANK_RUNS = {
    "A-K": "A 2 3 4 5 6 7 8 9 10 J Q K",
    "2-A": "2 3 4 5 6 7 8 9 10 J Q K A",
    "A-2": "A K Q J 10 9 8 7 6 5 4 3 2",
    "K-A": "K Q J 10 9 8 7 6 5 4 3 2 A",
    "6-A": "6 7 8 9 10 J Q K A",
    "7-A": "7 8 9 10 J Q K A",
}
DECK_LENGTHS = range(8, 14)
_RANK_SPELLINGS = {word.upper(): rank for word, rank in RANK_SPELLINGS.items()}

ORDER_HELP = (
    "Thirteen pictures take their ranks: A-K, 2-A, A-2, K-A, or spelled out as "
    '"2 3 4 5 6 7 8 9 10 A J Q K". For 52, add the suits, with the faster-changing part first: '
    "A-K,HCDS is ace to king of hearts, then of clubs, diamonds and spades; CSHD,A-2 is four "
    "aces, then four kings, down to the twos."
)


class CardOrder(NamedTuple):
    """The order in which numbered pictures show the cards."""

    ranks: tuple[int, ...] = tuple(RANKS)
    suits: tuple[Suit, ...] = ()
    """Empty if the names tell the suit or each picture serves all four."""
    suit_by_suit: bool = True

    def places(self) -> list[list[Card]]:
        """The cards that each picture in turn will be."""
        if not self.suits:
            return [[Card(rank, suit) for suit in Suit] for rank in self.ranks]
        if self.suit_by_suit:
            return [[Card(rank, suit)] for suit in self.suits for rank in self.ranks]
        return [[Card(rank, suit)] for rank in self.ranks for suit in self.suits]

    @property
    def spelled_ranks(self) -> str:
        return " ".join(RANK_LABELS[rank] for rank in self.ranks)

    def is_followed_by(self, found: "CardOrder", first: int | None) -> bool:
        """Whether a deck that was read with this order could make use of it."""
        return bool(found.suits) if self.suits else first is not None


USUAL_ORDER = CardOrder(suits=tuple(sorted(Suit)))


class DeckChoices(NamedTuple):
    """What the player has said about a deck. None is left for the game to work out."""

    order: CardOrder | None = None
    first: int | None = None
    back: PurePosixPath | None = None

    @property
    def suits(self) -> tuple[Suit, ...]:
        return self.order.suits if self.order else ()


def parse_order(text: str) -> CardOrder:
    try:
        # PowerShell turns an unquoted comma into a space.
        match re.findall(r"[^\s,;]+", text.upper()):
            case [*ranks, suits] if sorted(suits) == sorted(Suit):
                return CardOrder(parse_ranks(" ".join(ranks)), tuple(map(Suit, suits)), True)
            case [suits, *ranks] if sorted(suits) == sorted(Suit):
                return CardOrder(parse_ranks(" ".join(ranks)), tuple(map(Suit, suits)), False)
        return CardOrder(parse_ranks(text))
    except PicturesError as error:
        raise PicturesError(f"{text!r} is not an order. {error} {ORDER_HELP}") from error


def parse_ranks(text: str) -> tuple[int, ...]:
    """Reads a run of ranks such as `K-A`, or `2 3 4 5 6 7 8 9 10 A J Q K`."""
    words = re.findall(r"[^\s,;–—-]+", text.upper())
    ranks: list[int] = []
    for word in RANK_RUNS["-".join(words)].split() if "-".join(words) in RANK_RUNS else words:
        if word not in _RANK_SPELLINGS:
            raise PicturesError(f"{word!r} is not a rank.")
        if _RANK_SPELLINGS[word] in ranks:
            raise PicturesError(f"The {RANK_NAMES[_RANK_SPELLINGS[word]]} comes twice.")
        ranks.append(_RANK_SPELLINGS[word])
    if len(ranks) not in DECK_LENGTHS:
        raise PicturesError(f"A suit has 13 ranks, or 8 to 12 in a short deck, not {len(ranks)}.")
    return tuple(ranks)
