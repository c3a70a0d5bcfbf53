"""The house rules of Blackjack: what a hand counts, what may be done with it, and what it pays."""

from dataclasses import dataclass
from decimal import Decimal

from twentyone.rules.cards import ACE, PACK, RANKS, Card
from twentyone.rules.house_rules import check_choices, house_rule
from twentyone.rules.view import DRAW, LOSE, TARGET, WIN, Action, Hand, Outcome

DEALER_STANDS_ON = 17
VALUES = {rank: min(rank, 10) for rank in RANKS}
MAKES_BLACKJACK = {ACE: 10, 10: ACE}
"""The second card that makes a blackjack of a first, by their values."""
BLACKJACK_PAYS = {"3:2": Decimal("1.5"), "6:5": Decimal("1.2")}
INSURANCE_PAYS = 2
SURRENDER_PAYS = Decimal("-0.5")
THE_BET, NOTHING = Decimal(1), Decimal(0)
ALLOWED = {True: "allowed", False: "not allowed"}

HIT, STAY, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Action


def best_total(pips: int, has_ace: bool) -> int:
    """`pips` counts every ace as 1. One of them counts 11 if there is room."""
    return pips + 10 if has_ace and pips + 10 <= TARGET else pips


def total_of(cards: tuple[Card, ...]) -> tuple[int, bool]:
    """The total, and whether it is soft."""
    pips, has_ace = 0, False
    for card in cards:
        pips += VALUES[card.rank]
        if card.rank == ACE:
            has_ace = True
    if not has_ace:
        return pips, False
    total = best_total(pips, has_ace)
    return total, total > pips


LONE_CARDS = {card: Hand((card,), *total_of((card,))) for card in PACK}
"""Each card as a hand of its own, as the dealer's up card is."""


@dataclass(frozen=True)
class BlackjackRules:
    decks: int = house_rule(
        default=6,
        label="Decks in the shoe",
        explanation="How many 52-card decks are shuffled together. "
        "Fewer is a little better for you.",
        choices={decks: str(decks) for decks in range(1, 9)},
    )
    soft17: str = house_rule(
        default="stand",
        label="Dealer on soft 17",
        explanation="A soft 17 has an ace counting 11, as in ace and six. "
        "Standing is better for you.",
        choices={"stand": "stands", "hit": "hits"},
    )
    das: bool = house_rule(
        default=True,
        label="Double after a split",
        explanation="Whether you may double a hand that came from splitting a pair.",
        choices=ALLOWED,
    )
    surrender: bool = house_rule(
        default=True,
        label="Surrender",
        explanation="Give up a hand for half its bet, as your first move, "
        "once the dealer has peeked.",
        choices=ALLOWED,
    )
    pays: str = house_rule(
        default="3:2",
        label="Blackjack pays",
        explanation="On a bet of 10, a blackjack wins 15 at 3:2 and only 12 at 6:5.",
        choices={odds: odds for odds in BLACKJACK_PAYS},
    )
    resplit: bool = house_rule(
        default=True,
        label="Split again",
        explanation="Whether a split hand that pairs again may be split again.",
        choices={True: "up to four hands", False: "two hands only"},
    )

    most_cards = None

    def __post_init__(self) -> None:
        check_choices(self)

    @property
    def moves(self) -> tuple[Action, ...]:
        return (HIT, STAY, DOUBLE, SPLIT) + ((SURRENDER,) if self.surrender else ())

    @property
    def most_hands(self) -> int:
        return 4 if self.resplit else 2

    def hand(self, cards: tuple[Card, ...], bet: int | None = None) -> Hand:
        total, soft = total_of(cards)
        return Hand(cards, total, soft, bet)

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

    def needs_showdown(self, hand: Hand) -> bool:
        """Whether the dealer must play on to settle this finished hand."""
        return hand.total <= TARGET and not hand.surrendered and not hand.blackjack

    def payout(self, hand: Hand, dealer: Hand) -> tuple[Outcome, Decimal]:
        """How a finished hand ends, and what it wins for each chip bet."""
        if hand.surrendered:
            return LOSE, SURRENDER_PAYS
        if hand.blackjack and not dealer.blackjack:
            return WIN, BLACKJACK_PAYS[self.pays]
        if hand.total > TARGET or (dealer.blackjack and not hand.blackjack):
            return LOSE, -THE_BET
        if dealer.total > TARGET or hand.total > dealer.total:
            return WIN, THE_BET
        return (DRAW, NOTHING) if hand.total == dealer.total else (LOSE, -THE_BET)
