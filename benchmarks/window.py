"""Launch time, memory, idle repaints and frame time. Linux with X11.

Run: xvfb-run -s "-screen 0 1920x1200x24" .venv/bin/python benchmarks/window.py
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict

import psutil
from reporting import check, exit_code, find_peer

RUNS = 15

# The same watcher ends both Qt programs' launch: it speaks once a first paint is over.
WATCHER = """
from PySide6.QtCore import QTimer
def report_first_paint(widget_class):
    paint = widget_class.paintEvent
    def watched(self, event):
        paint(self, event)
        QTimer.singleShot(0, lambda: print("painted", flush=True))
    widget_class.paintEvent = watched
"""
BARE = f"""{WATCHER}
from PySide6.QtWidgets import QApplication, QWidget
class Bare(QWidget): ...
report_first_paint(Bare)
app = QApplication([])
window = Bare()
window.setWindowTitle("Bare")
window.resize(960, 680)
window.show()
app.exec()
"""
GAME = f"""{WATCHER}
from twentyone.cli import main
from twentyone.window.table.widget import TableWidget
report_first_paint(TableWidget)
main([])
"""


def launch(command, says_painted):
    """Seconds to the first paint (or, for a peer, to a visible window), and settled memory."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        if says_painted:
            process.stdout.readline()
        else:
            visible = ["xdotool", "search", "--onlyvisible", "--name", "KPatience|Blackjack"]
            while process.poll() is None and subprocess.call(visible, stdout=subprocess.DEVNULL):
                time.sleep(0.005)
        seconds = time.perf_counter() - start
        time.sleep(1.2)  # the first hand has been dealt by now
        if process.poll() is not None:
            sys.exit(f"{command[0]} ended before it could be measured.")
        megabytes = psutil.Process(process.pid).memory_info().rss / 2**20
        process.kill()
    time.sleep(0.1)
    return seconds, megabytes


def measure_launches():
    programs = {
        "bare Qt window": ([sys.executable, "-c", BARE], True),
        "Game of 21": ([sys.executable, "-c", GAME], True),
    }
    for name, command in (("kpat", "kpat"), ("blackjack-gui", "blackjack")):
        if (path := find_peer(command)) and shutil.which("xdotool"):
            programs[name] = ([path], False)
        else:
            print(f"{name}: not installed")
    samples = defaultdict(list)
    for _ in range(RUNS + 1):  # in turns, so that a busy moment slows all alike
        for name, program in programs.items():
            samples[name].append(launch(*program))
    ratios = {}
    medians = {
        name: [statistics.median(column) for column in zip(*runs[1:], strict=True)]
        for name, runs in samples.items()
    }
    for name, (seconds, megabytes) in medians.items():
        bare_seconds, bare_megabytes = medians["bare Qt window"]
        slower, larger = ratios[name] = seconds / bare_seconds, megabytes / bare_megabytes
        print(
            f"{name:<16}{seconds * 1000:5.0f} ms ({slower:.2f}x){megabytes:6.0f} MB ({larger:.2f}x)"
        )
    check("launch, times a bare window", ratios["Game of 21"][0], 1.5)
    check("memory, times a bare window", ratios["Game of 21"][1], 1.6)


def measure_frames():
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from twentyone.app.session import Session
    from twentyone.app.settings import Settings
    from twentyone.window.desktop import prepare
    from twentyone.window.main_window import MainWindow
    from twentyone.window.table.widget import TableWidget

    def wait(milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    frames, paint = [], TableWidget.paintEvent

    def timed(self, event):
        start = time.perf_counter()
        paint(self, event)
        frames.append(1000 * (time.perf_counter() - start))

    TableWidget.paintEvent = timed
    prepare(QApplication([]))
    for table, panels in (("classic", []), ("blackjack", ["chart", "coach"])):
        window = MainWindow(Session(Settings(), table, seed=1), {"animation": True})
        window.resize(1920, 1080)
        window.show()
        wait(1500)
        frames.clear()
        for name in panels:  # the chart is worked out while the first cards move
            window.side.toggle(name)
        for _ in range(16):
            actions = window.game.session.view.actions
            window.game.act(actions[0]) if actions else window.game.deal()
            wait(1700)
        print(f"{table} at 1920x1080, panels {panels}: {len(frames)} frames")
        print(f"  median {statistics.median(frames):.1f} ms, slowest {max(frames):.1f} ms")
        check("  99th percentile frame, ms", statistics.quantiles(frames, n=100)[-1], 16)
        frames.clear()
        wait(3000)
        check("  repaints in 3 idle seconds", len(frames), 0)
        window.hide()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= dict.fromkeys(("TWENTYONE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
        measure_launches()
        measure_frames()
    sys.exit(exit_code())
