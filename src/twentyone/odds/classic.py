"""Odds at the Classic table. Every rank is as likely as any other, so we count the ways."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from twentyone.odds.advice import DEALER_BUST, Advice, Chances, best_move
from twentyone.odds.columns import Column, cell, total_row
from twentyone.rules.cards import RANKS, Card, Suit
from twentyone.rules.classic import ClassicRules, must_draw, outcome
from twentyone.rules.view import Action, Hand, Outcome

ONE_OF_EACH = tuple(Card(rank, Suit.SPADES) for rank in RANKS)


def advise(rules: ClassicRules, hand: Hand, up: int) -> Advice:
    computer = computer_ends(rules, up)
    after_hit = one_card_on(rules, hand)
    chances = {
        Action.HIT: showdown(after_hit, computer),
        Action.STAY: showdown([hand], computer),
    }
    values = {move: chance.win - chance.lose for move, chance in chances.items()}
    return Advice(
        best=best_move(values),
        values=values,
        chances=chances,
        bust=sum(hit.bust for hit in after_hit) / len(after_hit),
        dealer=dict(sorted((end.total, n / computer.total()) for end, n in computer.items())),
    )


def one_card_on(rules: ClassicRules, hand: Hand) -> list[Hand]:
    """The 13 hands that one more card can make."""
    return [rules.hand((*hand.cards, card)) for card in ONE_OF_EACH]


@lru_cache(maxsize=128)
def computer_ends(rules: ClassicRules, up: int) -> Counter[Hand]:
    """Counts how the computer ends, over the 13 × 13 ways that its next two cards can fall."""
    ways: Counter[Hand] = Counter()
    for two_cards in one_card_on(rules, rules.hand((Card(up, Suit.SPADES),))):
        for three_cards in one_card_on(rules, two_cards):
            end = three_cards if must_draw(two_cards) else two_cards
            ways[Hand(total=min(end.total, DEALER_BUST))] += 1
    return ways


def showdown(hands: Sequence[Hand], computer: Counter[Hand]) -> Chances:
    """The player's chances, holding any one of these equally likely hands."""
    ways: Counter[Outcome] = Counter()
    for hand, end in product(hands, computer):
        ways[outcome(hand, end)] += computer[end]
    return Chances(*(ways[result] / ways.total() for result in Outcome))


def openings(rules: ClassicRules) -> list[Hand]:
    """The 13 × 13 hands that the player can be dealt."""
    return [rules.hand(cards) for cards in product(ONE_OF_EACH, repeat=2)]


@lru_cache(maxsize=8)
def rows(rules: ClassicRules) -> dict[str, Hand]:
    """The chart's rows, each with one of its hands: all hands of a row have the same odds."""
    hands = sorted(openings(rules), key=lambda hand: (hand.soft, hand.total))
    return {total_row(hand): hand for hand in hands if not hand.bust}


def column(rules: ClassicRules, up: int) -> Column:
    values = {row: advise(rules, hand, up).values for row, hand in rows(rules).items()}
    dealt_bust = showdown([Hand(total=DEALER_BUST)], computer_ends(rules, up))
    results = [
        dealt_bust.win - dealt_bust.lose if hand.bust else max(values[total_row(hand)].values())
        for hand in openings(rules)
    ]
    dealt = Counter(total_row(hand) for hand in openings(rules))
    worth = {
        row: {move: value * dealt[row] / dealt.total() for move, value in values[row].items()}
        for row in values
    }
    return Column({row: cell(values[row]) for row in values}, sum(results) / len(results), worth)
