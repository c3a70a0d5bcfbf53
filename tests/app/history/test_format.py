"""What is stored comes back whole, in this version and in every later one."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stored import ANSWER, BLUNDER, WON, marked, record_of, sql, store_of

from twentyone import advise
from twentyone.app.history import reading, schema
from twentyone.app.history.keeper import history_path
from twentyone.app.history.store import Store
from twentyone.app.tables import TABLES
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.view import View

VERSION_1 = Path(__file__).with_name("version-1.sql")
RELEASE_1_1 = Path(__file__).parents[2] / "released/home_1_1/history.sqlite"
OF_THE_RUN = ("round", "game", "score", "tally")
"""What a View says of the run and not of the round, and so isn't stored."""


def of_the_round(view):
    shoe = view.shoe and (view.shoe.unseen, view.shoe.size)
    return {name: getattr(view, name) for name in View._fields if name not in OF_THE_RUN} | {
        "shoe": shoe
    }


def stored_and_read(record):
    return reading.record_in(next(store_of(record).rows(None, last=1)))


@st.composite
def tables(draw):
    spec = draw(st.sampled_from(list(TABLES.values())))
    rules = {rule.name: draw(st.sampled_from(list(rule.choices))) for rule in spec.house_rules}
    cards = draw(st.sampled_from(["", "8 A 8", "A 6 A"]))
    return spec.name, spec.build(**rules, seed=draw(st.integers(0, 999)), cards=cards)


@settings(max_examples=30)
@given(tables(), st.randoms(use_true_random=False), st.integers(0, 12))
def test_a_round_comes_back_as_it_was_under_any_house_rules(seat, random, patience):
    (name, table), moves = seat, []
    table.deal(7) if name == "blackjack" else table.deal()
    while table.view.actions and len(moves) < patience:
        moves.append(Move(table.view, random.choice(table.view.actions)))
        table.act(moves[-1].action)
    back = stored_and_read(RoundRecord(name, tuple(moves), table.view))
    assert of_the_round(back.last) == of_the_round(table.view)
    assert [(of_the_round(view), action) for view, action in back.moves] == [
        (of_the_round(view), action) for view, action in moves
    ]
    if moves:
        assert advise(back.moves[-1].view) == advise(moves[-1].view)


def test_every_rule_is_named_so_that_a_changed_default_changes_no_stored_round():
    record = record_of("10 6 10 9", "stay", "blackjack")
    store_of(record)
    assert json.loads(sql("SELECT rules FROM rounds")[0][0]) == asdict(record.rules)


def test_a_round_from_before_a_rule_existed_has_its_default():
    store = store_of(WON)
    sql("UPDATE rounds SET rules = '{}'")
    assert store.lifetime("classic").recent[0].record.rules == WON.rules


def test_a_round_with_a_later_rule_is_kept_and_holds_up_no_other():
    store = store_of(WON, BLUNDER)
    sql("""UPDATE rounds SET rules = '{"jokers": 2}' WHERE id = 1""")
    report = marked(store)
    assert (report.results.rounds, len(report.recent), report.unmarked) == (2, 1, 0)
    assert report.accuracy == "Best moves: 0 of 1 (0%)."


@pytest.fixture
def version_1():
    with closing(sqlite3.connect(history_path())) as db:
        db.executescript(VERSION_1.read_text("utf-8"))
    return Store(history_path(), tell=pytest.fail)


def test_a_file_of_version_1_opens_whole(version_1):
    rounds = [reading.record_in(row) for row in version_1.rows(None, None)]
    assert [record.last.net for record in rounds] == [1, -1, None, 1, 15, 5, 30, -5, -20]
    assert (rounds[-1].rules.hole_card, rounds[-1].rules.double) == (False, "9-11")
    classic, blackjack = marked(version_1), marked(version_1, "blackjack")
    assert (classic.line, classic.accuracy) == ((0, 1, 0), "Best moves: 1 of 2 (50%).")
    assert list(classic.marks.by_week(9)) == [date(2024, 5, 6)]
    assert [habit[:5] for habit in classic.marks.costliest()] == [
        ("hard 20", "10", "hit", "stay", 1)
    ]
    assert blackjack.hands == "6 hands: 4 won, 0 drawn, 2 lost."
    assert version_1.answers("blackjack") == [ANSWER]


def test_a_file_of_version_1_takes_new_rounds(version_1):
    assert marked(store_of(WON)).line == (0, 1, 0, 1)


def layout():
    names = sql("SELECT name FROM sqlite_master ORDER BY name")
    return {name: sql("SELECT * FROM pragma_table_info(?)", name) for (name,) in names}


def test_version_2_only_adds_tables_and_a_migrated_file_is_like_a_new_one(version_1):
    released = layout()
    store_of(WON)
    migrated = layout()
    assert sql("PRAGMA user_version") == [(schema.VERSION,)] == [(2,)]
    assert {name: migrated[name] for name in released} == released
    history_path().unlink()
    store_of(WON)
    assert layout() == migrated


def test_the_history_of_release_1_1_is_read_as_it_is_and_migrated_by_the_first_write():
    shutil.copy(RELEASE_1_1, history_path())
    rows = {name: sql(f"SELECT * FROM {name}") for name in schema.FIRST_TABLES}
    store = Store(history_path(), tell=pytest.fail)
    before = store.overview()
    assert history_path().read_bytes() == RELEASE_1_1.read_bytes()
    assert before.hands == sql("SELECT sum(won + drawn + lost) FROM results")[0][0] > 0
    assert before.days == {date.fromisoformat(row[1][:10]) for row in rows["rounds"]}
    store.add([], lock_wait=5)
    assert sql("PRAGMA user_version") == [(2,)]
    assert {name: sql(f"SELECT * FROM {name}") for name in rows} == rows
    assert store.overview() == before


@pytest.mark.parametrize("version", [1, 2])
def test_a_history_restored_from_an_sql_dump_goes_on(version_1, version):
    if version == 2:
        version_1.add([], lock_wait=5)
    with closing(sqlite3.connect(history_path())) as db:
        dump = "\n".join(db.iterdump())
    history_path().unlink()
    with closing(sqlite3.connect(history_path())) as db:
        db.executescript(dump)
    assert (sql("PRAGMA user_version"), version_1.overview().hands) == ([(0,)], 8)
    assert marked(store_of(WON)).line == (0, 1, 0, 1)
