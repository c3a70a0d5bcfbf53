"""What every command gets from its start: a log, sound streams, and its arguments as typed."""

import errno
import json
import logging
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from twentyone.app.system import log
from twentyone.cli import arguments, console

windows_only = pytest.mark.skipif(os.name != "nt", reason="only Windows leaves this to programs")
NO_CONSOLE = """
from twentyone.cli import console
out = sys.stdout
console._show_box = lambda message: print("BOX", message, file=out, flush=True)
sys.stdin = sys.stdout = sys.stderr = None
"""
BROKEN_CHART = """
from twentyone.cli.chart import chart
chart.callback = lambda **flags: 1 / 0
"""


def run(before, *words):
    """The real program, after a few lines that change what it meets."""
    program = f"import sys, twentyone_start\n{before}\ntwentyone_start.main()"
    command = [sys.executable, "-c", program, *words]
    return subprocess.run(command, input="", capture_output=True, text=True)


def test_an_unforeseen_error_is_one_line_and_its_traceback_is_in_the_log(home):
    ended = run(BROKEN_CHART, "chart")
    assert ended.returncode == 1
    assert ended.stderr == (
        "Something went wrong (ZeroDivisionError: division by zero). "
        f"The details are in {home / 'errors.log'}.\n"
    )
    assert "Traceback" in (home / "errors.log").read_text()


def test_it_says_so_if_the_log_cannot_be_written(home):
    (home / "errors.log").mkdir()
    assert "can't be written" in run(BROKEN_CHART, "chart").stderr


def test_logged_errors_and_those_of_threads_stay_off_the_terminal(home):
    failing = """
import logging, threading
from twentyone.cli.chart import chart
def fail(**flags):
    logging.getLogger("twentyone.coach").error("The coach failed", exc_info=KeyError("first"))
    for _ in range(2):
        thread = threading.Thread(target=lambda: [][0])
        thread.start()
        thread.join()
chart.callback = fail
"""
    (line,) = run(failing, "chart").stderr.splitlines()
    assert line.startswith("Something went wrong (IndexError")
    logged = (home / "errors.log").read_text()
    assert (logged.count("KeyError: 'first'"), logged.count("IndexError")) == (1, 2)


def test_a_good_run_makes_no_log(home):
    assert run("", "--plain").returncode == 0
    assert not (home / "errors.log").exists()


def test_the_log_does_not_grow_for_ever(home, monkeypatch):
    monkeypatch.setattr(log, "MOST_LOG_BYTES", 100)
    for number in range(50):
        log.LogFile().emit(logging.makeLogRecord({"msg": f"entry {number:020}"}))
    assert sum(file.stat().st_size for file in home.iterdir()) < 250
    assert "049" in (home / "errors.log").read_text()


def test_without_a_console_a_command_does_its_work_unseen(tmp_path):
    page = tmp_path / "chart.html"
    for words in (["simulate", "--rounds", "10"], ["chart", "--html", str(page)]):
        ended = run(NO_CONSOLE, *words)
        assert (ended.returncode, ended.stdout, ended.stderr) == (0, "", "")
    assert "<table" in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("before", "words", "cause"),
    [
        ("", "--cards nonsense", "nonsense"),
        ("", "--terminal", "no terminal to play in"),
        (BROKEN_CHART, "chart", "ZeroDivisionError"),
    ],
    ids=["a bad flag", "no terminal", "an error"],
)
def test_without_a_console_a_failed_start_is_in_one_box_and_the_log(home, before, words, cause):
    ended = run(NO_CONSOLE + before, *words.split())
    assert (ended.returncode > 0, ended.stdout.count("BOX")) == (True, 1)
    assert cause in ended.stdout
    assert cause in (home / "errors.log").read_text()


@pytest.mark.parametrize("words", ["chart --csv", "simulate --rounds 10", "odds 10,6 9"])
def test_a_reader_that_has_left_is_no_failure(words):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "twentyone", *words.split()]
    ended = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_a_refusal_that_nobody_reads_is_still_a_failure():
    reading, writing = os.pipe()
    os.close(reading)
    ended = subprocess.run([sys.executable, "-m", "twentyone", "--bogus"], stderr=writing)
    os.close(writing)
    assert ended.returncode != 0


def test_windows_names_a_closed_pipe_as_it_does_a_bad_file_name(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert console.reader_has_left(OSError(errno.EINVAL, "Invalid argument"))
    assert not console.reader_has_left(OSError(errno.EINVAL, "Invalid argument", "what?.html"))
    assert not console.reader_has_left(OSError(errno.ENOSPC, "No space left on device"))


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("module", ["twentyone.rules", "click", "PySide6.QtCore"])
def test_ctrl_c_while_it_loads_is_quiet(module):
    interrupt = f"""
import os, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, details):
    if event == "import" and details[0] == {module!r}:
        os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(interrupt)
"""
    ended = run(interrupt)
    assert (ended.returncode, ended.stderr) == (-signal.SIGINT, "")


def test_a_backslash_before_a_quote_is_a_backslash():
    line = r'twentyone grade "C:\Class 7\" --html "the marks.html" plain\ ""'
    words = ["twentyone", "grade", "C:\\Class 7\\", "--html", "the marks.html", "plain\\", ""]
    assert arguments.split_at_spaces(line) == words


def test_only_a_tilde_on_its_own_is_the_home_folder():
    assert Path(arguments.with_home("~/cards")) == Path.home() / "cards"
    assert arguments.with_home("~cards") == "~cards"


@windows_only
@pytest.mark.parametrize("ending", ["", "\\"])
def test_a_folder_with_brackets_is_found_with_or_without_a_last_backslash(tmp_path, ending):
    pictures = Path(__file__).parents[1] / "released/home/pictures"
    for name in ("Cards [1]", "Cards 1"):
        (tmp_path / name).mkdir()
    for picture in pictures.glob("*/*"):
        (tmp_path / "Cards [1]" / picture.name).write_bytes(picture.read_bytes())
    folder = f"{tmp_path / 'Cards [1]'}{ending}"
    line = f'"{sys.executable}" -m twentyone pictures "{folder}" --dry-run --json'
    assert json.loads(subprocess.check_output(line))["missing"] == []


def test_the_chart_loads_neither_the_game_nor_the_marking_of_a_class():
    command = [sys.executable, "-X", "importtime", "-m", "twentyone", "chart"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "twentyone.odds.charts" in loaded
    assert not [name for name in ("app.turn", "classroom.ranking", "jinja2") if name in loaded]
