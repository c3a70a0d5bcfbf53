"""How well practice teaches model learners, each of whom starts with another habit.

python benchmarks/learners.py [SEEDS]
"""

import sys
from collections import Counter
from datetime import datetime
from itertools import islice
from random import Random
from statistics import median

from reporting import check, exit_code

from twentyone import Blackjack
from twentyone.app.coach.marks import mark_move
from twentyone.app.history.keeper import History
from twentyone.app.practice.chart_map import KNOWS_ALL
from twentyone.app.practice.lessons import lessons
from twentyone.app.practice.plan import Plan
from twentyone.app.practice.tutor import Tutor
from twentyone.odds import chart_cell, chart_move

RULES = Blackjack().rules
CELLS = {(lesson.row, lesson.column): lesson for lesson in lessons(RULES)}
EVERY_RULE = {lesson.rule for lesson in CELLS.values()}
SEEDS, GOAL = range(int(sys.argv[1]) if sys.argv[1:] else 5), 0.9
DAY, SECONDS_A_QUESTION, SITTING = 86_400, 6, 20


def as_hard(cell):
    return CELLS[f"hard {min(max(cell.total, 5), 19)}", cell.column].move


def hit_or_stay(cell):
    return min(("hit", "stay"), key=cell.costs.get)


def hits_below(total):
    return lambda cell: "hit" if cell.total < total else "stay"


def as_if_against(up):
    return lambda cell: CELLS[cell.row, up].move


def commonest_in_its_row(cell):
    return Counter(each.move for each in CELLS.values() if each.row == cell.row).most_common()[0][0]


def now_and_then(cell):
    return hits_below(17)(cell) if Random(str(cell.key)).random() < 0.5 else cell.move


def with_gaps(share):
    """Knows the chart, but for some cells at random, where it makes any wrong move."""

    def habit(cell):
        random = Random(str((cell.key, share)))
        wrong = sorted(cell.costs.keys() - {cell.move})
        return random.choice(wrong) if random.random() < share else cell.move

    return habit


HABITS = {
    "Hits below 17": hits_below(17),
    "Never risks a bust": hits_below(12),
    "Plays every hand as if hard": as_hard,
    "Only hits or stays": hit_or_stay,
    "Hits below 15": hits_below(15),
    "Fears a ten every time": as_if_against("10"),
    "Hopes for a six every time": as_if_against("6"),
    "Ignores the dealer, as well as can be": commonest_in_its_row,
    "Splits every pair": lambda cell: "split" if "split" in cell.costs else cell.move,
    "Knows half the cells, at random": now_and_then,
    "Makes any wrong move in one cell in ten": with_gaps(0.1),
    "Makes any wrong move in one cell in three": with_gaps(1 / 3),
}


class Learner:
    """Plays by a habit, until corrected on a cell of the chart."""

    def __init__(self, habit):
        self._moves = {key: habit(cell) for key, cell in CELLS.items()}
        self.knows = {key for key, move in self._moves.items() if move == CELLS[key].move}
        self.loss_at_first = self.loss

    def move(self, view):
        cell = chart_cell(view)
        if cell is None or cell in self.knows:
            return chart_move(view)
        return self._moves[cell] if self._moves[cell] in view.actions else "hit"

    def told(self, cell, right):
        if not right:
            self.knows.add(cell)

    def sleep(self):
        pass

    @property
    def loss(self):
        """What its first moves lose in 100 hands, in chips at a bet of 10."""
        costs = (CELLS[key].costs[self._moves[key]] for key in CELLS.keys() - self.knows)
        return 1000 * sum(costs)

    @property
    def shed(self):
        return 1 - self.loss / self.loss_at_first


class Stubborn(Learner):
    def told(self, cell, right):
        pass


class Forgetter(Learner):
    """A correction sticks 7 times in 10. Each night a cell is lost by a chance that starts at a
    half, and halves with each time that it has been recalled."""

    def __init__(self, habit, seed):
        super().__init__(habit)
        self._random, self._recalled = Random(seed), Counter()
        self._by_habit = set(self.knows)

    def told(self, cell, right):
        if right and cell in self.knows:
            self._recalled[cell] += 1
        elif not right and self._random.random() < 0.7:
            self.knows.add(cell)

    def sleep(self):
        for cell in sorted(self.knows - self._by_habit):
            if self._random.random() < 0.5 ** (1 + self._recalled[cell]):
                self.knows.remove(cell)


def answers(learner, seed, length=SITTING, days_apart=0):
    """Practises for ever. Gives each question's cell, whether it was right, and the sitting."""
    now = datetime(2027, 1, 4, 9).timestamp()
    tutor = Tutor(History(enabled=False), seed, clock=lambda: now)
    while True:
        sitting = tutor.start(RULES, Plan(questions=length))
        while question := sitting.ask():
            right = sitting.answer(learner.move(question.view)).right
            learner.told(question.cell, right)
            now += SECONDS_A_QUESTION
            yield question.cell, right, sitting
        if days_apart:
            learner.sleep()
            now += DAY * days_apart


def questions_to_learn(habit, seed, length):
    learner = Learner(habit)
    asked = enumerate(answers(learner, seed, length), 1)
    return next(number for number, _ in asked if learner.shed >= GOAL)


def a_week(learner, seed):
    return list(islice(answers(learner, seed, days_apart=1), 7 * SITTING))


def rules_not_met(week):
    return len(EVERY_RULE - {CELLS[cell].rule for cell, _, _ in week})


def hands_to_learn(seed):
    learner, table = Learner(hits_below(17)), Blackjack(seed=seed, chips=1_000_000)
    while learner.shed < GOAL:
        view = table.deal()
        while view.actions:
            move = learner.move(view)
            learner.told(chart_cell(view), move == chart_move(view))
            view = table.act(move)
    return table.view.round


def shed_by_morning(seed, days, length=50):
    """What the one who forgets has shed as each day's sitting begins, from the second day on."""
    learner = Forgetter(hits_below(17), seed)
    asked = islice(answers(learner, seed, length, days_apart=1), length, length * days + 1, length)
    return [learner.shed for _ in asked]


def mistakes_by_the_chart(decks, hands=2_000):
    table, decisions = Blackjack(decks=decks, seed=1, chips=1_000_000), []
    for _ in range(hands):
        view = table.deal()
        while view.actions:
            decisions.append(mark_move(view, chart_move(view)))
            view = table.act(chart_move(view))
    return sum(each.is_mistake for each in decisions)


def spread(figures):
    return f"median {median(figures):,.0f}, from {min(figures):,} to {max(figures):,}"


def report_on(name, habit):
    learner = Learner(habit)
    print(f"{name}, which costs {learner.loss:.0f} chips in 100 hands at a bet of 10")
    questions = [questions_to_learn(habit, seed, n) for seed in SEEDS for n in (SITTING, None)]
    print(f"  Questions to shed 90% of that: {spread(questions)}")
    check("  The most", max(questions), 340)
    week = a_week(learner, seed=0)
    guess = 1000 * week[-1][2].map().loss
    print(f"  After a week it loses {learner.loss:.1f}, and the guess is {guess:.1f}")
    allowed = max(8, round(learner.loss / 3))  # where gaps lie is luck, and nobody can guess it
    check("  The gap, in chips", round(abs(guess - learner.loss), 1), allowed)
    check("  Rules not met", max(map(rules_not_met, (week, a_week(Stubborn(habit), 0)))), 0)


def main():
    for name, habit in HABITS.items():
        report_on(name, habit)
    blind = [as_if_against("6"), as_if_against("10"), commonest_in_its_row]
    weeks = [a_week(Stubborn(habit), seed) for habit in blind for seed in SEEDS]
    scores = [sitting.right for week in weeks for _, _, sitting in week[::SITTING]]
    check("Best score of 20 by ignoring the dealer", max(scores), 14)
    told = []
    for seed in SEEDS:
        asked = enumerate(answers(Learner(lambda cell: cell.move), seed, days_apart=1), 1)
        told.append(next(n for n, (*_, sitting) in asked if sitting.map().headline == KNOWS_ALL))
    check("Questions until a perfect player is told so", max(told), 100)
    hands = [hands_to_learn(seed) for seed in SEEDS]
    print(f"Hands of ordinary play for the first learner to shed 90%: {spread(hands)}")
    mornings = list(zip(*(shed_by_morning(seed, 30) for seed in SEEDS[:3]), strict=True))
    print("One who forgets, with 50 questions a day, has shed:")
    for day in (1, 3, 7, 14, 21, 30):
        print(f"  after day {day}: {median(mornings[day - 1]):.0%}")
    for decks in (6, 2):
        check(f"Mistakes by the chart with {decks} decks", mistakes_by_the_chart(decks), 0)
    return exit_code()


if __name__ == "__main__":
    sys.exit(main())
