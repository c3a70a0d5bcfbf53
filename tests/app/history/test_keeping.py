"""What a run stores, and the figures of all time that come of it."""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from threading import Event

import pytest
from stored import (
    ABANDONED,
    ANSWER,
    BLUNDER,
    DRAWN,
    WON,
    marked,
    nets,
    play_out,
    record_of,
    sql,
    store_of,
)

from twentyone.app import jobs
from twentyone.app.history import keeper, reading, writing
from twentyone.app.history.keeper import History, history_path
from twentyone.app.history.store import _marked
from twentyone.app.jobs import ThreadJobs
from twentyone.app.progress.page import details
from twentyone.app.progress.tally import RECENT_ROUNDS


@pytest.fixture
def history():
    with closing(History(jobs=ThreadJobs)) as history:
        yield history


def test_all_time_adds_up_the_runs_while_the_score_starts_again(start):
    runs = []
    for _ in range(2):
        session = start()
        assert session.view.score == (0, 0)
        play_out(session, 6)
        runs.append(session.ask.review().result())
        session.close()
    lifetime = marked(store_of())
    assert lifetime.results.won == sum(run.results.won for run in runs)
    assert lifetime.result == sum(run.result for run in runs)
    assert lifetime.mistakes == sum(run.mistakes for run in runs)
    assert lifetime.given_away == pytest.approx(sum(run.given_away for run in runs))
    assert (lifetime.results.rounds, len(lifetime.line)) == (12, 13)


def test_new_game_and_quitting_abandon_the_round_at_each_table(start):
    session = start("blackjack", cards="2 6 3 9 4")
    session.deal()
    session.act("hit")
    session.new_game()
    session.new_game()  # with no round to abandon
    session.use_seed(1)
    session.deal()
    session.move_to("classic")
    session.close()
    session.close()
    assert sql("SELECT table_name, net, moves LIKE '%hit%' FROM rounds") == [
        ("blackjack", None, True),
        ("blackjack", None, False),
        ("classic", None, False),
    ]


def test_an_abandoned_round_counts_in_no_figure():
    report = marked(store_of(WON, ABANDONED, WON))
    assert (report.line, report.results.streak, len(report.recent)) == ((0, 1, 2), 2, 2)


@pytest.mark.parametrize("known", [{"seed": 0}, {"cards": "10 10 2 9"}])
def test_known_cards_are_stored_and_marked_as_such_but_never_counted(start, known):
    session = start(**known)
    play_out(session, 8)
    assert session.ask.review().result().mistakes
    assert session._history.lifetime("classic").results.rounds == 0
    assert session._history.mistakes("classic") == []
    assert sql("SELECT cards_known FROM rounds") == [(1,)] * 8


def test_a_change_of_seed_leaves_each_round_as_it_was_dealt(start):
    session = start()
    session.sit_down()
    session.use_seed(1)
    session.use_seed(None)
    session.close()
    assert sql("SELECT cards_known FROM rounds") == [(0,), (1,), (0,)]


def test_answers_come_back_in_order_but_for_those_to_known_cards(history):
    later = ANSWER._replace(time=ANSWER.time + 0.25, right=True, cost=0.0, fell_back=True)
    history.add(ANSWER, cards_known=False)
    history.add(ANSWER._replace(played="split"), cards_known=True)
    history.add(ANSWER._replace(table="counting"), cards_known=False)
    history.add(later, cards_known=False)
    assert history.answers("blackjack") == [ANSWER, later]
    assert sql("SELECT count(*) FROM answers") == [(4,)]


def test_the_mistakes_of_real_play_are_there_for_practice(history):
    timid = record_of("2 10 3 9", "stay")
    for record in (timid, WON, BLUNDER):
        history.add(record, cards_known=False)
    history.flush()
    assert history.mark("classic").result()
    moves = [(view.hand.total, action) for _, (view, action) in history.mistakes("classic")]
    assert moves == [(5, "stay"), (20, "hit")]
    assert [move.action for _, move in history.mistakes("classic", last=1)] == ["hit"]


def test_rounds_are_marked_in_a_quiet_moment_unasked(history, monkeypatch):
    monkeypatch.setattr(jobs, "QUIET_SECONDS", 0.01)
    history.add(BLUNDER, cards_known=False)
    history.flush()
    deadline = time.monotonic() + 30
    while sql("SELECT mistakes FROM rounds") != [("[0]",)]:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_progress_does_not_wait_for_slow_marking_and_says_what_is_left(history, monkeypatch):
    store_of(WON, BLUNDER)
    go_on = Event()
    monkeypatch.setattr(
        "twentyone.app.history.store._marked", lambda r: go_on.wait() and _marked(r)
    )
    early = history.lifetime("classic")
    go_on.set()
    assert (early.results.rounds, early.still_to_mark) == (2, "Still to be marked: 2 rounds.")
    assert history.mark("classic").result()
    assert history.lifetime("classic").still_to_mark == ""


def test_two_games_that_mark_the_same_round_count_it_once():
    store = store_of(BLUNDER)
    theirs = [_marked(row) for row in store.rows(None, None)]
    marked(store)
    store.write(lambda db: writing.add_marks(db, "classic", theirs))
    assert store.lifetime("classic").marks.overall == (1, 1)


def test_marks_meant_for_a_deleted_file_stay_out_of_the_new_one():
    late = [_marked(row) for row in store_of(BLUNDER).rows(None, None)]
    history_path().unlink()
    store = store_of(WON)
    store.write(lambda db: writing.add_marks(db, "classic", late))
    assert marked(store).marks.overall == (1, 0)


def test_streaks_run_on_through_draws_and_from_one_run_to_the_next():
    store_of(BLUNDER, BLUNDER, WON)
    report = marked(store_of(DRAWN, WON, WON, BLUNDER))
    assert details(report)[-1].lines == ("Now: 1 loss.", "Longest: 3 wins, 2 losses.")
    assert report.line_in_words.endswith("started at 0, lowest -2, highest 1, now 0.")


def test_weeks_start_on_monday_by_the_clock_on_the_player_s_wall():
    store_of(BLUNDER, WON, on="2024-05-12T23:59:00-08:00")
    report = marked(store_of(WON, on="2024-05-13T00:01:00+09:00"))
    assert list(map(str, details(report)[2].bars)) == [
        "From 6 May 2024: 1 of 2.",
        "From 13 May 2024: 1 of 1.",
    ]


def test_habits_come_costliest_first_and_kinds_of_hand_apart():
    rounds = [
        *[record_of("10 6 10 9 10 10 10", "split stay stay", "blackjack")] * 2,
        record_of("A 6 7 9 10", "stay", "blackjack"),
        record_of("10 A 10 9", "insure stay", "blackjack"),
    ]
    report = marked(store_of(*rounds), "blackjack")
    assert report.marks.by_kind() == {"soft": (1, 1), "pair": (7, 2), "insurance": (1, 1)}
    assert [habit[:5] for habit in report.marks.costliest()] == [
        ("pair 10", "6", "split", "stay", 2),
        ("soft 18", "6", "stay", "double", 1),
        ("insurance", "A", "insure", "decline", 1),
    ]


def test_a_long_history_asks_no_more_of_sqlite_than_a_short_one():
    def steps():
        taken = []
        with closing(sqlite3.connect(history_path())) as db:
            db.row_factory = sqlite3.Row
            db.set_progress_handler(lambda: taken.append(1), 1)
            assert len(reading.recent(db, "classic")) == RECENT_ROUNDS
            line = reading.line(db, "classic", reading.results(db, "classic").rounds)
            assert len(line) == reading.LINE_STEPS + 1
            assert reading.mistakes(db, "classic", 200) == reading.unmarked(db, "classic", 9) == []
            assert reading.count_unmarked(db, "classic") == 0
            assert reading.span(db, "blackjack", 10) == (0, 0)
        return len(taken)

    counts = []
    for rounds in (300, 3000):
        store_of(*[WON] * rounds)
        sql("UPDATE rounds SET unmarked = 0")
        counts.append(steps())
    assert counts[1] < 1.1 * counts[0]


def test_history_false_stores_nothing_and_shows_nothing(start, home):
    (home / "settings.toml").write_text("version = 1\nhistory = false\n")
    session = start()
    play_out(session, 2)
    session._history.add(ANSWER, cards_known=False)
    session.close()
    assert not list(home.glob("history*"))
    store_of(BLUNDER)
    assert start()._history.lifetime("classic").why_empty == keeper.SWITCHED_OFF
    assert start()._history.mistakes("classic") == []
    assert nets() == [-1]


@pytest.mark.parametrize("why", ["switched off", "later version"])
def test_mistakes_that_reach_no_file_still_reach_practice(why):
    store_of(WON)
    sql("PRAGMA user_version = 3")
    with closing(History(enabled=why != "switched off")) as history:
        for record in (WON, BLUNDER):
            history.add(record, cards_known=False)
        history.add(record_of("2 10 3 9", "stay"), cards_known=True)
        history.add(record_of("10 6 3 9 2", "hit", "blackjack"), cards_known=False)
        assert [move for _, move in history.mistakes("classic")] == list(BLUNDER.moves)
        assert history.mistakes("blackjack") == []  # that round was abandoned


def test_a_launch_neither_loads_sqlite_nor_opens_the_file():
    store_of(WON)
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "twentyone",
        "--plain",
        "--table=blackjack",
    ]
    imports = subprocess.run(command, input="", capture_output=True, text=True).stderr
    assert "history.keeper" in imports
    assert "sqlite3" not in imports


def test_practice_stores_its_answers_and_marks_those_from_a_seed(twentyone):
    for seed in ([], ["--seed=1"]):
        twentyone("practice", "--plain", "--table=classic", "--questions=2", *seed, typed="hh")
    assert sql("SELECT played, cards_known FROM answers") == [("hit", 0)] * 2 + [("hit", 1)] * 2


def test_looking_makes_no_file(history, home):
    assert history.lifetime("classic").results.rounds == 0
    assert history.answers("classic") == history.mistakes("classic") == []
    assert list(home.iterdir()) == []


def test_a_habit_costs_the_sum_of_its_times_however_they_were_marked():
    (once,) = marked(store_of(BLUNDER)).marks.costliest()
    marked(store_of(BLUNDER, BLUNDER))
    report = marked(store_of(BLUNDER))
    (habit,) = report.marks.costliest()
    assert (habit.times, habit.cost) == (4, pytest.approx(4 * once.cost))
    assert f"4 times. Stay is better. It cost {4 * once.cost:.2f} points." in str(details(report))
