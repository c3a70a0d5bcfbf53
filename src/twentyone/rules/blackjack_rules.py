"""The house rules of Blackjack: what a hand counts, what may be done with it, and what it pays."""

from dataclasses import dataclass
from decimal import Decimal

from twentyone.rules.cards import ACE, RANKS, Card
from twentyone.rules.table import Choices, check_choices
from twentyone.rules.view import TARGET, Action, Hand, Outcome

CHOICES: Choices = {
    "decks": tuple(range(1, 9)),
    "soft17": ("stand", "hit"),
    "das": (True, False),
    "surrender": (True, False),
    "pays": ("3:2", "6:5"),
    "resplit": (True, False),
}
DEALER_STANDS_ON = 17
VALUES = {rank: min(rank, 10) for rank in RANKS}
BLACKJACK_PAYS = {"3:2": Decimal("1.5"), "6:5": Decimal("1.2")}
HALF = Decimal("0.5")

HIT, STAY, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Action
WIN, DRAW, LOSE = Outcome


@dataclass(frozen=True)
class BlackjackRules:
    decks: int = 6
    soft17: str = "stand"
    das: bool = True
    surrender: bool = True
    pays: str = "3:2"
    resplit: bool = True

    most_cards = None

    def __post_init__(self) -> None:
        check_choices(self, CHOICES)

    @property
    def moves(self) -> tuple[Action, ...]:
        return (HIT, STAY, DOUBLE, SPLIT) + ((SURRENDER,) if self.surrender else ())

    @property
    def most_hands(self) -> int:
        return 4 if self.resplit else 2

    def hand(self, cards: tuple[Card, ...], bet: int | None = None) -> Hand:
        total, has_ace = 0, False
        for card in cards:
            total += VALUES[card.rank]
            if card.rank == ACE:
                has_ace = True
        if has_ace and total + 10 <= TARGET:
            return Hand(cards, total + 10, True, bet)
        return Hand(cards, total, False, bet)

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < DEALER_STANDS_ON or (
            total == DEALER_STANDS_ON and soft and self.soft17 == "hit"
        )

    def legal_moves(self, hand: Hand, hands: int = 1, can_pay: bool = True) -> tuple[Action, ...]:
        """The moves open to one of `hands` hands. `can_pay` is whether chips cover another bet."""
        if hand.total >= TARGET or (hands > 1 and hand.cards[0].rank == ACE):
            return ()
        if len(hand.cards) > 2:
            return (HIT, STAY)
        moves: tuple[Action, ...] = (HIT, STAY)
        if can_pay and (hands == 1 or self.das):
            moves += (DOUBLE,)
        first, second = hand.cards
        if can_pay and VALUES[first.rank] == VALUES[second.rank] and hands < self.most_hands:
            moves += (SPLIT,)
        if self.surrender and hands == 1:
            moves += (SURRENDER,)
        return moves

    def payout(self, hand: Hand, dealer: Hand) -> tuple[Outcome, Decimal | int]:
        """How a finished hand ends, and what it wins for each chip bet."""
        if hand.surrendered:
            return LOSE, -HALF
        if hand.blackjack and not dealer.blackjack:
            return WIN, BLACKJACK_PAYS[self.pays]
        if hand.total > TARGET or (dealer.blackjack and not hand.blackjack):
            return LOSE, -1
        if dealer.total > TARGET or hand.total > dealer.total:
            return WIN, 1
        return (DRAW, 0) if hand.total == dealer.total else (LOSE, -1)
