"""How fast the window can be played, and how long its frames take. Needs Linux, Xvfb and xdotool.

Run: .venv/bin/python benchmarks/pace.py
"""

import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time

from PySide6.QtCore import QEventLoop, QTimer
from reporting import check, exit_code
from window import virtual_screen

from twentyone.app.jobs import ThreadJobs
from twentyone.app.session import Session
from twentyone.app.settings import Settings
from twentyone.app.settings.preferences import Preferences
from twentyone.window.main_window import MainWindow
from twentyone.window.system.desktop import start_application
from twentyone.window.table.widget import TableWidget

HANDS = 10
LONGEST_HAND = "2 2 2 2 2 2 "
"""If the player hits, so does the computer."""


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def open_window(table, size, choices, **options):
    preferences = Preferences.read(Settings(), **{"animation": True, "panels": []} | choices)
    window = MainWindow(Session(preferences, table, jobs=ThreadJobs, **options))
    window.resize(*size)
    window.show()
    wait(1500)
    return window


def close(window):
    window.hide()
    window.presenter.session.close()


def measure_pace():
    """Real keys, pressed on the beat whatever the table is doing."""
    for speed, beat in (("normal", 1), ("fast", 0.7)):
        for move in "sh":
            window = open_window(
                "classic", (960, 680), {"speed": speed}, cards=LONGEST_HAND * (HANDS + 1)
            )
            command = ["xdotool", "windowfocus", "--sync", str(window.winId())]
            for key in [move, "Return"] * HANDS:
                command += ["key", "--delay", "0", key, "sleep", str(beat)]
            with subprocess.Popen(command) as keys:
                while keys.poll() is None:
                    wait(100)
            name = f"{speed}, {move.upper()} and Enter {beat} s apart: hands played of {HANDS}"
            check(name, window.presenter.session.rounds_played, HANDS, at_least=True)
            close(window)


def measure_frames():
    frames, paint = [], TableWidget.paintEvent

    def timed(self, event):
        start, work = time.perf_counter(), time.thread_time()
        paint(self, event)
        frames.append((1000 * (time.perf_counter() - start), 1000 * (time.thread_time() - work)))

    TableWidget.paintEvent = timed
    for table, panel in (("classic", None), ("blackjack", "coach"), ("blackjack", "chart")):
        window = open_window(table, (1920, 1080), {}, seed=1)
        presenter = window.presenter
        frames.clear()
        if panel:  # its odds are worked out while the first cards move
            presenter.choose("panels", [panel])
        for _ in range(16):
            actions = presenter.view.actions
            presenter.act(actions[0]) if actions else presenter.deal()
            wait(1700)
        playback = presenter.table.playback
        while playback.step or playback.settling < 1:  # a dealer who draws takes longer
            wait(200)
        clock, processor = zip(*frames, strict=True)
        print(f"{table} at 1920x1080, panel {panel}: {len(frames)} frames")
        print(f"  median {statistics.median(clock):.1f} ms, slowest {max(clock):.1f} ms")
        print(f"  99th percentile in processor time {percentile_99(processor):.1f} ms")
        check("  99th percentile frame, ms", percentile_99(clock), 16)
        frames.clear()
        wait(3000)
        check("  repaints in 3 idle seconds", len(frames), 0)
        close(window)


def percentile_99(figures):
    return statistics.quantiles(figures, n=100)[-1]


def measure():
    start_application()
    measure_pace()
    measure_frames()
    sys.exit(exit_code())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, virtual_screen(home):
        os.environ["TWENTYONE_HOME"] = home
        # In a process of its own, which is gone before the screen is.
        measuring = multiprocessing.get_context("spawn").Process(target=measure)
        measuring.start()
        measuring.join()
    sys.exit(measuring.exitcode)
