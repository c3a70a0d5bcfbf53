"""Limits hold, and nothing is left running."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from classroom.a_class import HEAD, STAY, write

from twentyone.classroom.exam import Exam
from twentyone.classroom.whole_class import mark_class

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes in /proc")

STARTS_ANOTHER = """
import os, subprocess, sys
other = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
stray = subprocess.getoutput("setsid sleep 60 >/dev/null 2>&1 & echo $!")
with open("draft", "w") as file:
    print(os.getpid(), other.pid, stray, file=file)
os.rename("draft", "pids")
"""
ENDLESS = STARTS_ANOTHER + "while True: pass"
SLOW = """
from time import thread_time
def strategy(view):
    end = thread_time() + 0.002
    while thread_time() < end: pass
    return "stay"
"""


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def see_that_all_end(folder):
    pids = (folder / "pids").read_text().split()
    wait_for(lambda: not any(map(is_running, pids)))


def problem(twentyone, folder, source, *flags):
    write(folder, {"pupil.py": source})
    (row,) = json.loads(twentyone("grade", str(folder), "--json", *flags).stdout)["results"]
    return row["problem"]


def test_what_a_pupil_starts_ends_with_them(twentyone, tmp_path):
    assert problem(twentyone, tmp_path, STARTS_ANOTHER + STAY) is None
    see_that_all_end(tmp_path)


@pytest.mark.parametrize(
    ("stop", "source"),
    [("SIGINT", ENDLESS), ("SIGKILL", ENDLESS), ("SIGTERM", STARTS_ANOTHER + "9**9**9**9")],
    ids=["SIGINT", "SIGKILL", "SIGTERM"],
)
def test_nothing_is_left_when_the_command_is_stopped(tmp_path, stop, source):
    write(tmp_path, {"pupil.py": source})
    command = [sys.executable, "-m", "twentyone", "grade", tmp_path, "--timeout=60"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as grading:
        wait_for((tmp_path / "pids").exists)
        os.killpg(grading.pid, getattr(signal, stop))
        see_that_all_end(tmp_path)
        assert b"Traceback" not in grading.stderr.read()


def test_one_endless_step_is_stopped_too(twentyone, tmp_path):
    said = problem(twentyone, tmp_path, HEAD + "  9**9**9**9", "--timeout=0.5")
    assert said.startswith("pupil.py: It was still running at the 0.5-second time limit.")


def test_a_crash_is_seen_though_something_that_it_started_lives_on(twentyone, tmp_path):
    source = "import os\nos.system('sleep 600 & echo $! > pids')\nos._exit(3)"
    assert "crashed" in problem(twentyone, tmp_path, source)
    see_that_all_end(tmp_path)


def test_a_slow_strategy_is_told_from_an_endless_one(twentyone, tmp_path):
    said = problem(twentyone, tmp_path, SLOW, "--timeout=0.5")
    needed = int(re.search(r"slowly: it needs about (\d+) seconds", said)[1])
    assert 16 < needed < 30  # 8,788 answers of 2 ms each
    assert said.endswith(f"--timeout {2 * needed}.")


def test_at_blackjack_the_time_needed_goes_by_the_rounds(twentyone, tmp_path):
    flags = ["--timeout=0.5", "--table=blackjack", "--rounds=5000"]
    said = problem(twentyone, tmp_path, SLOW, *flags)
    assert 8 < int(re.search(r"needs about (\d+) seconds", said)[1]) < 15


def test_a_strategy_that_asks_our_coach_is_told_how_long_it_needs_and_noted(twentyone, tmp_path):
    write(
        tmp_path, {"a.py": "from twentyone import advise\n" + HEAD + "  return advise(view).best"}
    )
    report = twentyone("grade", str(tmp_path), "--table=blackjack", "--timeout=1.5").stdout
    assert ("it needs about" in report, "own advise()" in report) == (True, True)


def test_time_in_which_the_code_isn_t_running_counts_for_little(twentyone, tmp_path):
    assert (
        problem(twentyone, tmp_path, "import time\ntime.sleep(1.5)\n" + STAY, "--timeout=1") is None
    )
    asleep = "import time\ntime.sleep(999)"
    assert "line 2: It was still running" in problem(twentyone, tmp_path, asleep, "--timeout=0.1")


def test_pupils_in_one_folder_each_have_their_own_data_files(twentyone, tmp_path):
    source = """
import pathlib, helper
here = pathlib.Path(__file__).parent
assert open("my data.txt").read() == (here / "table" / "a.txt").read_text() == helper.TEXT == "new"
open("my data.txt", "w").close(), (here / "table" / "a.txt").unlink(), open("mine.log", "x")
"""
    data = {"my data.txt": "new", "table": {"a.txt": "new"}, "more.txt": "new"}
    pupils = {f"{name}.py": source + STAY for name in "abc"}
    write(tmp_path, data | pupils | {"helper.py": "TEXT = open('more.txt').read()"})
    for paths in ([tmp_path], [tmp_path / name for name in pupils]):
        rows = json.loads(twentyone("grade", *map(str, paths), "--json").stdout)["results"]
        assert [row["problem"] for row in rows] == [None] * 3


def test_marking_tells_its_progress_and_can_be_cancelled_from_another_thread(tmp_path):
    write(tmp_path, {"a": {"x.py": ENDLESS}, "b.docx": ""})
    told = set()

    def on_progress(*at):
        told.add(at)
        if (tmp_path / "a" / "pids").exists():
            raise CancelledError

    with ThreadPoolExecutor() as pool, pytest.raises(CancelledError):
        pool.submit(mark_class, [str(tmp_path)], Exam(), on_progress).result()
    assert told == {(1, 2)}
    see_that_all_end(tmp_path / "a")


@pytest.mark.parametrize(
    "line", ["return bytes(2 * 2**30)", "while True: kept.append(bytes(9999))"]
)
def test_memory_is_limited(twentyone, tmp_path, line):
    said = problem(twentyone, tmp_path, f"{HEAD}  {line}\nkept = []")
    assert "line 2" in said
    assert "out of memory" in said
