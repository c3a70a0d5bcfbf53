import pytest
from hypothesis import given
from hypothesis import strategies as st

from twentyone import Blackjack, Classic, advise
from twentyone.app.coach.marks import mark_move
from twentyone.app.coach.opinion import opinion
from twentyone.app.progress.review import MISTAKES_KEPT
from twentyone.app.words.moves import MOVES
from twentyone.odds import chart, position
from twentyone.rules.chips import MOST_CHIPS


@pytest.mark.parametrize(
    ("cards", "hint"),
    [
        ("10 7 6 9", "Hit: staying on 16 wins only when the dealer busts, 26% of the time."),
        ("10 6 6 9", "Stay: a card would bust you 61% of the time, and 16 wins 42% as it is."),
        ("6 6 5 9", "Double: on average it wins 6.83 chips, while hitting wins 3.41 chips."),
        ("10 10 6 9", "Surrender: it loses 5.00 chips, while even hitting loses 5.35 chips"),
        ("10 A 6 9", "No insurance: the dealer has blackjack 30.7% of the time"),
    ],
)
def test_a_hint_gives_its_reason_in_numbers(cards, hint):
    assert opinion(Blackjack(cards=cards).deal()).hint.startswith(hint)


def test_the_coach_says_when_the_cards_left_overrule_the_chart():
    rules = Blackjack(decks=1).rules
    assert "chart" not in opinion(position(rules, [10, 3], 4)).hint
    hint = opinion(position(rules, [10, 3], 4, seen=[10] * 10)).hint
    assert hint.startswith("Hit:")
    assert "the chart says stay" in hint


@given(st.booleans(), st.integers(), st.randoms(use_true_random=True))
def test_there_is_an_opinion_for_every_decision(classic, seed, random):
    table = Classic(seed=seed, faces="rank") if classic else Blackjack(seed=seed, decks=1)
    for _ in range(8):
        view = table.deal()
        while view.actions:
            answer = opinion(view)
            assert answer.hint.startswith(MOVES[answer.advice.best].label)
            chances = [end.chance for end in answer.endings]
            assert sum(chances) == pytest.approx(1 if chances else 0)
            view = table.act(random.choice(view.actions))


def test_a_mistake_costs_the_gap_in_value_times_the_bet():
    view = Blackjack(cards="10 6 10 9").deal(50)
    values = advise(view).values
    assert mark_move(view, "hit").cost == pytest.approx(50 * (values["stay"] - values["hit"]))
    assert mark_move(view, "stay").note == ""


def test_the_review_splits_the_result_into_best_play_mistakes_and_luck(start):
    session = start(cards="10 10 10 9  10 10 10 9 A  10 9 3 9  10 10 10 9")
    costs = []
    for move in ("stay", "hit", "stay"):
        costs.append(mark_move(session.deal().view, move).cost)
        session.act(move)
    session.deal()
    report = session.review().result()
    assert report.hands == "3 hands: 2 won, 0 drawn, 1 lost."
    assert report.line == (0, 1, 2, 1)
    assert [mistake.cost for mistake in report.costliest] == costs[1:]
    assert report.luck == pytest.approx(1 - 3 * chart(session.rules).value + sum(costs))
    assert report.accuracy == "Best moves: 1 of 3 (33%)."


def test_the_moves_of_an_unfinished_round_are_not_reviewed(start):
    session = start("blackjack", cards="10 6 7 9 A 10 6 8 9")
    session.deal()
    session.act("hit")
    session.new_game()
    session.deal()
    session.act("stay")
    assert session.review().result().accuracy == "Best moves: 1 of 1 (100%)."


def test_a_long_run_lists_only_its_costliest_mistakes(start):
    session = start(seed=1)
    for _ in range(500):
        session.deal()
        session.act("hit")
    report = session.review().result()
    assert report.mistakes > len(report.costliest) == MISTAKES_KEPT
    assert {mistake.view.hand.total for mistake in report.costliest} <= {19, 20, 21}


def test_the_expected_result_follows_each_bet(start):
    session = start("blackjack", cards="10 10 10 9 " * 2)
    for bet in (20, 300):
        session.deal(bet)
        session.act("stay")
    report = session.review().result()
    assert report.expected == pytest.approx(320 * chart(session.rules).value)
    assert (report.result, report.line) == (320, (1000, 1020, 1320))


def test_a_fresh_stack_is_a_refill_and_no_winnings(start):
    session = start("blackjack", cards="10 10 9 A " * 2 + "10 10 10 9")
    for _ in range(3):  # two lost bets, and the refill
        session.deal(500)
    report = session.review().result()
    assert (report.line, report.refills, report.result) == ((1000, 500, 0, 1000), (3,), -1000)
    session.deal()
    session.act("stay")
    report = session.review().result()
    assert (report.line[3:], report.refills, report.result) == ((1000, 1010), (3,), -990)
    assert report.line_in_words.endswith("Refills: 1.")


def test_winnings_past_the_limit_are_no_refill_and_the_chips_are_written_out(start):
    session = start("blackjack", cards="10 10 10 9 " * 3)
    session._seat.table.set_chips(MOST_CHIPS - 15)
    for _ in range(3):
        session.deal(10)
        session.act("stay")
    report = session.review().result()
    assert (len(report.line), report.refills) == (4, ())
    assert report.line_in_words.endswith("now 1,000,000,000,000,000.")


def test_a_job_that_nobody_waits_for_is_logged_and_told_once(start, caplog):
    session = start()
    for _ in range(2):
        session.worker.submit(lambda: 1 / 0)
    session.worker.submit(int).result()
    assert caplog.text.count("ZeroDivisionError") == 2
    assert [len(session.take_notices()) for _ in range(2)] == [1, 0]
