import csv
import json

import pytest
from classroom.a_class import BY_HELPER, SIXTEEN, write

from twentyone import Classic, simulate
from twentyone.classroom.strategies import always_stay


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
