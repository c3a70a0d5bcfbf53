"""What a player can see at a table. Everything outside the rules reads Views and nothing else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from operator import mul
from typing import Any, NamedTuple, Protocol

from twentyone.rules.cards import ACE, PACK, Card, full_shoe

TARGET = 21


class Action(StrEnum):
    HIT = "hit"
    STAY = "stay"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class Outcome(StrEnum):
    """How a hand ended, for the player."""

    WIN = "win"
    DRAW = "draw"
    LOSE = "lose"


WIN, DRAW, LOSE = Outcome


class IllegalAction(ValueError):
    """A move, deal or bet that the table doesn't allow now. It has changed nothing."""


@dataclass(frozen=True, init=False)
class Hand(Sequence[Card]):
    """Cards and what they come to. `len`, `in`, indexing and loops mean the cards."""

    cards: tuple[Card, ...]
    total: int
    soft: bool
    """An ace counts 11 now, and would drop to 1 if it had to."""
    bet: int | None
    outcome: Outcome | None
    net: Decimal | None
    """The chips that this hand won or lost, once settled."""
    blackjack: bool
    surrendered: bool

    def __init__(
        self,
        cards: tuple[Card, ...] = (),
        total: int = 0,
        soft: bool = False,
        bet: int | None = None,
        outcome: Outcome | None = None,
        net: Decimal | None = None,
        blackjack: bool = False,
        surrendered: bool = False,
    ) -> None:
        # The usual frozen __init__ is slow: it would take a tenth of a simulation's time.
        fields = vars(self)
        fields["cards"], fields["total"], fields["soft"], fields["bet"] = cards, total, soft, bet
        fields["outcome"], fields["net"] = outcome, net
        fields["blackjack"], fields["surrendered"] = blackjack, surrendered

    @property
    def bust(self) -> bool:
        return self.total > TARGET

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __getitem__(self, index: Any) -> Any:
        return self.cards[index]

    def with_result(self, outcome: Outcome, net: Decimal) -> "Hand":
        return Hand(
            self.cards,
            self.total,
            self.soft,
            bet=self.bet,
            outcome=outcome,
            net=net,
            blackjack=self.blackjack,
            surrendered=self.surrendered,
        )

    def _replace(self, **changes: Any) -> "Hand":
        """A copy with some fields changed. It has the same name as a View's method."""
        return Hand(**vars(self) | changes)

    def __repr__(self) -> str:
        cards = " ".join(card.code for card in self.cards) or "no cards"
        ending = f", {self.outcome}" if self.outcome else ""
        return f"<Hand {cards}: {'soft ' if self.soft else ''}{self.total}{ending}>"


class Score(NamedTuple):
    """Hands won by each side."""

    player: int = 0
    computer: int = 0

    def after(self, outcome: Outcome | None) -> "Score":
        if outcome is WIN:
            return Score(self.player + 1, self.computer)
        return Score(self.player, self.computer + 1) if outcome is LOSE else self


def hi_lo(value: int) -> int:
    """What a card of this value adds to the running count as it is shown."""
    return -1 if value in (ACE, 10) else 1 if value <= 6 else 0


_HI_LO = [hi_lo(value) for value in range(ACE, 11)]


def running_count(unseen: Sequence[int]) -> int:
    """The Hi-Lo count of the cards seen, given how many aces, twos, ... ten-cards are not."""
    # Hi-Lo sums to zero over a whole shoe, so the seen cards count the opposite of the rest.
    return -sum(map(mul, _HI_LO, unseen))


def true_count(unseen: Sequence[int]) -> float:
    """The running count for each deck still unseen."""
    return running_count(unseen) * len(PACK) / max(sum(unseen), 1)


class ShoeView(NamedTuple):
    """What someone who has watched every card knows of the shoe."""

    unseen: tuple[int, ...]
    """How many aces, twos, ... ten-cards have not been shown. The face-down card is among them."""
    size: int
    shuffles: int
    """Goes up by one whenever cards are shuffled."""
    shuffle_due: bool
    """The next round starts with a shuffle: the cut card is out, or the house rules changed."""

    @property
    def for_next_bet(self) -> "ShoeView":
        """The shoe to count for the next round: a fresh one of this size, if a shuffle is due."""
        if not self.shuffle_due:
            return self
        return self._replace(unseen=full_shoe(self.size // len(PACK)))

    @property
    def running_count(self) -> int:
        return running_count(self.unseen)

    @property
    def true_count(self) -> float:
        return true_count(self.unseen)


class Rules(Protocol):
    """A table's house rules: a frozen dataclass with one field for each flag."""

    @property
    def moves(self) -> tuple[Action, ...]:
        """Every way to play a hand that these rules ever offer."""

    @property
    def most_cards(self) -> int | None:
        """How many cards a hand may hold, if there is a limit."""

    @property
    def hole_card(self) -> bool:
        """Whether the deal gives the computer a second card, face down."""

    def hand(self, cards: tuple[Card, ...], bet: int | None = None) -> Hand:
        """These cards, totalled."""

    def __hash__(self) -> int: ...


class View(NamedTuple):
    """One moment at a table. It never holds a face-down card or the order of the deck."""

    rules: Rules
    hands: tuple[Hand, ...] = (Hand(),)
    active: int = 0
    """Which of the hands is being played."""
    dealer: Hand = Hand()
    """The computer's face-up cards."""
    face_down: bool = False
    """The computer holds one more card, face down."""
    actions: tuple[Action, ...] = ()
    net: Decimal | None = None
    """What the round won or lost, in points or chips. None until it is settled."""
    round: int = 0
    """How many rounds have been dealt at this table."""
    score: Score = Score()
    game: int = 1
    tally: Score = Score()
    """The score of this game alone."""
    chips: Decimal | None = None
    """The balance, which changes as a round settles. None at a table without bets."""
    bet: int | None = None
    """The bet that opened this round."""
    insurance: Decimal | None = None
    shoe: ShoeView | None = None

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def settled(self) -> bool:
        return self.net is not None

    @property
    def shoe_to_count(self) -> ShoeView | None:
        """The shoe to count now: this one during a round, and the next round's between rounds."""
        return self.shoe.for_next_bet if self.shoe and not self.actions else self.shoe

    @property
    def outcome(self) -> Outcome | None:
        """How the round ended as a whole, all hands and insurance together."""
        if self.net is None:
            return None
        return WIN if self.net > 0 else LOSE if self.net < 0 else DRAW

    def __repr__(self) -> str:
        hands = ", ".join(map(repr, self.hands))
        return f"<View {hands} against {self.dealer!r}; moves: {', '.join(self.actions) or 'none'}>"
