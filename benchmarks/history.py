"""A history of a million rounds: the launch, Progress, a write and the command. Needs Xvfb.

Run: .venv/bin/python benchmarks/history.py
"""

import multiprocessing
import os
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

from reporting import check, exit_code
from window import launch, virtual_screen

from twentyone import Blackjack
from twentyone.app.history.entries import Entry
from twentyone.app.history.keeper import history_path
from twentyone.app.history.store import Store
from twentyone.odds import chart_move
from twentyone.rules.record import Move, RoundRecord

PLAYED, WEEKS = 2_000, 500
LAUNCHES, OPENINGS = 21, 5
GAME = [sys.executable, "-m", "twentyone"]
EARLIER_WEEK = """
INSERT INTO rounds SELECT NULL, strftime('%Y-%m-%dT%H:%M:%S+00:00', time, :shift), table_name,
    rules, cards_known, bet, net, moves, last, number + :copy * :played, running_net + :copy * :net,
    unmarked, mistakes FROM rounds WHERE id <= :played;
INSERT INTO accuracy SELECT table_name, date(week, :shift), kind, moves, mistakes FROM accuracy
    WHERE week = (SELECT max(week) FROM accuracy)
"""


def entries(count):
    """Rounds of Blackjack by the chart, but for one move in five."""
    table, dice = Blackjack(seed=21, chips=10**6), random.Random(21)
    for _ in range(count):
        view, moves = table.deal(), []
        while view.actions:
            action = dice.choice(view.actions) if dice.random() < 0.2 else chart_move(view)
            moves.append(Move(view, action))
            view = table.act(action)
        record = RoundRecord("blackjack", tuple(moves), view)
        yield Entry(record, datetime.now().astimezone(), cards_known=False)


def fill(store):
    """One week is played and marked, and the others are copies of it."""
    store.add(list(entries(PLAYED)), lock_wait=0)
    store.mark("blackjack", should_stop=lambda: False)
    week = {"played": PLAYED, "net": store.lifetime("blackjack").result}
    with closing(sqlite3.connect(history_path())) as db, db:
        for copy in range(1, WEEKS):
            for statement in EARLIER_WEEK.split(";"):
                db.execute(statement, week | {"copy": copy, "shift": f"-{7 * copy} days"})
        sums = ", ".join(f"{n} = {n} * {WEEKS}" for n in ("rounds", "won", "drawn", "lost", "net"))
        db.execute(f"UPDATE results SET {sums}, lowest = min(lowest, net * {WEEKS})")


def seconds_of(job, *arguments, **options):
    start = time.perf_counter()
    job(*arguments, **options)
    return time.perf_counter() - start


def open_progress():
    """Seconds from asking for the page until the figures of all time are painted."""
    from twentyone.app.jobs import ThreadJobs
    from twentyone.app.session import Session
    from twentyone.app.settings import Settings
    from twentyone.app.settings.preferences import Preferences
    from twentyone.window.main_window import MainWindow
    from twentyone.window.system.desktop import start_application

    app = start_application()
    with closing(
        Session(Preferences.read(Settings(), panels=[]), "blackjack", jobs=ThreadJobs)
    ) as session:
        window = MainWindow(session)
        window.show()
        while window.presenter.table.playback.step or not window.windowHandle().isExposed():
            app.processEvents()
        start = time.perf_counter()
        window.presenter.choose("panels", ["review"])
        page = window.play.side.page
        page.all_time.click()
        while page.summary.isHidden() and time.perf_counter() - start < 60:
            app.processEvents()
            time.sleep(0.001)
        window.repaint()
        return time.perf_counter() - start


def measure_launch(is_painted, empty, full):
    def seconds(home):
        os.environ["TWENTYONE_HOME"] = home
        return launch([*GAME, "--table=blackjack"], is_painted)[0]

    pairs = [(seconds(empty), seconds(full)) for _ in range(LAUNCHES)]
    without, with_history = map(statistics.median, zip(*pairs, strict=True))
    print(f"launch: {without:.3f} s with no history, {with_history:.3f} s with this one")
    check("launch, times that with none", statistics.median(b / a for a, b in pairs), 1.05)


def measure_progress(store):
    openings = []
    for _ in range(OPENINGS):
        store.add(list(entries(5)), lock_wait=5)  # a game that has quit leaves some unmarked
        with multiprocessing.get_context("spawn").Pool(1) as fresh_process:
            openings.append(fresh_process.apply(open_progress))
    check(f"Progress, the slowest of {OPENINGS} openings, seconds", max(openings), 1)


def measure_the_rest(store):
    for flags in ("--last=10", "--last=10 --json"):
        command = [*GAME, "history", *flags.split()]
        seconds = seconds_of(subprocess.run, command, check=True, stdout=subprocess.DEVNULL)
        print(f"twentyone history {flags}: {seconds:.2f} s")
    writes = [seconds_of(store.add, [entry], lock_wait=5) for entry in entries(101)]
    print(f"storing a round: median {1000 * statistics.median(writes):.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        os.environ["TWENTYONE_HOME"] = full
        store = Store(history_path(), tell=sys.exit)
        fill(store)
        rounds, size = store.lifetime("blackjack").results.rounds, history_path().stat().st_size
        print(f"{rounds:,} rounds in {size / 2**20:,.0f} MB")
        with virtual_screen(Path(empty)) as is_painted:
            measure_launch(is_painted, empty, full)
            measure_progress(store)
        measure_the_rest(store)
    sys.exit(exit_code())
