"""The account of a run: what counts against the player, and what was luck."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twentyone.app.coach.marks import mark_move
from twentyone.app.progress.page import details
from twentyone.app.progress.review import EDGE_PER_TRUE_COUNT
from twentyone.odds import chart_move

PUSH = "7 8 10 9 "


def rows_of(report):
    return {bar.name: float(bar.figure.replace(",", "")) for bar in details(report)[0].bars}


def staying(session, bets):
    for bet in bets:
        session.deal(bet)
        session.act("stay")
    return session.ask.review().result()


@settings(max_examples=8)
@given(st.sampled_from(["classic", "blackjack"]), st.integers(), st.randoms(use_true_random=False))
def test_the_rows_add_up_to_the_result_as_they_are_printed(start, table, seed, random):
    session, gaps = start(table, seed=seed), 0.0
    for _ in range(12):
        session.deal(random.randint(1, 40))
        while moves := session.view.actions:
            gaps += mark_move(*session.act(random.choice(moves)).move).cost
    report = session.ask.review().result()
    *causes, result = rows_of(report).values()
    assert sum(causes) == pytest.approx(result)
    assert result == float(sum(record.last.net for record in session._seat.records))
    assert report.given_away + report.close_calls == pytest.approx(gaps)
    assert rows_of(report)["Luck"] == pytest.approx(result - report.expected + gaps, abs=0.03)


def test_a_close_call_has_its_own_row_and_counts_as_a_best_move(start):
    session = start("blackjack", cards="10 10 2 7 4 9")
    session.deal(500)
    moves = [session.act(chart_move(session.view)).move for _ in range(2)]
    assert session.view.settled
    report = session.ask.review().result()
    cost = sum(mark_move(*move).cost for move in moves)
    assert (report.accuracy, report.costliest) == ("Best moves: 2 of 2 (100%).", ())
    assert rows_of(report)["Close calls"] == -round(cost, 2)
    assert "Mistakes" not in rows_of(report)
    assert cost > 0.01


def test_bets_gain_by_following_the_count_and_lose_by_going_against_it(start):
    def gain(*bets):
        return staying(
            start("blackjack", {"count": True}, cards="2 3 4 5 3 6 " + PUSH), bets
        ).counting

    true_count = 6 * 52 / (312 - 6)
    assert gain(10, 110) == pytest.approx(50 * true_count * EDGE_PER_TRUE_COUNT)
    assert gain(110, 10) == pytest.approx(-gain(10, 110))
    assert gain(60, 60) == 0


def test_the_cards_of_a_round_are_no_part_of_the_count_that_its_bet_saw(start):
    session = start("blackjack", {"count": True}, cards="7 8 9 9 " + "2 3 4 5 3 6")
    assert staying(session, [10, 500]).counting == 0


@pytest.mark.parametrize("count", [True, False])
def test_only_a_counter_sees_a_row_for_the_count(start, count):
    report = staying(start("blackjack", {"count": count}, cards="2 3 4 5 3 6 " + PUSH), [10, 110])
    assert ("Counting" in rows_of(report)) == count


def test_the_terminal_s_review_tells_a_refill_from_winnings(twentyone):
    cards, typed = (
        "--cards=" + "10 10 9 A " * 2 + "10 10 10 9",
        ["500", "500", "", "", "s", "review"],
    )
    shown = " ".join(twentyone("--plain", "--table=blackjack", cards, typed=typed).stdout.split())
    assert "lowest 0, highest 1,010, now 1,010. Refills: 1." in shown
    assert "Result: -990.00" in shown
    assert "Now: 1 win. Longest: 1 win, 2 losses." in shown
