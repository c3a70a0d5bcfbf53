"""Chooses the next question of a sitting."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from twentyone.app.practice.lessons import Lesson, by_rule
from twentyone.app.practice.memory import Memory
from twentyone.rules.view import Action

# How many other questions come between.
AFTER_A_MISS, AFTER_MENDING, BEFORE_A_FALL_BACK = (2, 4), (10, 16), (4, 8)
MOST_RETURNS_IN_A_ROW = 2
NEW_RULES = 1 / 6
"""The share of all rules that a sitting's first stretch brings in, to meet them all in a week."""
STRETCH = 20
"""Questions. Contrast is judged over so many at a time."""
BLIND_SHARE = 0.65
"""The share of them that may be got right without a look at the dealer's card."""
WEAK_COLUMNS, LEAST_OF_A_SIDE = 5, 0.35
"""The dealer's 2 to 6 are weak. They and the rest each get at least this share."""
LUCK = 0.3
"""Each guess is shaken by up to this share, so that no two sittings run alike."""


class Pick(NamedTuple):
    """The lesson to ask next."""

    lesson: Lesson
    falls_back: bool = False
    """Asks it with a third card, which rules out a double or a surrender."""


class Return(NamedTuple):
    """A question that is to come back."""

    turn: int
    pick: Pick
    was_missed: bool


class QuestionOrder:
    """Brings misses back. Between them, it asks where this learner is likely to lose most."""

    def __init__(
        self, lessons: Sequence[Lesson], memory: Memory, random: Random, endless: bool
    ) -> None:
        """Unless `endless`, the questions run out once each lesson has been answered right."""
        self._lessons, self._memory, self._random, self._endless = lessons, memory, random, endless
        self._returns: list[Return] = []
        self._asked: list[Lesson] = []
        self._rules, self._met_before = set(by_rule(lessons)), set(memory.rules_met)
        self._returns_in_a_row = 0
        self._reviews_next = True
        self._next_fall_back = 0

    def next(self, now: float, left: int | None) -> Pick | None:
        """Picks the next lesson. `left` is how many questions remain, counting this one."""
        unmet = self._rules_to_meet()
        back = None if unmet and left != 1 else self._return_due(left)
        pick = None if back else self._fresh(now, unmet)
        if not pick and self._returns:
            back = back or min(self._returns, key=lambda each: self._was_last(each.pick.lesson))
            self._returns.remove(back)
            pick = back.pick
        self._returns_in_a_row = self._returns_in_a_row + 1 if back else 0
        if pick:
            self._asked.append(pick.lesson)
        return pick

    def answered(self, pick: Pick, right: bool) -> None:
        """Takes note of an answer. Call it once the memory has that answer."""
        may_fall_back = pick.lesson.has_fall_back and not pick.falls_back
        if not right:
            self._bring_back(pick, AFTER_A_MISS, was_missed=True)
        elif self._memory.traces[pick.lesson].owed:
            self._bring_back(pick, AFTER_MENDING)
        elif may_fall_back and len(self._asked) >= self._next_fall_back:
            self._next_fall_back = len(self._asked) + STRETCH
            self._bring_back(Pick(pick.lesson, falls_back=True), BEFORE_A_FALL_BACK)

    def _bring_back(self, pick: Pick, gap: tuple[int, int], was_missed: bool = False) -> None:
        turn = len(self._asked) + self._random.randint(*gap)
        self._returns.append(Return(turn, pick, was_missed))
        self._returns.sort(key=lambda back: back.turn)

    def _was_last(self, lesson: Lesson) -> bool:
        return self._asked[-1:] == [lesson]

    def _return_due(self, left: int | None) -> Return | None:
        misses = [back for back in self._returns if back.was_missed]
        if left is not None and left <= len(misses) + 1:  # the sitting mustn't end without them
            for back in misses:
                if left == 1 or not self._was_last(back.pick.lesson):
                    return back
        if self._returns_in_a_row >= MOST_RETURNS_IN_A_ROW:
            return None
        due = (back for back in (*misses, *self._returns) if back.turn <= len(self._asked))
        return next(due, None)

    def _fresh(self, now: float, unmet: list[Lesson]) -> Pick | None:
        """A question that isn't a return. New hands take turns with those that are due."""
        memory, waiting = self._memory, {back.pick.lesson for back in self._returns}
        spent = waiting if self._endless else {*waiting, *self._asked}
        free = [lesson for lesson in self._lessons if lesson not in spent]
        due = [lesson for lesson in free if memory.is_due(lesson, now)]
        missed = [lesson for lesson in due if memory.traces[lesson].last_miss]
        new = [lesson for lesson in free if memory.is_worth_asking(lesson)]
        reviews, self._reviews_next = self._reviews_next, not self._reviews_next
        pool = (missed or due or new) if reviews else new + due
        pool = unmet or pool or self._least_asked(free)
        if contrasts := self._contrasts(free):
            fitting = [lesson for lesson in pool if lesson in contrasts]
            useful = [lesson for lesson in (*new, *due) if lesson in contrasts]
            pool = fitting or unmet or useful or self._least_asked(contrasts)
        if not pool:
            return None
        rows_just_asked = {lesson.row for lesson in self._asked[-1:]}
        pool = [lesson for lesson in pool if lesson.row not in rows_just_asked] or pool
        lesson = max(
            pool, key=lambda each: memory.loss(each, now) * self._random.uniform(1 - LUCK, 1)
        )
        trace = memory.traces.get(lesson)
        miss = trace.last_miss if trace and trace.owed else None
        return Pick(lesson, falls_back=bool(miss and miss.fell_back))

    def _rules_to_meet(self) -> list[Lesson]:
        """Hands under the rules that were never asked, if it is time for one of those."""
        unmet = self._rules - self._memory.rules_met
        newly_met = len(self._rules - self._met_before - unmet)
        if newly_met >= NEW_RULES * len(self._rules) * min(len(self._asked) / STRETCH, 1):
            return []
        of_those = (lesson for lesson in self._lessons if lesson.rule in unmet)
        return [lesson for lesson in of_those if self._memory.is_worth_asking(lesson)]

    def _contrasts(self, free: list[Lesson]) -> list[Lesson]:
        """Lessons that differ from the recent ones. None, unless those were too much alike."""
        recent = self._asked[len(self._asked) // STRETCH * STRETCH :]
        other_moves = _other_moves(free, recent)
        other_cards = _other_up_cards(free, recent)
        return [each for each in other_moves if each in other_cards] or other_moves or other_cards

    def _least_asked(self, lessons: list[Lesson]) -> list[Lesson]:
        """Those that were asked least often, for when nothing is due or in doubt."""
        times = Counter(self._asked) + Counter(self._memory.traces.keys())
        fewest = min((times[lesson] for lesson in lessons), default=0)
        return [lesson for lesson in lessons if times[lesson] == fewest]


def _other_moves(free: list[Lesson], recent: list[Lesson]) -> list[Lesson]:
    """The recent hands again, each against an up card that changes its move.

    There are none while ignoring the dealer would get few enough of `recent` right.
    """
    moves: dict[str, Counter[Action]] = defaultdict(Counter)
    for lesson in recent:
        moves[lesson.row][lesson.move] += 1
    usual = {row: max(counts.values()) for row, counts in moves.items()}
    if sum(usual.values()) < (len(recent) + 1) * BLIND_SHARE:
        return []
    return [each for each in free if moves[each.row][each.move] < usual.get(each.row, 0)]


def _other_up_cards(free: list[Lesson], recent: list[Lesson]) -> list[Lesson]:
    """Hands against weak up cards, or against strong ones, if that side has had too few."""
    sides = Counter(lesson.place < WEAK_COLUMNS for lesson in recent)
    least = int(len(recent) * LEAST_OF_A_SIDE)
    return [each for each in free if sides[each.place < WEAK_COLUMNS] < least]
