"""Launch time and memory. Needs Linux, Xvfb and xdotool.

Run: .venv/bin/python benchmarks/window.py
"""

import mmap
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
from reporting import check, exit_code, find_peer

GAME = Path(sys.executable).with_name("twentyone")
RUNS = 21
WIDTH, HEIGHT = 1920, 1200
BARE = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = QWidget()
window.resize(960, 680)
window.show()
app.exec()
"""


@contextmanager
def virtual_screen(folder):
    """Starts a black screen, and gives a function that says whether anything is painted on it."""
    size = f"{WIDTH}x{HEIGHT}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", folder, "-br"]
    with subprocess.Popen([*command, "-noreset", "-nocursor"], stdout=subprocess.PIPE) as server:
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        row = 4 * WIDTH
        starts = [len(pixels) - (HEIGHT - y) * row for y in (300, HEIGHT // 2)]
        try:
            yield lambda: any(pixels[start : start + row].strip(b"\0") for start in starts)
        finally:
            server.terminate()


def launch(command, is_painted):
    """Seconds until the program's pixels reach the screen, and its memory once it has settled."""
    while is_painted():
        time.sleep(0.05)
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while not is_painted():
            time.sleep(0.001)
            if process.poll() is not None or time.perf_counter() - start > 30:
                process.kill()
                sys.exit(f"{command[0]} opened no window.")
        seconds = time.perf_counter() - start
        time.sleep(1.2)  # the first hand has been dealt by now
        if GAME in command:
            load_the_sound(process)
        megabytes = psutil.Process(process.pid).memory_info().rss / 2**20
        process.kill()
    return seconds, megabytes


def load_the_sound(game):
    """By a key, as a player would."""
    keys = ["search", "--onlyvisible", "--name", "Game of 21", "windowfocus", "--sync", "key", "s"]
    subprocess.run(["xdotool", *keys], check=True)
    time.sleep(1.5)
    if "miniaudio" not in Path(f"/proc/{game.pid}/maps").read_text():
        sys.exit("The sound library didn't load.")


def measure_launches(is_painted):
    home = Path(os.environ["TWENTYONE_HOME"])
    (home / "settings.toml").write_text("version = 1\ncount = true\n")
    programs = {
        "bare Qt window": [sys.executable, "-c", BARE],
        "Game of 21": [GAME],
        "  with a flag": [GAME, "--seed=1"],
        "  no settings": ["env", f"TWENTYONE_HOME={home / 'empty'}", GAME],
    }
    for name, command in (("kpat", "kpat"), ("blackjack-gui", "blackjack")):
        if path := find_peer(command):
            programs[name] = [path]
        else:
            print(f"{name}: not installed")
    samples = defaultdict(list)
    for _ in range(RUNS + 1):  # in turns, so that a busy moment slows all alike
        for name, program in programs.items():
            samples[name].append(launch(program, is_painted))
    ratios = {}
    for name, runs in samples.items():
        runs, bare = np.array(runs[1:]), np.array(samples["bare Qt window"][1:])
        seconds, megabytes = np.median(runs, axis=0)
        slower, larger = ratios[name] = np.median(runs / bare, axis=0)
        print(f"{name:<16}{seconds:.3f} s, {slower:.2f}x {megabytes:5.0f} MB, {larger:.2f}x")
    slower, larger = np.max([ratios[name] for name in programs if GAME in programs[name]], axis=0)
    check("launch, times a bare window", slower, 2.5)
    check("memory with sound, times a bare window", larger, 2)
    if "kpat" in ratios:
        check("launch, times KPatience", slower / ratios["kpat"][0], 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, virtual_screen(home) as is_painted:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= dict.fromkeys(("TWENTYONE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
        measure_launches(is_painted)
    sys.exit(exit_code())
