"""Which lesson comes next."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from twentyone.app.practice.lessons import Lesson
from twentyone.app.practice.memory import RIGHT_TO_MEND_A_MISS, Memory
from twentyone.rules.view import Action

# How many other questions come between.
AFTER_A_MISS, AFTER_MENDING, BEFORE_A_FALL_BACK = (2, 4), (10, 16), (4, 8)
MOST_RETURNS_IN_A_ROW = 2
FALL_BACK_SHARES = {Action.DOUBLE: 0.35, Action.SURRENDER: 1.0}
"""How often a right answer is followed by the same cell with more cards. Doubles are many."""
CHOICES = 4
"""The next lesson is any of this many weightiest, so that no two sittings run alike."""


class Pick(NamedTuple):
    lesson: Lesson
    falls_back: bool = False


class Return(NamedTuple):
    turn: int
    pick: Pick
    was_missed: bool


class QuestionOrder:
    """Returns first. Between them, new lessons take turns with those due from other days."""

    def __init__(
        self, lessons: Sequence[Lesson], memory: Memory, random: Random, endless: bool
    ) -> None:
        """`lessons` are weightiest first. Unless `endless`, they run out once all are known."""
        self._lessons, self._memory, self._random, self._endless = lessons, memory, random, endless
        self._returns: list[Return] = []
        self._asked: dict[Lesson, int] = {}
        self._last: Lesson | None = None
        self._turn = self._returns_in_a_row = 0
        self._reviews_next = True

    def next(self, now: float, left: int | None) -> Pick | None:
        """`left` is how many questions the sitting still has, counting this one."""
        back = self._return_due(left)
        pick = None if back else self._fresh(now)
        if not pick and self._returns:
            back = back or min(self._returns, key=lambda each: each.pick.lesson is self._last)
            self._returns.remove(back)
            pick = back.pick
        self._returns_in_a_row = self._returns_in_a_row + 1 if back else 0
        if pick:
            self._turn += 1
            self._last, self._asked[pick.lesson] = pick.lesson, self._turn
        return pick

    def answered(self, pick: Pick, right: bool) -> None:
        """To be called once the memory has the answer."""
        trace = self._memory.trace(pick.lesson)
        may_fall_back = pick.lesson.has_fall_back and not pick.falls_back
        if not right:
            self._bring_back(pick, AFTER_A_MISS, was_missed=True)
        elif trace and trace.owed:
            self._bring_back(pick, AFTER_MENDING)
        elif may_fall_back and self._random.random() < FALL_BACK_SHARES[pick.lesson.move]:
            self._bring_back(Pick(pick.lesson, falls_back=True), BEFORE_A_FALL_BACK)

    def _bring_back(self, pick: Pick, gap: tuple[int, int], was_missed: bool = False) -> None:
        self._returns.append(Return(self._turn + self._random.randint(*gap), pick, was_missed))
        self._returns.sort(key=lambda back: back.turn)

    def _return_due(self, left: int | None) -> Return | None:
        misses = [back for back in self._returns if back.was_missed]
        if left is not None and left <= len(misses) + 1:  # the sitting mustn't end without them
            for back in misses:
                if back.pick.lesson is not self._last or left == 1:
                    return back
        if self._returns_in_a_row >= MOST_RETURNS_IN_A_ROW:
            return None
        return next((back for back in (*misses, *self._returns) if back.turn <= self._turn), None)

    def _fresh(self, now: float) -> Pick | None:
        memory, waiting = self._memory, {back.pick.lesson for back in self._returns}
        free = [lesson for lesson in self._lessons if lesson not in waiting]
        due = [lesson for lesson in free if memory.is_due(lesson, now)]
        missed = [lesson for lesson in due if self._owed(lesson) == RIGHT_TO_MEND_A_MISS]
        unseen = [lesson for lesson in free if not memory.trace(lesson)]
        reviews, self._reviews_next = self._reviews_next, not self._reviews_next
        pool = (missed or due or unseen) if reviews else (unseen or missed or due)
        if not pool:  # all is known, so go round again, the longest unasked first
            pool = [lesson for lesson in free if self._endless or lesson not in self._asked]
            pool.sort(key=lambda lesson: self._asked.get(lesson, 0))
        if not pool:
            return None
        best = pool[:CHOICES]
        other_rows = [each for each in best if not self._last or each.row != self._last.row]
        lesson = self._random.choice(other_rows or best)
        trace = memory.trace(lesson)
        miss = trace.last_miss if trace and trace.owed else None
        return Pick(lesson, falls_back=bool(miss and miss.fell_back))

    def _owed(self, lesson: Lesson) -> int:
        trace = self._memory.trace(lesson)
        return trace.owed if trace else 0
