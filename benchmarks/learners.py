"""How quickly practice teaches model learners, beside learning from ordinary play.

python benchmarks/learners.py
"""

import sys
from datetime import datetime
from random import Random
from statistics import median

from reporting import check, exit_code

from twentyone import Blackjack
from twentyone.app.coach.marks import mark_move
from twentyone.app.coach.reasons import habit
from twentyone.app.history.keeper import History
from twentyone.app.practice.lessons import lessons
from twentyone.app.practice.plan import Plan
from twentyone.app.practice.tutor import Tutor
from twentyone.odds import chart_cell, chart_move

RULES = Blackjack().rules
HABIT_COSTS = {(each.row, each.column): each.costs[each.habit] for each in lessons(RULES)}
SEEDS, GOAL = range(10), 0.9
DAY, DAYS, QUESTIONS_A_DAY, SECONDS_A_QUESTION = 86_400, 30, 50, 6


class Learner:
    """Hits below 17 and otherwise stays, until corrected on a chart cell."""

    def __init__(self):
        self.knows = set()

    def move(self, view):
        if "decline" in view.actions or chart_cell(view) in self.knows:
            return chart_move(view)
        return habit(view.hand)

    def told(self, view, right):
        if not right:
            self.knows.add(chart_cell(view))

    @property
    def shed(self):
        """The share of the habit's first-move cost that is gone."""
        return sum(HABIT_COSTS.get(cell, 0) for cell in self.knows) / sum(HABIT_COSTS.values())


class Forgetter(Learner):
    """A correction sticks 7 times in 10. Each night a cell is lost by a chance that starts at a
    half, and halves with each time that it has been recalled."""

    def __init__(self, seed):
        super().__init__()
        self._random, self._recalled = Random(seed), {}

    def told(self, view, right):
        cell = chart_cell(view)
        if right and cell in self.knows:
            self._recalled[cell] = self._recalled.get(cell, 0) + 1
        elif not right and self._random.random() < 0.7:
            self.knows.add(cell)

    def sleep(self):
        for cell in sorted(self.knows):
            if self._random.random() < 0.5 ** (1 + self._recalled.get(cell, 0)):
                self.knows.remove(cell)


def answer_one(learner, sitting):
    view = sitting.ask().view
    learner.told(view, sitting.answer(learner.move(view)).right)


def questions_to_learn(seed, length=None):
    learner, tutor, asked = Learner(), Tutor(History(enabled=False), seed), 0
    while learner.shed < GOAL:
        sitting = tutor.start(RULES, Plan(questions=length))
        while learner.shed < GOAL and sitting.ask():
            answer_one(learner, sitting)
            asked += 1
    return asked


def hands_to_learn(seed):
    learner, table = Learner(), Blackjack(seed=seed, chips=1_000_000)
    while learner.shed < GOAL:
        view = table.deal()
        while view.actions:
            move = learner.move(view)
            learner.told(view, move == chart_move(view))
            view = table.act(move)
    return table.view.round


def shed_by_morning(seed):
    """What the one who forgets has shed on the morning after each day's sitting."""
    learner, now = Forgetter(seed), datetime(2027, 1, 4, 12).timestamp()
    tutor = Tutor(History(enabled=False), seed, clock=lambda: now)
    for _ in range(DAYS):
        sitting = tutor.start(RULES, Plan(questions=QUESTIONS_A_DAY))
        while sitting.ask():
            answer_one(learner, sitting)
            now += SECONDS_A_QUESTION
        learner.sleep()
        now += DAY
        yield learner.shed


def mistakes_by_the_chart(decks, hands=2_000):
    table, decisions = Blackjack(decks=decks, seed=1, chips=1_000_000), []
    for _ in range(hands):
        view = table.deal()
        while view.actions:
            decisions.append(mark_move(view, chart_move(view)))
            view = table.act(chart_move(view))
    finer = sum(each.is_finer_point for each in decisions)
    print(f"The chart with {decks} decks: {len(decisions):,} moves, {finer} finer points")
    return sum(each.is_mistake for each in decisions)


def spread(figures):
    return f"median {median(figures):,.0f}, from {min(figures):,} to {max(figures):,}"


def main():
    print(f"The habit's first moves cost {100 * sum(HABIT_COSTS.values()):.2f} bets in 100 hands.")
    for name, length in (("one sitting", None), ("sittings of 20", 20)):
        questions = [questions_to_learn(seed, length) for seed in SEEDS]
        print(f"Questions to shed 90% of it, in {name}: {spread(questions)}")
        check("  The most", max(questions), 300)
    print(f"Hands of ordinary play to do the same: {spread([hands_to_learn(s) for s in SEEDS])}")
    mornings = list(zip(*(shed_by_morning(seed) for seed in SEEDS[:3]), strict=True))
    print(f"One who forgets, with {QUESTIONS_A_DAY} questions a day, has shed:")
    for day in (1, 3, 7, 14, 21, DAYS):
        print(f"  after day {day}: {median(mornings[day - 1]):.0%}")
    for decks in (6, 2):
        check("  Mistakes", mistakes_by_the_chart(decks), 0)
    return exit_code()


if __name__ == "__main__":
    sys.exit(main())
