"""`twentyone bankroll`, and its words."""

import json
import math
import os
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from twentyone.cli import bankroll as command
from twentyone.pages.bankroll_words import answers
from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.simulation.bankroll import run as runs
from twentyone.simulation.bankroll.betting import Spread
from twentyone.simulation.bankroll.forecast import Forecast


@pytest.fixture
def figures(twentyone, monkeypatch):
    monkeypatch.setattr(runs, "SHOES_IN_A_BATCH", 500)

    def run(*flags, rounds="20,000"):
        result = twentyone("bankroll", "--json", "--seed", "1", "--rounds", rounds, *flags)
        return json.loads(result.stdout, parse_constant=pytest.fail)

    return run


def test_the_json_of_flat_bets(figures):
    found = figures()
    assert " ".join(found) == "rounds mean error deviation average_bet risk_of_ruin counts"
    assert (found["rounds"], found["average_bet"], found["risk_of_ruin"]) == (20_000, 1, None)
    assert {" ".join(row) for row in found["counts"]} == {"count share mean error"}
    assert figures("--table", "Blackjack") == found


def test_bets_scale_the_result_but_not_a_counts_mean(figures):
    one, five = figures(), figures("--bets", "5")
    assert (five["mean"], five["error"]) == pytest.approx((5 * one["mean"], 5 * one["error"]))
    assert five["counts"] == one["counts"]


def test_the_flags_reach_the_rounds(figures):
    usual = figures()["mean"]
    assert figures("--pays", "1:1")["mean"] == pytest.approx(usual - 0.0226, abs=0.002)
    assert (
        figures("--insure-from", "-52")["mean"] != usual == figures("--insure-from", "52")["mean"]
    )
    assert len(figures("--penetration", "90")["counts"]) > len(figures()["counts"])


def test_the_risk_follows_from_the_mean_and_deviation(figures):
    found = figures(
        "--bets", "0 2:1", "--bankroll", "1,000", "--penetration", "90", rounds="200000"
    )
    assert found["mean"] > 0
    risk = math.exp(-2000 * found["mean"] / found["deviation"] ** 2)
    assert found["risk_of_ruin"] == pytest.approx(risk)


def test_one_round_has_no_error(figures, twentyone):
    assert figures("--bankroll", "10", rounds="1")["error"] is None
    assert "too few" in twentyone("bankroll", "--rounds", "1").stdout


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--bets", "1 2"], 'For example, "1 2:2 3:4 4:8"'),
        (["--bets", "1", "2:2", "3:4"], "Put the bets in quotes"),
        (["--rounds", "0"], "--rounds"),
        (["--bankroll", "0"], "above 0"),
        (["--bankroll", "inf"], "above 0"),
        (["--bankroll", "1,5"], "'1,5'"),
        (["--insure-from", "nan"], "true count"),
        (["--table", "classic"], "blackjack"),
        (["--penetration", "91"], "50<=x<=90"),
    ],
)
def test_a_bad_flag_is_named(twentyone, flags, named):
    result = twentyone("bankroll", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert named in result.stderr


@pytest.mark.parametrize("batches", [0, 2])
def test_ctrl_c_reports_the_rounds_so_far(twentyone, figures, monkeypatch, batches):
    def interrupted(run, rounds):
        tallies = runs.play(run, rounds, processes=1)
        yield from (next(tallies) for _ in range(batches))
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(command, "play", interrupted)
        result = twentyone("bankroll", "--json", "--seed", "1")
    assert "Stopped" in result.stderr
    if batches:
        found = json.loads(result.stdout)
        assert found == figures(rounds=str(found["rounds"]))
    else:
        assert (result.exit_code, result.stdout) == (1, "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and process groups")
def test_a_real_ctrl_c_leaves_a_report_and_no_process():
    screen, terminal = os.openpty()
    arguments = [sys.executable, "-m", "twentyone", "bankroll", "--json", "--rounds", "100,000,000"]
    options = {"stdout": subprocess.PIPE, "stderr": terminal, "start_new_session": True}
    with subprocess.Popen(arguments, **options) as process:
        shown = b""
        while b"1%" not in shown and b"2%" not in shown:
            shown += os.read(screen, 1000)
        os.killpg(process.pid, signal.SIGINT)
        printed = process.stdout.read()  # to its end, which a child left running would hold off
    shown += os.read(screen, 10_000)
    os.close(screen), os.close(terminal)
    assert 1_000_000 <= json.loads(printed)["rounds"] < 100_000_000
    assert (b"Stopped early" in shown, b"Traceback" in shown) == (True, False)


WINNING = Forecast(BlackjackRules(), Spread(), None, 1000, 10**8, 0.0072, 0.0001, 2.4, 1.5, ())


@pytest.mark.parametrize(
    ("changes", "phrases"),
    [
        (
            {},
            ["win 0.72 units", "take 0.02", "+0.48%", "between -23.3 and +24.7", "110,000 rounds"],
        ),
        ({}, ["1,000 is 8.2%", "from 7.7% to 8.8%"]),
        ({"mean": -0.004}, ["lose 0.40", "never outweighs", "is 100%", "lasts about 250,000"]),
        ({"error": 0.005}, ["too few to tell", "to 100%"]),
        ({"bankroll": None}, ["--bankroll"]),
        ({"bankroll": 10**6}, ["under 0.1%"]),
        ({"average_bet": 0}, ["never called for a bet"]),
    ],
)
def test_the_answers_in_words(changes, phrases):
    said = " ".join(answers(replace(WINNING, **changes)))
    assert [phrase for phrase in phrases if phrase not in said] == []
