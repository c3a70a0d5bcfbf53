"""Each way that storage can fail, with real files and real games."""

import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from itertools import product

import pytest
from stored import ANSWER, BLUNDER, WON, marked, nets, play_out, sql, store_of

from twentyone.app import jobs
from twentyone.app.challenge import ChallengeResult
from twentyone.app.history import database, keeper, reading, schema, writing
from twentyone.app.history.entries import Locked
from twentyone.app.history.keeper import history_path
from twentyone.app.history.store import Store
from twentyone.app.match import Match
from twentyone.cli import console, starting
from twentyone.rules.view import Score

GAME = [sys.executable, "-m", "twentyone", "--plain"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
THREE_ROUNDS = ["s", "", "s", "", "s"]


def a_real_game(prefix=(), **options):
    typed = "\n".join(THREE_ROUNDS)
    game = subprocess.run([*prefix, *GAME], input=typed, capture_output=True, text=True, **options)
    assert (game.returncode, game.stdout.count("Score:")) == (0, 3)
    return game.stderr.splitlines()


def cant_save(cause):
    return keeper.CANT_SAVE.format(path=history_path(), cause=cause)


def lost(what):
    return f"Not saved in your history: {what}."


@contextmanager
def locked(how="EXCLUSIVE"):
    with closing(sqlite3.connect(history_path(), isolation_level=None)) as db:
        db.execute(f"BEGIN {how}")
        db.execute("SELECT * FROM rounds").fetchall()
        yield


def until(condition):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(keeper, "PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr(keeper, "EXIT_WAIT_SECONDS", 0.1)
    monkeypatch.setattr(jobs, "QUIET_SECONDS", 0.02)


def test_two_games_at_once_both_record_from_the_very_first_round():
    games = [subprocess.Popen(GAME, **PIPES) for _ in range(2)]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write(b"s\n" + b"\ns\n" * 24)
        game.stdin.flush()
    for game in games:
        game.communicate()
    assert [number for (number,) in sql("SELECT number FROM rounds")] == list(range(1, 51))
    assert sql("SELECT rounds, net FROM results") == [(50, sum(nets()))]


def test_a_kill_loses_at_most_the_round_in_play():
    shown = 0
    with subprocess.Popen(GAME, **PIPES) as game:
        game.stdin.write(b"s\n\n" * 500)
        game.stdin.flush()
        while shown < 20:
            shown += b"Press Enter" in next(game.stdout)
        game.kill()
        shown += game.stdout.read().count(b"Press Enter")
    report = marked(store_of())
    assert shown <= report.results.rounds == report.marks.overall.moves == len(nets()) < 500


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_among_many_writes_stores_no_round_twice():
    def allow_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    shown = 0
    with subprocess.Popen([*GAME, "--seed=1"], **PIPES, preexec_fn=allow_interrupts) as game:
        game.stdin.write(b"s\n\n" * 500)
        game.stdin.flush()
        while shown < 5:
            shown += b"Press Enter" in next(game.stdout)
        time.sleep(0.02)
        game.send_signal(signal.SIGINT)
        game.communicate()
    ends = sql("SELECT last FROM rounds WHERE net IS NOT NULL")
    assert 5 <= len(ends) == len(set(ends))


def test_a_kill_in_the_middle_of_a_write_leaves_the_file_as_it_was(twentyone, home):
    store_of(WON)
    half_done = f"""if True:
        import os, sqlite3
        db = sqlite3.connect({str(history_path())!r})
        db.execute("PRAGMA cache_size = 1")
        db.execute("UPDATE rounds SET net = 99, moves = zeroblob(200000)")
        os._exit(0)"""
    subprocess.run([sys.executable, "-c", half_done], check=True)
    assert (home / "history.sqlite-journal").exists()
    assert twentyone("--plain", "--cards=10 10 10 9 K", typed=["h"]).stderr == ""
    assert nets() == [1, -1]


@pytest.mark.parametrize("how", ["EXCLUSIVE", "DEFERRED"], ids=["by a writer", "by a reader"])
def test_a_lock_is_said_once_and_the_rounds_are_stored_when_it_ends(start, impatient, how):
    store_of(WON)
    session = start()
    with locked(how):
        play_out(session, 2)
        assert until(session.take_notices) == [cant_save("another program has locked it")]
        play_out(session, 2)
    until(lambda: len(nets()) == 5)
    assert session.take_notices() == []


def test_no_move_waits_for_a_write_that_is_stuck(start, monkeypatch):
    store_of(WON)
    session = start()
    with locked():
        play_out(session)
        session.wait_until_stored()
        monkeypatch.setattr(keeper, "MOMENT_SECONDS", 600)
        for _ in range(3):
            play_out(session)
            session.wait_until_stored()
    session.close()
    assert len(nets()) == 5


def test_a_short_lock_is_no_news(start, monkeypatch):
    monkeypatch.setattr(keeper, "PATIENCE_SECONDS", 600)
    store_of(WON)
    session = start()
    with locked():
        play_out(session)
        session.wait_until_stored()
    session.close()
    assert (len(nets()), session.take_notices()) == (2, [])


def test_a_lock_that_outlasts_the_game_is_said_as_it_ends(twentyone, impatient):
    store_of(WON)
    with locked():
        game = twentyone("--plain", typed=["s"])
    assert game.stderr.splitlines() == [cant_save("another program has locked it"), lost("1 round")]


def without_privilege():
    """The start of a command under which even root must heed permissions."""
    if os.name == "nt" or os.geteuid():
        return []
    prefix = ["setpriv", "--bounding-set=-dac_override"]
    if not shutil.which("setpriv") or subprocess.call([*prefix, "true"]):
        pytest.skip("root may write anywhere")
    return prefix


@pytest.mark.parametrize("what", ["file", "folder"])
def test_a_read_only_store_is_said_once_and_can_still_be_read(home, what):
    if what == "folder" and os.name == "nt":
        pytest.skip("a read-only folder takes new files on Windows")
    prefix, path = without_privilege(), history_path() if what == "file" else home
    store_of(WON)
    path.chmod(0o555)
    try:
        if os.name == "nt":
            with suppress(PermissionError), path.open("a"):
                pytest.skip("Wine lets root write to a read-only file")
        assert a_real_game(prefix) == [cant_save("it is read-only"), lost("3 rounds")]
        shown = subprocess.check_output([*prefix, *GAME[:3], "history"], text=True)
    finally:
        path.chmod(0o755)
    assert "1 hand: 1 won" in shown
    assert nets() == [1]


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of a process's files")
def test_a_full_disk_is_said_once_and_harms_nothing():
    import resource

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

    store_of(WON)
    no_bytecode = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}  # which the limit would cut short
    notice, _ = a_real_game(preexec_fn=no_room, env=no_bytecode)
    assert "the disk is full" in notice
    assert (nets(), sql("PRAGMA integrity_check")) == ([1], [("ok",)])


@pytest.mark.parametrize("in_the_way", ["a folder", "a file for its folder"])
def test_something_else_in_its_place_is_left_alone(twentyone, home, monkeypatch, in_the_way):
    if in_the_way == "a folder":
        history_path().mkdir()
    else:
        (home / "file").write_text("mine")
        monkeypatch.setattr(keeper.storage, "data_folder", lambda: home / "file")
    notice, _ = twentyone("--plain", typed=THREE_ROUNDS).stderr.splitlines()
    assert notice.startswith("Can't save your history")
    assert len(list(home.iterdir())) == 1


DAMAGE = {
    "not a database": lambda whole: b"Dear diary," * 50,
    "cut short": lambda whole: whole[: len(whole) // 2],
    "overwritten": lambda whole: whole[:4096] + b"\xff" * (len(whole) - 4096),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_under_another_name(twentyone, home, damage):
    store_of(WON)
    broken = DAMAGE[damage](history_path().read_bytes())
    for number in (1, 2):
        history_path().write_bytes(broken)
        (notice,) = twentyone("--plain", typed=THREE_ROUNDS).stderr.splitlines()
        kept = home / f"history.broken-{number}.sqlite"
        assert str(kept) in notice
        assert (kept.read_bytes(), len(nets())) == (broken, 3)


def test_two_games_that_find_the_same_damage_keep_it_once(home):
    history_path().write_bytes(b"Dear diary," * 50)
    games = [subprocess.Popen(GAME, **PIPES) for _ in range(2)]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write(b"s\n")
        game.stdin.flush()
    for game in games:
        game.communicate()
    (kept,) = home.glob("history.broken-*")
    assert (kept.read_bytes(), len(nets())) == (b"Dear diary," * 50, 2)


def test_another_program_s_database_is_kept_too(twentyone, home):
    sql("CREATE TABLE rounds (golf)")
    theirs = history_path().read_bytes()
    twentyone("--plain", typed=THREE_ROUNDS)
    assert ((home / "history.broken-1.sqlite").read_bytes(), len(nets())) == (theirs, 3)


def test_an_empty_or_deleted_file_just_starts_again(start):
    history_path().touch()
    session = start()
    for _ in range(2):
        play_out(session)
        session.wait_until_stored()
        assert (len(nets()), session.take_notices()) == (1, [])
        history_path().unlink()


def test_stray_bytes_anywhere_end_in_a_message_and_never_a_traceback(twentyone):
    marked(store_of(*[WON, BLUNDER] * 3))
    store_of(BLUNDER)
    whole, dice = history_path().read_bytes(), random.Random(21)
    used = [place for place, byte in enumerate(whole) if byte]
    for _ in range(25):
        data = bytearray(whole)
        for place in dice.sample(used, 12):
            data[place] = dice.choice([dice.randrange(256), ord("7")])
        for flags in ([], ["--json"], ["--csv"]):
            history_path().write_bytes(data)
            shown = twentyone("history", *flags)
            assert shown.exit_code == 0 or shown.stderr.splitlines()[-1].startswith("Error: Can't")
            assert "bug" not in shown.stderr


@pytest.mark.parametrize("sql_of_the_future", [False, True])
def test_a_file_of_a_later_version_is_never_written(twentyone, start, home, sql_of_the_future):
    store_of(BLUNDER)
    with closing(sqlite3.connect(history_path(), isolation_level=None)) as db:
        db.execute("PRAGMA user_version = 3")
        if sql_of_the_future:
            db.execute("PRAGMA writable_schema = ON")
            db.execute("UPDATE sqlite_master SET sql = sql || ' SHINY' WHERE name = 'rounds'")
    before, cause = history_path().read_bytes(), "it is from a newer version of the game"
    said = twentyone("--plain", typed=THREE_ROUNDS).stderr.splitlines()
    assert said == [cant_save(cause), lost("3 rounds")]
    assert cause in start()._history.lifetime("classic").why_empty
    for flags in ([], ["--json"], ["--csv"], ["--clear", "--yes"]):
        refused = twentyone("history", *flags)
        assert (refused.exit_code, refused.stdout, cause in refused.stderr) == (1, "", True)
    assert history_path().read_bytes() == before
    assert list(home.iterdir()) == [history_path()]


def test_quitting_waits_for_as_long_as_other_games_are_writing(start, impatient, monkeypatch):
    store_of(WON)
    session, add, turns = start(jobs=jobs.InlineJobs), Store.add, iter(range(1, 6))

    def behind_five_others(store, *arguments):
        if turn := next(turns, None):
            os.utime(history_path(), (turn, turn))
            raise Locked(database.LOCKED)
        add(store, *arguments)

    with locked():
        play_out(session, 6)
    assert session.take_notices() == [cant_save(database.LOCKED)]
    monkeypatch.setattr(Store, "add", behind_five_others)
    session.close()
    assert (len(nets()), session.take_notices()) == (7, [])


def test_a_game_without_a_console_counts_its_lost_rounds_in_a_box(twentyone, monkeypatch):
    sql("PRAGMA user_version = 3")
    boxes = []
    monkeypatch.setattr(console, "has_console", lambda: False)
    monkeypatch.setattr(console, "_show_box", boxes.append)
    monkeypatch.setattr(starting, "in_window", lambda session, _: play_out(session, 3))
    twentyone("--table=blackjack")
    assert boxes[0].endswith(lost("3 rounds"))


def test_answers_that_are_lost_are_counted_too(twentyone):
    sql("PRAGMA user_version = 3")
    said = twentyone("practice", "--plain", "--table=classic", "--questions=2", typed="hh").stderr
    assert said.splitlines()[-1] == lost("2 practice answers")


@pytest.mark.parametrize("bug", [TypeError, sqlite3.ProgrammingError])
def test_a_bug_of_ours_is_logged_and_never_blamed_on_the_file(start, monkeypatch, caplog, bug):
    def slip(*_, **__):
        raise bug("our slip")

    store_of(WON)
    monkeypatch.setattr(writing, "add_entries", slip)
    monkeypatch.setattr(reading, "marks", slip)
    session = start(jobs=jobs.InlineJobs)
    play_out(session)
    for said in (*session.take_notices(), session.ask.lifetime().result().why_empty):
        assert "the game has a bug, not the file" in said
    assert (caplog.text.count("our slip") >= 2, nets()) == (True, [1])


@pytest.mark.parametrize("error", ["SQLITE_BUSY", "SQLITE_IOERR_LOCK", "SQLITE_IOERR_RDLOCK"])
def test_a_disk_without_locks_is_named_as_the_cause(twentyone, monkeypatch, error):
    """These are SQLite's answers when the system says ENOLCK or ENOSYS."""

    def refuse(*_, **__):
        refusal = sqlite3.OperationalError()
        refusal.sqlite_errorname, refusal.sqlite_errorcode = error, getattr(sqlite3, error)
        raise refusal

    monkeypatch.setattr(sqlite3, "connect", refuse)
    said = twentyone("--plain", typed=THREE_ROUNDS).stderr.splitlines()
    assert said == [cant_save(database.NO_LOCKS), lost("3 rounds")]


@pytest.mark.parametrize("table", schema.TABLES)
def test_junk_in_any_one_cell_stops_neither_the_command_nor_new_rounds(twentyone, table):
    marked(store_of(BLUNDER, WON, BLUNDER))
    with closing(keeper.History()) as history:
        history.add(ANSWER._replace(table="classic"), cards_known=False)
        history.add(Match(1, Score(1, 0)))
        history.add(ChallengeResult("A", Score(), Score(), {}))
    whole = history_path().read_bytes()
    columns = [name for (name,) in sql("SELECT name FROM pragma_table_info(?)", table)]
    for column, junk in product(set(columns) - {"id"}, ["'junk'", "CAST(x'ff' AS TEXT)", "9e999"]):
        history_path().write_bytes(whole)
        sql(f"UPDATE {table} SET {column} = {junk} WHERE rowid = 1")
        shown = twentyone("history")
        assert (shown.exit_code, "3 hands: 1 won" in shown.stdout) == (0, True), (column, junk)
        assert twentyone("history", "--json").exit_code == 0
        store = store_of(WON)
        assert marked(store).results.rounds == 4
        assert store.mistakes("classic", 9)
        store.answers("classic")
