"""Estimates a hand's odds when the shoe could run out. With so few cards, recursion is quick.

It follows the table, which deals the shoe to its last card and then goes on from the discards.
It is an estimate only because it pretends that each discard is put back after it is drawn.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from twentyone.odds.blackjack.card_sets import Floats
from twentyone.odds.blackjack.dealer import ENDS, end_of, next_card
from twentyone.odds.blackjack.hands import BUST
from twentyone.odds.blackjack.outlook import PAYOFF, Outlook
from twentyone.odds.blackjack.shoes import CARDS, HandTotal, Unseen, dealt_out, hole_cards, without
from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.rules.view import TARGET


class LowShoe:
    def __init__(self, rules: BlackjackRules, up: int, discards: Unseen) -> None:
        self._rules, self._up, self._discards = rules, up, discards
        # These caches belong to one question, and are dropped with it.
        self._best = cache(self._work_out_best)
        self._dealer = cache(self._work_out_dealer)

    def outlook(self, hand: HandTotal, shoe: Unseen) -> Outlook:
        chances, after = np.zeros(len(CARDS)), np.zeros((len(CARDS), len(ENDS)))
        for card, chance, rest in self.draws(shoe):
            chances[card - 1], after[card - 1] = chance, self._dealer_ends(rest)
        return Outlook(hand, chances, self._dealer_ends(shoe), after, self._hit(hand, shoe))

    def draws(self, shoe: Unseen) -> Iterator[tuple[int, float, Unseen]]:
        """Each card that the player could get next, its chance, and the shoe after it."""
        if dealt_out(self._rules, shoe):
            return ((card, chance, shoe) for card, chance in _chances(self._discards))
        odds = next_card(self._rules, self._up, np.array(shoe, float))
        chances = zip(CARDS, odds.tolist(), strict=True)
        return ((card, chance, without(shoe, card)) for card, chance in chances if chance)

    def _hit(self, hand: HandTotal, shoe: Unseen) -> float:
        draws = self.draws(shoe)
        return sum(chance * self._best(hand.plus(card), rest) for card, chance, rest in draws)

    def _work_out_best(self, hand: HandTotal, shoe: Unseen) -> float:
        if hand.total > TARGET:
            return BUST
        stay = float(PAYOFF[hand.total] @ self._dealer_ends(shoe))
        return stay if hand.total == TARGET else max(stay, self._hit(hand, shoe))

    def _dealer_ends(self, shoe: Unseen) -> Floats:
        return self._dealer(
            HandTotal().plus(self._up), shoe, hole_cards(self._rules, shoe, self._up)
        )

    def _work_out_dealer(self, hand: HandTotal, shoe: Unseen, choices: Unseen) -> Floats:
        ends = np.zeros(len(ENDS))
        cards = 2 if hand.pips == self._up else 3
        for card, chance in _chances(choices if any(shoe) else self._discards):
            after, rest = hand.plus(card), without(shoe, card) if any(shoe) else shoe
            if self._rules.dealer_draws(after.total, after.soft):
                ends += chance * self._dealer(after, rest, rest)
            else:
                ends[end_of(after, cards)] += chance
        return ends


def _chances(pile: Unseen) -> list[tuple[int, float]]:
    return [(card, pile[card - 1] / sum(pile)) for card in CARDS if pile[card - 1]]
