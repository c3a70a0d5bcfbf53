"""The endless deck and the shoe. They are the only random parts of a table."""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import islice
from random import Random

from twentyone.rules.cards import (
    ACE,
    KING,
    PACK,
    RANK_NAMES,
    Card,
    Suit,
    full_shoe,
    parse_cards,
)
from twentyone.rules.table import CopiesItsParts
from twentyone.rules.view import ShoeView

SUITS = tuple(Suit)
SHOE_SLOT = {card.rank: card.value - 1 for card in PACK}
"""Where a rank is counted in `ShoeView.unseen`."""


def cards_behind_cut(size: int, penetration: int) -> int:
    """How many cards lie behind the cut card. Once only those are left, a shuffle is due."""
    return size * (100 - penetration) // 100


def _generator(seed: int | None) -> Random:
    # As text, because Random(-7) and Random(7) would deal the same cards.
    return Random(None if seed is None else str(seed))


class EndlessDeck(CopiesItsParts):
    """Each card is an independent random number from 1 to 13. Suits are only for show."""

    def __init__(self, cards_per_round: int, seed: int | None = None, stack: str = "") -> None:
        self._cards_per_round = cards_per_round
        self._random = _generator(seed)
        self._stack = deque(parse_cards(stack))
        self._ready: list[tuple[int, int]] = []
        self._on_table: set[Card] = set()

    def start_round(self) -> None:
        # Every round draws as many random numbers, even if it uses fewer. So with a seed, a
        # round starts with the same cards whatever moves came before.
        self._ready = [
            (self._random.randint(ACE, KING), self._random.randrange(len(SUITS)))
            for _ in range(self._cards_per_round)
        ]
        self._on_table.clear()

    def draw(self) -> Card:
        rank, first_suit = self._ready.pop()
        suit = None
        if self._stack:
            rank, suit = self._stack.popleft()
        card = Card(rank, suit) if suit else self._in_a_free_suit(rank, first_suit)
        self._on_table.add(card)
        return card

    def _in_a_free_suit(self, rank: int, first_suit: int) -> Card:
        pictures = [Card(rank, suit) for suit in SUITS[first_suit:] + SUITS[:first_suit]]
        soon = islice(self._stack, len(self._ready))
        stacked_next = {Card(rank, suit) for rank, suit in soon if suit}
        return min(pictures, key=lambda card: (card in self._on_table, card in stacked_next))


class Shoe(CopiesItsParts):
    """Real packs, shuffled together. A card that has been dealt is gone until the next shuffle."""

    def __init__(
        self, decks: int, penetration: int, seed: int | None = None, stack: str = ""
    ) -> None:
        self._random = _generator(seed)
        self._shuffles = 0
        self._cards = self._take_from_packs(stack, decks)[::-1]  # dealt from the end
        self._unstacked = 0  # how many of the cards lie under the stacked ones
        self.refill(decks, penetration)

    def refill(self, decks: int, penetration: int) -> None:
        """Start a fresh shoe, perhaps of another size or with the cut card elsewhere."""
        self._decks, self._size = decks, len(PACK) * decks
        self._behind_cut = cards_behind_cut(self._size, penetration)
        self.outdated = False
        """Set when the table will bring another shoe for the next round."""
        self._shuffle()

    def _shuffle(self, leave_out: Sequence[Card] = ()) -> None:
        """Shuffles all but `leave_out`. Cards that were stacked, and not yet dealt, stay on top."""
        rest = list(PACK * self._decks)
        for card in leave_out:
            rest.remove(card)
        stacked = []
        for card in reversed(self._cards[self._unstacked :]):
            if card in rest:  # a smaller shoe may no longer hold it
                rest.remove(card)
                stacked.append(card)
        self._random.shuffle(rest)
        self._cards = rest + stacked[::-1]
        self._unstacked = len(rest)
        self._shuffles += 1
        self._unseen = list(full_shoe(self._decks))
        for card in leave_out:
            self._unseen[SHOE_SLOT[card.rank]] -= 1
        self._on_table: list[Card] = []
        self._face_down: Card | None = None

    def start_round(self) -> None:
        if len(self._cards) <= self._behind_cut:
            self._shuffle()
        self._on_table = []

    def draw(self) -> Card:
        if not self._cards:
            self._shuffle_discards_in()
        card = self._cards.pop()
        self._on_table.append(card)
        self._unseen[SHOE_SLOT[card.rank]] -= 1
        return card

    def draw_face_down(self) -> Card:
        card = self._face_down = self.draw()
        self._unseen[SHOE_SLOT[card.rank]] += 1
        return card

    def turn_face_up(self, card: Card) -> None:
        self._unseen[SHOE_SLOT[card.rank]] -= 1
        self._face_down = None

    @property
    def view(self) -> ShoeView:
        due = self.outdated or len(self._cards) <= self._behind_cut
        return ShoeView(tuple(self._unseen), self._size, self._shuffles, due)

    def _shuffle_discards_in(self) -> None:
        on_table, face_down = self._on_table, self._face_down
        self._shuffle(leave_out=on_table)
        self._on_table, self._face_down = on_table, face_down
        if face_down:
            self._unseen[SHOE_SLOT[face_down.rank]] += 1

    def _take_from_packs(self, stack: str, decks: int) -> list[Card]:
        typed = parse_cards(stack)
        left = Counter(PACK * decks)
        # Cards with a suit go first, so that a plain "A" can't use up the only ace of spades.
        left.subtract(Card(rank, suit) for rank, suit in typed if suit)
        cards = []
        for rank, suit in typed:
            if suit:
                card, name, held = Card(rank, suit), f"the {Card(rank, suit).name}", decks
            else:
                pictures = [Card(rank, suit) for suit in self._random.sample(SUITS, len(SUITS))]
                card = max(pictures, key=left.__getitem__)
                name, held = f"the rank {RANK_NAMES[rank]}", decks * len(SUITS)
                left[card] -= 1
            if left[card] < 0:
                raise ValueError(f"Too many of {name}: a {decks}-deck shoe holds only {held}.")
            cards.append(card)
        return cards
