"""Deals real cards that make a lesson's position."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice, product
from random import Random

from twentyone.app.coach.opinion import shortfall
from twentyone.app.practice.lessons import Lesson, Ranks
from twentyone.odds import advise, chart_move, position
from twentyone.odds.columns import total_row
from twentyone.rules.cards import RANKS, Card, Suit
from twentyone.rules.chips import FIRST_BET
from twentyone.rules.view import Action, Rules, View

HANDS_TRIED, HANDS_PRICED = 60, 6


def deal(rules: Rules, lesson: Lesson, longer: bool, random: Random) -> View:
    candidates = some_hands(rules, lesson, longer, random)
    # An exception to the chart would only muddle someone who is learning it.
    typical = (view for view in candidates if not shortfall(advise(view), chart_move(view)))
    return as_dealt(next(typical, candidates[0]), random)


def some_hands(rules: Rules, lesson: Lesson, longer: bool, random: Random) -> list[View]:
    """Hands for this lesson. `longer` asks for three cards or more, if play can lead there."""
    up = random.choice(lesson.ups)
    hands = _longer_hands(rules).get(lesson.row, []) if longer else []
    views = _reachable(rules, random.sample(hands, min(len(hands), HANDS_TRIED)), up)
    openings = random.sample(lesson.openings, min(len(lesson.openings), HANDS_PRICED))
    return list(islice(views, HANDS_PRICED)) or [position(rules, hand, up) for hand in openings]


def as_dealt(view: View, random: Random) -> View:
    """The same hand in any suits, and with the usual bet."""
    swaps = {rank: dict(zip(Suit, random.sample(list(Suit), 4), strict=True)) for rank in RANKS}
    hand, dealer = (
        view.rules.hand(tuple(Card(rank, swaps[rank][suit]) for rank, suit in cards))
        for cards in (view.hand, view.dealer)
    )
    return view._replace(hands=(hand,), dealer=dealer, bet=FIRST_BET if view.bet else view.bet)


@lru_cache(maxsize=8)
def _longer_hands(rules: Rules) -> dict[str, list[Ranks]]:
    """Hands of three or four cards, by row. Classic has none, since a third card ends a hand."""
    rows = defaultdict(list)
    for ranks in () if rules.most_cards else chain(product(RANKS, repeat=3), _four_low_cards()):
        rows[total_row(rules.hand(tuple(Card(rank, Suit.SPADES) for rank in ranks)))].append(ranks)
    return dict(rows)


def _four_low_cards() -> Iterator[Ranks]:
    return product(RANKS[:5], repeat=4)


def _reachable(rules: Rules, hands: list[Ranks], up: int) -> Iterator[View]:
    for hand in hands:
        with suppress(ValueError):  # 21 on the way, or more of a rank than the shoe holds
            on_the_way = (position(rules, hand[:held], up) for held in range(2, len(hand)))
            if all(chart_move(view) == Action.HIT for view in on_the_way):
                yield position(rules, hand, up)
