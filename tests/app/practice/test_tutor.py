"""What is kept from one run to the next."""

from contextlib import closing

import pytest

from twentyone import Blackjack
from twentyone.app.history.keeper import History
from twentyone.app.practice.memory import Memory
from twentyone.app.practice.plan import Plan, Topic
from twentyone.app.practice.tutor import Tutor
from twentyone.odds import chart_move

RULES = Blackjack().rules
DAY, YEAR = 86_400, 365 * 86_400


@pytest.fixture
def history():
    with closing(History()) as history:
        yield history


@pytest.fixture(params=["the same run", "a new run"])
def again(request, history, clock):
    """Gives the tutor, as it is after the clock has been changed."""
    first = Tutor(history, clock=lambda: clock.now)
    is_new = request.param == "a new run"
    return lambda: Tutor(history, clock=lambda: clock.now) if is_new else first


def answer(tutor, topic=Topic.PAIRS, questions=1, right=True):
    sitting = tutor.start(RULES, Plan(topic, questions))
    while question := sitting.ask():
        cell = question.cell
        sitting.answer(chart_move(question.view) if right else "surrender")
    return cell


def test_a_miss_made_while_the_clock_was_a_year_ahead_can_be_mended(again, clock):
    clock.now += YEAR
    missed = answer(again(), right=False)
    clock.now -= YEAR
    assert again().map(RULES).standings[missed] == "shaky"
    answer(again(), Topic.MISSES, None)
    assert again().map(RULES).standings[missed] == "known"


@pytest.mark.parametrize("other_answer", ["before", "after"])
def test_a_right_answer_from_a_year_ahead_fades(again, clock, other_answer):
    if other_answer == "before":
        answer(again(), Topic.HARD)
    clock.now += YEAR
    known = answer(again())
    clock.now -= YEAR
    if other_answer == "after":
        answer(again(), Topic.HARD)
    assert again().map(RULES).standings[known] == "known"
    clock.now += 200 * DAY
    assert again().map(RULES).standings[known] == "shaky"


def test_a_mistake_at_the_table_from_the_future_can_be_mended(start, clock):
    session = start("blackjack")
    while "hit" not in session.deal().view.actions or session.view.hand.total != 19:
        while session.view.actions:
            session.act(chart_move(session.view))
    session.act("hit")
    while session.view.actions:
        session.act(chart_move(session.view))
    session.close()
    clock.now -= 5 * YEAR
    with closing(History()) as history:
        missed = answer(Tutor(history, clock=lambda: clock.now), Topic.MISSES, None)
        clock.now += 60
        assert Tutor(history, clock=lambda: clock.now).map(RULES).standings[missed] == "known"


def test_stored_answers_are_replayed_once_and_only_the_latest(history, monkeypatch):
    answer(Tutor(history))
    (stored,) = history.answers("blackjack")
    monkeypatch.setattr(history, "answers", lambda table: [stored] * 100_000)
    added, add = [], Memory.add
    monkeypatch.setattr(Memory, "add", lambda *both: (added.append(1), add(*both)))
    tutor = Tutor(history)
    tutor.map(RULES)
    assert len(added) == 21
    answer(tutor, questions=2)
    tutor.map(RULES)
    assert len(added) == 23


def test_progress_has_lines_only_for_what_was_practised(history, clock):
    tutor = Tutor(history, clock=lambda: clock.now)
    assert tutor.progress(RULES) == []
    answer(tutor, questions=3)
    drill = tutor.start(RULES, Plan(Topic.TRUE_COUNT))
    drill.answer(drill.ask().right_answer)
    drill.answer(drill.ask().right_answer + 1)
    clock.now += 30 * DAY
    practice, *_, due, true_count = Tutor(history, clock=lambda: clock.now).progress(RULES)
    assert practice == "Practice: you got 3 of your last 3 right."
    assert due == "3 hands are due for another try."
    assert true_count == "True count: you got 1 of your last 2 right."
