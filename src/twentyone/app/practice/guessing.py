"""Guesses the move that a learner would make in any cell, from their first answers elsewhere.

Mistakes come in two ways. A habit repeats itself in cells that are alike. Gaps lie anywhere.
We make a guess for each way, and trust the blend of them that has foretold this learner best.
"""

import math
from collections import Counter, defaultdict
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
BLENDS = (0, 0.25, 0.5, 1)
"""How much of the guess may come from gaps rather than habits."""
LEAST_CHANCE = 0.02
"""So that one surprise doesn't rule a blend out."""
GLARING = 0.2
"""A mistake that costs more than this many bets."""

Kind = tuple[bool, bool]
"""Of a mistake: whether it is a plain hit or stay, and whether it is glaring."""


class MoveGuesser:
    def __init__(self, lessons: Iterable[Lesson]) -> None:
        self._votes: dict[Lesson, dict[str, float]] = {
            lesson: defaultdict(float, _hunch(lesson)) for lesson in lessons
        }
        # How often each kind of mistake could have been made, and how often it was.
        self._offered, self._made = Counter[Kind](), Counter[Kind]()
        self._surprise = dict.fromkeys(BLENDS, 0.0)
        self._blend: float = 0

    def add(self, asked: Lesson, played: str, right: bool) -> None:
        """A right answer votes for each cell's own best move, and a wrong one for itself."""
        for blend in BLENDS:
            misses = self._misses(asked, blend)
            chance = 1 - sum(misses.values()) if right else misses.get(played, 0)
            self._surprise[blend] -= math.log(max(chance, LEAST_CHANCE))
        self._blend = min(BLENDS, key=self._surprise.__getitem__)
        for move in asked.prices.keys() - {asked.move}:
            self._offered[_kind(asked, move)] += 1
            self._made[_kind(asked, move)] += move == played and not right
        price = asked.prices.get(played, 0)
        for lesson, votes in self._votes.items():
            move = lesson.move if right else played
            if move in lesson.prices:
                votes[move] += _likeness(asked, lesson) * _if_dearer(lesson.prices[move] - price)

    def chance_of_a_miss(self, lesson: Lesson) -> float:
        return sum(self._misses(lesson, self._blend).values())

    def loss(self, lesson: Lesson) -> float:
        """What the learner is likely to lose here in an average round, until they are taught."""
        misses = self._misses(lesson, self._blend)
        return sum(lesson.costs[move] * chance for move, chance in misses.items())

    def _misses(self, lesson: Lesson, blend: float) -> dict[str, float]:
        """The chance of each wrong move."""
        votes, chances = self._votes[lesson], {}
        all_votes = sum(votes.values())
        for move in lesson.prices:
            if move != lesson.move:
                kind = _kind(lesson, move)
                by_habit = votes[move] / all_votes
                by_a_gap = self._made[kind] / (self._offered[kind] + 1)
                chances[move] = (1 - blend) * by_habit + blend * by_a_gap
        return chances


def _kind(lesson: Lesson, wrong_move: str) -> Kind:
    return wrong_move in (Action.HIT, Action.STAY), lesson.prices[wrong_move] > GLARING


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
