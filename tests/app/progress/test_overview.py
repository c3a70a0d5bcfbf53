"""The plain lines that Progress opens with."""

from datetime import date, timedelta

import pytest
from stored import ABANDONED, WON, play_out, sql, store_of

from twentyone import advise
from twentyone.app.history import schema
from twentyone.app.progress.overview import Overview

TODAY = date(2024, 3, 1)


def finish_challenge(session, code, choose=lambda view: "stay"):
    session.start_challenge(code)
    while not session.act(choose(session.view)).ends_the_challenge:
        session.deal()


def test_before_any_play_there_is_no_line(start):
    session = start()
    session.sit_down()
    session.new_game()
    assert session.ask.overview().result() == []


def test_hands_matches_and_challenges_come_back_in_a_later_run(start):
    first, matches_won = start(), 0
    for _ in range(7):
        first.start_match(2)
        while not (turn := first.act("stay")).ends_the_match:
            first.deal()
        matches_won += turn.match.is_won
    hands, won = first.rounds_played, first.view.score.player
    finish_challenge(first, "tiger")
    finish_challenge(first, "TIGER", lambda view: advise(view).best)  # a second try
    first.close()
    assert start("blackjack").ask.overview().result()[:5] == [
        f"Hands: {hands + 20} played, {won + 6} won.",
        f"Matches: 7 played, {matches_won} won.",
        "Challenges: 1 finished.",
        "Today's challenge: not played yet.",
        "Your best challenge: 8 of 20.",
    ]
    assert 0 < matches_won < 7


def test_today_s_challenge_is_named(start):
    session = start()
    finish_challenge(session, None, lambda view: advise(view).best)
    assert "Today's challenge: 20 of 20." in session.ask.overview().result()


def test_a_match_with_stacked_cards_is_not_counted(start):
    session = start(cards="10 10 10 9")
    session.start_match(1)
    assert session.act("stay").ends_the_match
    assert not any("Matches" in line for line in session.ask.overview().result())


@pytest.mark.parametrize(
    ("days_ago", "said"),
    [
        ([0], []),
        ([0, 1, 2], ["You have played 3 days in a row."]),
        ([1, 2], ["You have played 2 days in a row."]),
        ([2, 3], ["Most days in a row: 2."]),
        ([0, 1, 3, 4, 5], ["You have played 2 days in a row.", "Most days in a row: 3."]),
        ([0, -365], []),
    ],
)
def test_days_in_a_row(days_ago, said):
    overview = Overview(days={TODAY - timedelta(days=ago) for ago in days_ago})
    assert [line for line in overview.lines(TODAY) if "days" in line] == said


def test_a_day_is_the_player_s_own_and_needs_a_finished_hand():
    store_of(WON, on="2024-02-28T23:59:00-08:00")
    store_of(WON, on="2024-02-29T00:01:00+09:00", cards_known=True)
    store = store_of(ABANDONED, on="2024-03-01T12:00:00+00:00")
    assert store.overview().days == {date(2024, 2, 28), date(2024, 2, 29)}


def test_the_command_opens_with_the_same_lines(twentyone):
    store_of(WON, WON)
    assert twentyone("history").stdout.startswith("Hands: 2 played, 2 won.\n")


def test_clearing_forgets_this_run_and_all_time(start):
    session = start()
    play_out(session, 3)
    finish_challenge(session, "tiger")
    assert session.clear_history().result()
    assert [sql(f"SELECT * FROM {table}") for table in schema.TABLES] == [[]] * 8
    assert (session.ask.overview().result(), session.last_challenge) == ([], None)
    play_out(session)
    assert session.ask.review().result().results.rounds == 1
