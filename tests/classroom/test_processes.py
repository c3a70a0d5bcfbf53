"""Limits hold, and nothing is left running."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from classroom.a_class import HEAD, STAY, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes in /proc")

STARTS_ANOTHER = """
import os, subprocess, sys
other = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
with open("draft", "w") as file:
    print(os.getpid(), other.pid, file=file)
os.rename("draft", "pids")
"""
ENDLESS = STARTS_ANOTHER + "while True: pass"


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


@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_nothing_is_left_when_the_command_is_stopped(tmp_path, stop):
    write(tmp_path, {"pupil.py": ENDLESS})
    command = [sys.executable, "-m", "twentyone", "grade", tmp_path, "--timeout=60"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as grading:
        wait_for((tmp_path / "pids").exists)
        os.killpg(grading.pid, getattr(signal, stop))
        see_that_all_end(tmp_path)
        assert b"Traceback" not in grading.stderr.read()


def test_one_endless_step_is_stopped_too(twentyone, tmp_path):
    source = "import time\n" + HEAD + "  time.sleep(0.5) or 9**9**9**9"
    said = problem(twentyone, tmp_path, source, "--timeout=1.5")
    assert said.startswith("pupil.py, line 3: It was still running at the 1.5-second time limit.")


def test_a_slow_strategy_is_told_from_an_endless_one(twentyone, tmp_path):
    slow = "import time\n" + HEAD + "  time.sleep(0.01)\n  return 'hit'"
    assert "slowly" in problem(twentyone, tmp_path, slow, "--timeout=1.5")


def test_memory_is_limited(twentyone, tmp_path):
    said = problem(twentyone, tmp_path, HEAD + "  return bytes(2 * 2**30)")
    assert "line 2" in said
    assert "out of memory" in said
