"""The house rules of Blackjack: what a hand counts, what may be done with it, and what it pays."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from twentyone.rules.cards import ACE, PACK, Card
from twentyone.rules.house_rules import check_choices, house_rule
from twentyone.rules.view import DRAW, LOSE, TARGET, WIN, Action, Hand, Outcome

DEALER_STANDS_ON = 17
VALUES = {card.rank: card.value for card in PACK}
MAKES_BLACKJACK = {ACE: 10, 10: ACE}
"""For a card's value, the value of the second card that would make a blackjack with it."""
BLACKJACK_PAYS = {"3:2": Decimal("1.5"), "6:5": Decimal("1.2"), "1:1": Decimal(1)}
HARD_DOUBLES = {"9-11": (9, 10, 11), "10-11": (10, 11)}
INSURANCE_PAYS = 2
SURRENDER_PAYS = Decimal("-0.5")
THE_BET, NOTHING, BET_LOST = Decimal(1), Decimal(0), Decimal(-1)
ALLOWED = {True: "allowed", False: "not allowed"}

HIT, STAY, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Action


def best_total(pips: int, has_ace: bool) -> int:
    """A hand's total. `pips` counts every ace as 1, and one of them may count 11 instead."""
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
        label="Decks",
        explanation="How many decks of 52 cards are shuffled together. "
        "Fewer is a little better for you.",
        choices={decks: str(decks) for decks in range(1, 9)},
    )
    soft17: str = house_rule(
        default="stand",
        label="Dealer on soft 17",
        explanation="A soft 17 has an ace that counts 11, as in ace and six. "
        "It is better for you if the dealer stands (stays).",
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
        explanation="Whether you may give up as your first move, and lose only half your bet.",
        choices=ALLOWED,
    )
    pays: str = house_rule(
        default="3:2",
        label="Blackjack pays",
        explanation="On a bet of 10, a blackjack wins 15 at 3:2, only 12 at 6:5, and 10 at 1:1.",
        choices={odds: odds for odds in BLACKJACK_PAYS},
    )
    resplit: bool = house_rule(
        default=True,
        label="Split again",
        explanation="Whether you may split again if a split hand makes another pair.",
        choices={True: "up to four hands", False: "two hands only"},
    )
    hole_card: bool = house_rule(
        default=True,
        label="Dealer's hole card",
        explanation="The face-down card. With none, you find out about a dealer's blackjack "
        "only after your last move.",
        choices={True: "dealt at once", False: "none"},
    )
    double: str = house_rule(
        default="any",
        label="Double on",
        explanation="Which hands you may double. A hard total has no ace that counts 11.",
        choices={"any": "any two cards", "9-11": "hard 9, 10 or 11", "10-11": "hard 10 or 11"},
    )
    resplit_aces: bool = house_rule(
        default=False,
        label="Split aces again",
        explanation="Whether you may split again if a split ace gets another ace.",
        choices=ALLOWED,
    )
    hit_split_aces: bool = house_rule(
        default=False,
        label="Hit split aces",
        explanation="If not allowed, split aces get only one more card each.",
        choices=ALLOWED,
    )
    penetration: int = house_rule(
        default=75,
        label="Dealt before a shuffle",
        explanation="How many of the cards are dealt before they are shuffled again. "
        "More is better if you count cards.",
        choices={percent: f"{percent}%" for percent in range(50, 91)},
    )

    most_cards = None

    def __post_init__(self) -> None:
        check_choices(self)

    @property
    def moves(self) -> tuple[Action, ...]:
        return (HIT, STAY, DOUBLE, SPLIT) + ((SURRENDER,) if self.offers_surrender else ())

    @property
    def offers_surrender(self) -> bool:
        return self.surrender and self.hole_card

    @property
    def resplits_aces(self) -> bool:
        return self.resplit_aces and self.resplit

    @property
    def most_hands(self) -> int:
        return 4 if self.resplit else 2

    def hand(self, cards: tuple[Card, ...], bet: int | None = None) -> Hand:
        total, soft = total_of(cards)
        return Hand(cards, total, soft, bet)

    def dealt_hand(self, cards: tuple[Card, ...], bet: int | None = None) -> Hand:
        """A hand of the first two cards. Only these can be a blackjack."""
        total, soft = total_of(cards)
        return Hand(cards, total, soft, bet, blackjack=total == TARGET)

    def offers_insurance(self, up: int) -> bool:
        return up == ACE

    def peeks_for(self, up: int) -> int | None:
        """The value of the face-down card that the dealer peeks for. None if there is no peek."""
        return MAKES_BLACKJACK.get(up) if self.hole_card else None

    def may_double(self, hand: Hand) -> bool:
        return self.double == "any" or (not hand.soft and hand.total in HARD_DOUBLES[self.double])

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < DEALER_STANDS_ON or (
            total == DEALER_STANDS_ON and soft and self.soft17 == "hit"
        )

    def legal_moves(self, hand: Hand, hands: int = 1, can_pay: bool = True) -> tuple[Action, ...]:
        """The moves open to one of `hands` hands. `can_pay` is whether chips cover another bet."""
        if hand.total >= TARGET:
            return ()
        if len(hand.cards) > 2:
            return (HIT, STAY)
        first, second = hand.cards
        split_ace = hands > 1 and first.rank == ACE
        may_split = (
            VALUES[first.rank] == VALUES[second.rank]
            and can_pay
            and hands < self.most_hands
            and (self.resplit_aces or not split_ace)
        )
        if split_ace and not self.hit_split_aces:
            return (STAY, SPLIT) if may_split else ()
        moves: tuple[Action, ...] = (HIT, STAY)
        if can_pay and (hands == 1 or self.das) and self.may_double(hand):
            moves += (DOUBLE,)
        if may_split:
            moves += (SPLIT,)
        if hands == 1 and self.offers_surrender:
            moves += (SURRENDER,)
        return moves

    def needs_second_card(self, hands: Sequence[Hand], up: int, insured: bool) -> bool:
        """With no hole card: whether any result still depends on the dealer's second card."""
        could_tie = hands[0].blackjack and up in MAKES_BLACKJACK
        return insured or could_tie or any(map(self.needs_showdown, hands))

    def needs_showdown(self, hand: Hand) -> bool:
        """Whether the dealer must play on to settle this finished hand."""
        return hand.total <= TARGET and not hand.surrendered and not hand.blackjack

    def insurance_payout(self, dealer: Hand) -> int:
        """What insurance wins for each chip put on it."""
        return INSURANCE_PAYS if dealer.blackjack else -1

    def payout(self, hand: Hand, dealer: Hand) -> tuple[Outcome, Decimal]:
        """How a finished hand ends, and what it wins for each chip bet."""
        if hand.surrendered:
            return LOSE, SURRENDER_PAYS
        if hand.blackjack and not dealer.blackjack:
            return WIN, BLACKJACK_PAYS[self.pays]
        if hand.total > TARGET or (dealer.blackjack and not hand.blackjack):
            return LOSE, BET_LOST
        if dealer.total > TARGET or hand.total > dealer.total:
            return WIN, THE_BET
        return (DRAW, NOTHING) if hand.total == dealer.total else (LOSE, BET_LOST)
