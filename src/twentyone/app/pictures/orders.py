"""The orders in which 52 numbered pictures may run."""

from typing import NamedTuple

from twentyone.app.pictures import PicturesError
from twentyone.rules.cards import ACE, KING, Card, Suit

_TWO_TO_KING = list(range(2, KING + 1))
RANK_RUNS = {
    "A-K": [ACE, *_TWO_TO_KING],
    "2-A": [*_TWO_TO_KING, ACE],
    "A-2": [ACE, *reversed(_TWO_TO_KING)],
    "K-A": [*reversed(_TWO_TO_KING), ACE],
}

ORDER_HELP = (
    "An order has two parts, the faster-changing first: A-K,HCDS is ace to king of hearts, then "
    "of clubs, diamonds and spades; CSHD,A-2 is four aces, then four kings, down to the twos. "
    "The rank runs are A-K, 2-A, A-2 and K-A."
)


class Order(NamedTuple):
    ranks: str
    """A key of RANK_RUNS."""
    suits: str
    """Such as `HCDS`."""
    suit_by_suit: bool

    def cards(self) -> list[Card]:
        ranks, suits = RANK_RUNS[self.ranks], [Suit(letter) for letter in self.suits]
        if self.suit_by_suit:
            return [Card(rank, suit) for suit in suits for rank in ranks]
        return [Card(rank, suit) for rank in ranks for suit in suits]

    def __str__(self) -> str:
        return f"{self.ranks},{self.suits}" if self.suit_by_suit else f"{self.suits},{self.ranks}"


def parse_order(text: str) -> Order:
    # PowerShell turns an unquoted comma into a space.
    match text.upper().replace(",", " ").split():
        case [ranks, suits] if ranks in RANK_RUNS and sorted(suits) == sorted(Suit):
            return Order(ranks, suits, suit_by_suit=True)
        case [suits, ranks] if ranks in RANK_RUNS and sorted(suits) == sorted(Suit):
            return Order(ranks, suits, suit_by_suit=False)
    raise PicturesError(f"{text!r} is not an order. {ORDER_HELP}")
