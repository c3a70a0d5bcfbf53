"""Guesses the move that a learner would make in any cell, from what they did in cells like it."""

import math
from collections import defaultdict
from collections.abc import Iterable

from twentyone.app.practice.lessons import Lesson
from twentyone.rules.view import Action

# An answer counts fully in its own cell. Each difference from that cell multiplies it by these.
OTHER_RULE, OTHER_KIND_OF_HAND, OTHER_BEST_MOVE = 0.025, 0.03, 0.3
EACH_POINT_OF_TOTAL, EACH_UP_CARD = 0.5, 0.8
EACH_TENTH_OF_A_BET = 0.4
"""Whoever makes a small mistake may well not make a glaring one."""
HUNCH = 0.002
"""Before any answers, the best move has this many votes. Hitting and staying have fewer."""


class MoveGuesser:
    """Each first answer is a vote in every cell. The more alike they are, the more it counts."""

    def __init__(self, lessons: Iterable[Lesson]) -> None:
        self._votes: dict[Lesson, dict[str, float]] = {
            lesson: defaultdict(float, _hunch(lesson)) for lesson in lessons
        }

    def add(self, asked: Lesson, played: str, right: bool) -> None:
        """A right answer votes for each cell's own best move, and a wrong one for itself."""
        price = asked.prices.get(played, 0)
        for lesson, votes in self._votes.items():
            move = lesson.move if right else played
            if move in lesson.prices:
                votes[move] += _likeness(asked, lesson) * _if_dearer(lesson.prices[move] - price)

    def chance_of_a_miss(self, lesson: Lesson) -> float:
        votes = self._votes[lesson]
        return 1 - votes[lesson.move] / sum(votes.values())

    def loss(self, lesson: Lesson) -> float:
        """What the learner is likely to lose here in an average round, until they are taught."""
        votes = self._votes[lesson]
        return sum(lesson.costs[move] * votes[move] for move in votes) / sum(votes.values())


def _hunch(lesson: Lesson) -> dict[str, float]:
    moves = lesson.move, Action.HIT, Action.STAY
    return {move: HUNCH * _if_dearer(lesson.prices[move]) for move in moves}


def _if_dearer(extra_price: float) -> float:
    return math.pow(EACH_TENTH_OF_A_BET, 10 * max(0, extra_price))


def _likeness(one: Lesson, other: Lesson) -> float:
    return (
        (1 if one.rule == other.rule else OTHER_RULE)
        * (1 if one.topic is other.topic else OTHER_KIND_OF_HAND)
        * (1 if one.move is other.move else OTHER_BEST_MOVE)
        * EACH_POINT_OF_TOTAL ** abs(one.total - other.total)
        * EACH_UP_CARD ** abs(one.place - other.place)
    )
