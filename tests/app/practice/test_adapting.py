"""A quick part of benchmarks/learners.py, which has more learners and more seeds."""

from collections import Counter, defaultdict
from random import Random

import pytest

from twentyone import Blackjack
from twentyone.app.history.entries import Answer
from twentyone.app.practice.lessons import lessons
from twentyone.app.practice.memory import Memory
from twentyone.app.practice.plan import Plan
from twentyone.odds import chart_move

RULES = Blackjack().rules
CELLS = {(lesson.row, lesson.column): lesson for lesson in lessons(RULES)}
DAY = 86_400


def timid(cell):
    return "stay" if cell.total >= 12 else "hit"


def like_the_dealer(cell):
    return "stay" if cell.total >= 17 else "hit"


def lost_with_soft_hands(cell):
    return like_the_dealer(cell) if cell.topic == "soft" else cell.move


def with_gaps(cell):
    """Wrong in one cell in five, with no pattern."""
    random = Random(str(cell.key))
    wrong = sorted(cell.costs.keys() - {cell.move})
    return random.choice(wrong) if random.random() < 0.2 else cell.move


def perfect(cell):
    return cell.move


class Learner:
    """Plays by a habit until corrected on a cell, unless it never learns."""

    def __init__(self, habit, learns=True):
        self.wrong = {key: habit(cell) for key, cell in CELLS.items() if habit(cell) != cell.move}
        self.asked, self._learns = [], learns

    @property
    def loss(self):
        return sum(CELLS[key].costs[move] for key, move in self.wrong.items())

    def sit(self, tutor, questions=20):
        sitting = tutor.start(RULES, Plan(questions=questions))
        while question := sitting.ask():
            self.asked.append(CELLS[question.cell])
            move = self.wrong.get(question.cell)
            move = move if move in question.view.actions else chart_move(question.view)
            if not sitting.answer(move).right and self._learns:
                del self.wrong[question.cell]
        return sitting.summary()

    def practise(self, tutor, clock, days):
        for _ in range(days):
            clock.now += DAY
            summary = self.sit(tutor)
        return summary


@pytest.mark.parametrize(
    ("habit", "questions"), [(timid, 340), (with_gaps, 340), (lost_with_soft_hands, 100)]
)
def test_a_habit_sheds_nine_tenths_of_its_cost(tutor, habit, questions):
    learner = Learner(habit)
    at_first = learner.loss
    learner.sit(tutor, questions)
    assert learner.loss < 0.1 * at_first


@pytest.mark.parametrize("habit", [like_the_dealer, timid, perfect])
def test_no_way_of_ignoring_the_dealer_scores_over_14_in_the_first_sitting(tutor, habit):
    learner, moves = Learner(habit), defaultdict(Counter)
    learner.sit(tutor)
    for cell in learner.asked:
        moves[cell.row][cell.move] += 1
    assert sum(max(counts.values()) for counts in moves.values()) <= 14
    assert 5 <= sum(cell.place < 5 for cell in learner.asked) <= 15


@pytest.mark.parametrize("rules", [RULES, Blackjack(decks=1).rules], ids=["six", "one"])
def test_a_perfect_player_is_told_so_within_100_questions(tutor, clock, rules):
    for _ in range(5):
        clock.now += DAY
        sitting = tutor.start(rules, Plan(questions=20))
        while question := sitting.ask():
            sitting.answer(chart_move(question.view))
    summary = sitting.summary()
    assert summary.lines[0] == "You know every rule. Well done!"
    assert summary.lines[-1] == "Your mistakes probably cost almost nothing."


@pytest.mark.parametrize(
    ("moves", "inside"), [(["stay"], "known"), (["hit", "stay", "stay"], "unseen")]
)
def test_edges_count_for_the_inside_unless_they_were_missed_at_first(clock, moves, inside):
    memory = Memory(RULES)
    edges = memory.edges[CELLS["hard 15", "4"].rule]
    assert [edge.column for edge in edges] == ["2", "6"]
    for edge in edges:
        for move in moves:
            memory.add(Answer(clock.now, "blackjack", *edge.key, "", move, move == "stay"))
    standings = memory.map(clock.now).standings
    assert [standings[edge.key[:2]] for edge in edges] == ["known", "known"]
    assert standings["hard 15", "4"] == inside


@pytest.mark.parametrize("learns", [True, False])
def test_a_week_meets_every_rule_and_guesses_the_loss_closely(tutor, clock, learns):
    learner = Learner(timid, learns)
    summary = learner.practise(tutor, clock, days=7)
    assert {cell.rule for cell in learner.asked} == {cell.rule for cell in CELLS.values()}
    guess = tutor.map(RULES).loss
    assert guess == pytest.approx(learner.loss, rel=0.2)
    assert f"cost about {1000 * guess:.0f} chips in 100 hands" in summary.lines[-1]


def test_mistakes_with_no_pattern_are_not_taken_for_knowledge(tutor, clock):
    learner = Learner(with_gaps)
    learner.practise(tutor, clock, days=7)
    assert tutor.map(RULES).loss == pytest.approx(learner.loss, rel=0.5)
