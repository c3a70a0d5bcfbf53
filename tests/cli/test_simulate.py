import csv
import json
import subprocess
import sys

import pytest
from classroom.a_class import BY_HELPER, COIN, HEAD, SIXTEEN, write

from twentyone import Classic, simulate
from twentyone.classroom.comparing import conclusions
from twentyone.classroom.ranking import always_stay
from twentyone.simulation.rounds import Result


@pytest.fixture
def student_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)  # so that the path is put back afterwards
    return (tmp_path / "mine.py").write_text


def test_a_seed_gives_the_library_s_figures_in_json_and_csv(twentyone):
    flags = ["simulate", "--strategy=stay", "--rounds=1200", "--seed=5"]
    (row,) = json.loads(twentyone(*flags, "--json").stdout)["results"]
    (line,) = csv.DictReader(twentyone(*flags, "--csv").stdout.splitlines())
    expected = simulate(Classic(seed=5), always_stay, rounds=1200)
    assert row.items() >= {"strategy": "stay", **vars(expected)}.items()
    assert float(line["mean"]) == expected.mean


def test_the_report_says_whether_two_strategies_can_be_told_apart(twentyone):
    strategies = ["--strategy=chart", "--strategy=dealer", "--strategy=stay"]
    report = twentyone("simulate", *strategies, "--rounds=2000", "--seed=1").stdout
    assert "chart and stay can be told apart" in report
    assert report.count("can't be told apart yet") == 1
    assert "+0.0126" in report


@pytest.mark.parametrize(
    ("strategy", "says"), [("stay", "In the long run stay loses"), ("dealer", "takes more rounds")]
)
def test_one_strategy_is_judged_against_the_computer(twentyone, strategy, says):
    report = twentyone("simulate", "--strategy", strategy, "--rounds=1,000", "--seed=1").stdout
    assert says in report


def test_more_than_three_are_ranked_and_not_compared_in_pairs(twentyone, student_file):
    student_file(SIXTEEN)
    strategies = [f"--strategy={name}" for name in ("stay", "mine.py", "dealer", "chart")]
    report = twentyone("simulate", *strategies, "--rounds=2000", "--seed=1").stdout.splitlines()
    ranking = [" ".join(line.split()[:2]) for line in report[1:5]]
    assert ranking == ["1 chart", "2 mine.py", "2 dealer", "4 stay"]
    assert report[8:-1] == ["chart can't be told apart yet from: mine.py, dealer."]


LATE_IMPORT = SIXTEEN.replace("    return", "    import helper\n    return")


@pytest.mark.parametrize("source", [BY_HELPER, LATE_IMPORT.replace("16", "helper.LIMIT")])
def test_each_file_gets_its_own_helper(twentyone, tmp_path, monkeypatch, source):
    monkeypatch.chdir(write(tmp_path, {"helper.py": "LIMIT = 99"}))
    for pupil, limit in {"a": 16, "b": 0}.items():
        write(tmp_path / pupil, {"main.py": source, "helper.py": f"LIMIT = {limit}"})
    strategies = [f"--strategy={name}" for name in ("a/main.py", "b", "dealer", "stay")]
    printed = twentyone("simulate", *strategies, "--rounds=1100", "--seed=1", "--json").stdout
    a, b, dealer, stay = (row["mean"] for row in json.loads(printed)["results"])
    assert a == dealer != stay == b


def test_the_csv_keeps_a_formula_as_text(twentyone, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"=1+1.py": SIXTEEN}))
    printed = twentyone("simulate", "--strategy==1+1.py", "--rounds=2", "--csv").stdout
    assert printed.splitlines()[1].startswith("'=1+1.py,2,")


def test_a_strategy_that_prints_does_not_spoil_the_json(twentyone, student_file):
    student_file("print('loading')\ndef play(view):\n    print(view)\n    return 'stay'\n")
    result = twentyone("simulate", "--strategy=mine.py:play", "--rounds=1", "--json")
    assert json.loads(result.stdout)["results"][0]["error"] is None


def test_ctrl_c_reports_the_rounds_so_far(twentyone, student_file):
    student_file(
        "def play(view):\n    if view.round > 700: raise KeyboardInterrupt\n    return 'hit'"
    )
    result = twentyone("simulate", "--strategy=mine.py:play", "--json")
    assert json.loads(result.stdout)["results"][0]["rounds"] == 700


@pytest.mark.parametrize(
    ("source", "flag", "says"),
    [
        ("", "--rounds=0", "--rounds"),
        ("def mine(): ...", "--strategy=mine.py", "no function 'strategy'. It has: mine"),
        ("", "--strategy=lucky", "'lucky' is no strategy"),
        ("", "--strategy=yours.py:play", "yours.py: There is no such file"),
        ("def pley(view): ...", "--strategy=mine.py:play", "no function 'play'. It has: pley"),
        ("\ndef play(view)", "--strategy=mine.py:play", "mine.py, line 2"),
        ("\nimport nothing", "--strategy=mine.py:play", "mine.py, line 2: ModuleNotFoundError"),
        ("def play(view):\n    view.total", "--strategy=mine.py:play", "mine.py, line 2"),
        ("def play(view):\n    pass", "--strategy=mine.py:play", "returned None"),
        ("\ndef play():\n    pass", "--strategy=mine.py:play", "mine.py, line 2"),
    ],
)
def test_a_fault_gets_a_message_and_exit_code_2(twentyone, student_file, source, flag, says):
    student_file(source)
    result = twentyone("simulate", flag)
    assert result.exit_code == 2
    assert says in result.stderr


def test_a_seed_repeats_a_strategy_that_plays_by_chance_whoever_else_plays(twentyone, student_file):
    def means(*flags):
        printed = twentyone("simulate", "--strategy=mine.py", "--rounds=1100", "--json", *flags)
        return [row["mean"] for row in json.loads(printed.stdout)["results"]]

    student_file(COIN)
    assert means("--seed=1") * 2 == means("--seed=1", "--strategy=mine.py")


def test_a_strategy_that_changes_folder_moves_only_itself(twentyone, student_file, tmp_path):
    write(tmp_path, {"data": {"move.txt": "hit"}, "other.py": SIXTEEN})
    student_file(
        "import os, pathlib\nos.chdir('data')\n"
        + HEAD
        + " return pathlib.Path('move.txt').read_text()"
    )
    strategies = ["--strategy=mine.py", "--strategy=other.py"]
    assert twentyone("simulate", *strategies, "--rounds=600", "--html=page.html").exit_code == 0
    assert (tmp_path / "page.html").exists()


THREAD = """
import threading, time
def chatter():
    while True:
        print("still here"), time.sleep(0.0001)
threading.Thread(target=chatter).start()
"""


@pytest.mark.parametrize(
    "start",
    [
        "import sys; sys.stdout.close(); sys.stderr.close()",
        "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(1)",
        THREAD,
    ],
)
def test_a_strategy_can_t_lose_or_hold_up_the_report(student_file, start):
    def run():
        command = [sys.executable, "-m", "twentyone", "simulate", "--strategy=mine.py", "--json"]
        return subprocess.run([*command, "--rounds=600"], capture_output=True, timeout=60)

    student_file(f"{start}\n{SIXTEEN}")
    done = run()
    assert (done.returncode, json.loads(done.stdout)["results"][0]["rounds"]) == (0, 600)
    student_file(f"{start}\n{HEAD} 1 / 0")
    done = run()
    assert (done.returncode, b"ZeroDivisionError" in done.stderr) == (2, True)


def test_the_sentences_say_who_won_and_who_is_ahead_by_how_much():
    winner, loser = Result(400, 0, 0, 0, 0.25, 0.03), Result(400, 0, 0, 0, -0.5, 0.04)
    assert conclusions([("b", loser), ("a", winner)], Classic().rules) == [
        "b lost 50.00 points for every 100 hands.",
        "a won 25.00 points for every 100 hands.",
        "a and b can be told apart: a is ahead by 0.7500 a round, "
        "and luck explains 0.0980 at most.",
    ]
    assert "long run a wins" in conclusions([("a", winner)], Classic().rules)[1]
