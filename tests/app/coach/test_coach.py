import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twentyone import Blackjack, Classic, advise
from twentyone.app.coach.marks import mark_move
from twentyone.app.coach.opinion import opinion
from twentyone.app.progress.review import MISTAKES_KEPT
from twentyone.app.words.moves import MOVES
from twentyone.odds import chart, position
from twentyone.rules.cards import Card, Suit
from twentyone.rules.chips import MOST_CHIPS


@pytest.mark.parametrize(
    ("cards", "hint"),
    [
        ("10 7 6 9", "Hit. The dealer's 7 is strong, so staying on 16 wins only 26% of the time."),
        ("10 2 2 9", "Hit. The dealer's 2 is weak, but staying on 12 still wins only 35%"),
        ("A 9 7 9", "Hit. No card can take you over 21, and staying on soft 18 wins only 35%"),
        ("10 6 6 9", "Stay. The dealer's 6 is weak: it goes over 21 in 42% of hands."),
        ("10 K 7 9", "Stay. The dealer's king is strong, so you may lose. But hitting is worse"),
        ("10 7 9 9", "Stay. Your 19 wins 77% of the time, and 84% of cards would take you over"),
        ("6 6 5 9", "Double. With one more card you win 64% of the time and lose 30%, so it pays"),
        ("8 7 8 9", "Split. Two hands with one eight each do better than a single 16. On average"),
        ("10 6 10 9", "Stay. A single 20 does better than two hands with one ten each."),
        ("5 10 4 9", "Hit. Doubling would put more on a bet that loses 57% of the time."),
        ("10 10 6 9", "Surrender. You will probably lose, since staying wins only 23% of the time"),
        ("10 A 6 9", "No insurance. Insurance is worth it only if the dealer has blackjack more"),
    ],
)
def test_a_hint_gives_its_reason_in_numbers(cards, hint):
    assert opinion(Blackjack(cards=cards).deal()).hint.startswith(hint)


def test_a_hint_says_which_of_the_two_moves_wins_and_which_loses():
    hint = opinion(Blackjack(cards="8 7 8 9").deal(10)).hint
    assert re.search(r"splitting wins 3\.\d\d chips and hitting loses 4\.\d\d", hint)


@pytest.mark.parametrize(
    ("hand", "up", "hint"),
    [
        ([10, 6], 10, "Hit. You will probably lose either way, but hitting loses less often: 64%"),
        ([10, 6], 6, "Stay. 62% of cards would take you over 21. You win more often"),
        ([5, 5], 10, "Hit. No card can take you over 21. You lose less often by hitting: 47%"),
    ],
)
def test_a_classic_hint_compares_the_two_moves(hand, up, hint):
    assert opinion(position(Classic().rules, hand, up)).hint.startswith(hint)


@pytest.mark.parametrize("aces", ["1or11", "1", "11"])
@pytest.mark.parametrize("faces", ["10", "rank"])
def test_every_classic_hint_is_true(aces, faces):
    rules, compared = Classic(aces=aces, faces=faces).rules, 0
    for *hand, up in product(range(1, 14), range(1, 11), range(1, 14)):
        if rules.hand(tuple(Card(rank, Suit.CLUBS) for rank in hand)).bust:
            continue
        answer = opinion(position(rules, hand, up))
        best = answer.advice.chances[answer.advice.best]
        if found := re.search(r"(more|less) often.*?(\d+)%.* against \D?(\d+)%", answer.reason):
            way, mine, theirs = found[1], int(found[2]), int(found[3])
            assert mine >= theirs if way == "more" else mine <= theirs
            assert mine == pytest.approx(100 * (best.win if way == "more" else best.lose), abs=1)
            compared += 1
        assert "probably lose" not in answer.reason or best.lose > 0.5
        assert "No card can" not in answer.reason or answer.advice.bust == 0
    assert compared > 1000


def test_the_likeliest_ending_has_the_longest_bar():
    rows = {row.name: row for row in opinion(position(Blackjack().rules, [10, 3], 6)).ending_rows}
    assert (rows["Over 21"].figure, rows["Over 21"].length) == ("42%", 1)
    assert rows["17"].length == pytest.approx(17 / 42, abs=0.02)


def test_the_coach_says_when_the_cards_left_overrule_the_chart():
    rules = Blackjack(decks=1).rules
    assert "chart" not in opinion(position(rules, [10, 3], 4)).hint
    hint = opinion(position(rules, [10, 3], 4, seen=[10] * 10)).hint
    assert hint.startswith("Hit.")
    assert "the chart says Stay" in hint


@given(st.booleans(), st.integers(), st.randoms(use_true_random=True))
def test_there_is_an_opinion_for_every_decision(classic, seed, random):
    table = Classic(seed=seed, faces="rank") if classic else Blackjack(seed=seed, decks=1)
    for _ in range(8):
        view = table.deal()
        while view.actions:
            answer = opinion(view)
            assert answer.hint.startswith(MOVES[answer.advice.best].label)
            shown = [int(row.figure.strip("<>%")) for row in answer.ending_rows]
            assert sum(shown) == pytest.approx(100 if shown else 0, abs=5)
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
    report = session.ask.review().result()
    assert report.hands == "3 hands: 2 won, 0 drawn, 1 lost."
    assert report.line == (0, 1, 2, 1)
    assert [mistake.cost for mistake in report.costliest] == costs[1:]
    assert report.expected == pytest.approx(3 * chart(session.rules).value)
    assert report.given_away == pytest.approx(sum(costs))
    assert report.accuracy == "Best moves: 1 of 3 (33%)."


def test_the_moves_of_an_unfinished_round_are_not_reviewed(start):
    session = start("blackjack", cards="10 6 7 9 A 10 6 8 9")
    session.deal()
    session.act("hit")
    session.new_game()
    session.deal()
    session.act("stay")
    assert session.ask.review().result().accuracy == "Best moves: 1 of 1 (100%)."


def test_a_long_run_lists_only_its_costliest_mistakes(start):
    session = start(seed=1)
    for _ in range(500):
        session.deal()
        session.act("hit")
    report = session.ask.review().result()
    assert report.mistakes > len(report.costliest) == MISTAKES_KEPT
    assert {mistake.view.hand.total for mistake in report.costliest} <= {19, 20, 21}


def test_the_expected_result_follows_each_bet(start):
    session = start("blackjack", cards="10 10 10 9 " * 2)
    for bet in (20, 300):
        session.deal(bet)
        session.act("stay")
    report = session.ask.review().result()
    assert report.expected == pytest.approx(320 * chart(session.rules).value)
    assert (report.result, report.line) == (320, (1000, 1020, 1320))


def test_a_fresh_stack_is_a_refill_and_no_winnings(start):
    session = start("blackjack", cards="10 10 9 A " * 2 + "10 10 10 9")
    for _ in range(3):  # two lost bets, and the refill
        session.deal(500)
    report = session.ask.review().result()
    assert (report.line, report.refills, report.result) == ((1000, 500, 0, 1000), (3,), -1000)
    session.deal()
    session.act("stay")
    report = session.ask.review().result()
    assert (report.line[3:], report.refills, report.result) == ((1000, 1010), (3,), -990)
    assert report.line_in_words.endswith("Refills: 1.")


def test_winnings_past_the_limit_are_no_refill_and_the_chips_are_written_out(start):
    session = start("blackjack", cards="10 10 10 9 " * 3)
    session._seat.table.set_chips(MOST_CHIPS - 15)
    for _ in range(3):
        session.deal(10)
        session.act("stay")
    report = session.ask.review().result()
    assert (len(report.line), report.refills) == (4, ())
    assert report.line_in_words.endswith("now 1,000,000,000,000,000.")


def test_a_job_that_nobody_waits_for_is_logged_and_told_once(start, caplog):
    session = start()
    for _ in range(2):
        session.ask.later(lambda: 1 / 0)
    session.ask.later(int).result()
    assert caplog.text.count("ZeroDivisionError") == 2
    assert [len(session.take_notices()) for _ in range(2)] == [1, 0]
