"""The whole command on a class of 30, run once."""

import json
import subprocess
import sys

import pytest
from classroom.a_class import BEST, ESTIMATED, EXACT, FAILING, write_class


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_class(tmp_path_factory.mktemp("class"))


@pytest.fixture(scope="module")
def report(folder):
    command = [sys.executable, "-m", "twentyone", "grade", folder, "--json", "--timeout=2"]
    done = subprocess.run([*command, "--rounds=2000"], capture_output=True, text=True, check=True)
    assert done.stderr == ""
    return json.loads(done.stdout)


def row(report, file):
    (found,) = (each for each in report["results"] if each["name"] == file.partition(".")[0])
    return found


def test_thirty_are_listed_best_first_and_failures_last(report):
    values = [each["value"] for each in report["results"]]
    marked = values[: len(EXACT | ESTIMATED)]
    assert (len(values), round(report["best_play"], 6)) == (30, BEST)
    assert values == sorted(marked, reverse=True) + [None] * len(FAILING)


def test_equal_strategies_share_a_rank(report):
    assert [each["rank"] for each in report["results"][:6]] == [1, 2, 2, 2, 2, 6]


@pytest.mark.parametrize("file", EXACT)
def test_an_exact_mark(report, file):
    found, value = row(report, file), EXACT[file][1]
    assert " ".join(found) == "name rank value exact problem mistakes score file notes"
    assert (found["exact"], found["problem"]) == (True, None)
    assert found["value"] == (pytest.approx(value, abs=5e-7) if value else 0)


@pytest.mark.parametrize("file", ESTIMATED)
def test_two_answers_to_one_position_make_an_estimate(report, file):
    found = row(report, file)
    assert found["exact"] is False
    assert found["low"] < found["value"] < found["high"]


@pytest.mark.parametrize("file", EXACT | ESTIMATED)
def test_costs_add_up_to_the_gap_and_the_costliest_comes_first(report, file):
    found = row(report, file)
    costs = [mistake["cost"] for mistake in found["mistakes"]]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(report["best_play"] - found["value"], abs=1e-12)


@pytest.mark.parametrize("file", FAILING)
def test_a_failure_names_its_cause(report, folder, file):
    found = row(report, file)
    assert (found["rank"], found["value"], found["mistakes"]) == (None, None, [])
    assert [part for part in FAILING[file][1] if part not in found["problem"]] == []
    assert str(folder) not in found["problem"]


def test_nothing_is_written_into_the_folder(report, folder):
    assert list(folder.rglob("__pycache__")) == [folder / "__pycache__"]
