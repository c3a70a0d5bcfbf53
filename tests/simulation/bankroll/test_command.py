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
from twentyone.simulation.bankroll.betting import Spread, read_spread
from twentyone.simulation.bankroll.forecast import Forecast, Trip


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


SPREAD = ["--bets", "1 2:2 3:4 4:8 5:12"]


def test_indices_gain_what_an_independent_trial_found(figures):
    """It found 0.42 units in 100 rounds for 22 plays, and 0.53 for whole charts at each count."""
    chart, indices = (figures(*SPREAD, *flag, rounds="3,000,000") for flag in ([], ["--indices"]))
    assert 100 * (indices["mean"] - chart["mean"]) == pytest.approx(0.5, abs=0.25)
    assert indices.keys() == chart.keys()


def test_indices_insure_from_their_own_count_unless_told_another(twentyone):
    command = ["bankroll", "--rounds", "100", "--indices"]
    said = "by the chart and its indices, and insure from a true count of"
    assert f"{said} +3." in twentyone(*command).stdout
    assert f"{said} +5." in twentyone(*command, "--insure-from", "5").stdout


def test_suggested_bets_have_the_figures_of_a_run_at_those_bets(figures):
    flags = ["--bankroll", "10000"]
    suggested = figures("--suggest", "10-120", *flags, rounds="1,000,000")
    again = figures("--bets", suggested["bets"], *flags, rounds="1,000,000")
    for name in ("mean", "deviation", "average_bet", "risk_of_ruin"):
        assert suggested[name] == pytest.approx(again[name])
    assert suggested["error"] == pytest.approx(again["error"], rel=0.05)
    base, steps = read_spread(suggested["bets"])
    bets = [base, *steps.values()]
    assert (bets[0], bets[-1]) == (10, 120)
    assert min(steps) in (1, 2)
    assert bets == sorted(bets)


def test_a_large_bankroll_bets_more_and_a_small_one_still_wins(figures):
    small, large = (
        figures("--suggest", "10 to 120", "--bankroll", units, rounds="1,000,000")
        for units in ("300", "1,000,000")
    )
    assert large["bets"] == "10 1:120"
    assert 0 < small["mean"] < large["mean"]


@pytest.mark.parametrize("rounds", ["1", "3", "50"])
def test_too_few_rounds_still_give_bets(figures, rounds):
    assert read_spread(figures("--suggest", "1-8", "--bankroll", "100", rounds=rounds)["bets"])


def test_a_short_trip_is_played_out(figures):
    """A random walk would say 48%: it doesn't know that most short visits never raise the bet."""
    found = figures(*SPREAD, "--trip", "100", "--bankroll", "20")
    assert found["trip_ruin"] == pytest.approx(0.30, abs=0.015)
    assert found["trip_range"] == pytest.approx([-20, 45], abs=2)
    assert figures("--trip", "1")["trip_ruin"] is None


def test_a_trip_is_told_from_its_low_end_to_its_high():
    forecast = Forecast(BlackjackRules(), Spread(), None, 500, 10**6, 0.01, 0.001, 1.2, 1, ())
    assert answers(replace(forecast, trip=Trip(300, -90, 4, 120, 0.02)))[-1] == (
        "Nine in ten visits of 300 rounds end between -90 and +120 units, and half of them above "
        "+4. The chance of going broke in such a visit is 2.0%."
    )


def test_an_endless_trip_has_the_risk_of_ruin(figures):
    found = figures(*SPREAD, "--trip", "1,000,000,000", "--bankroll", "500", rounds="1,000,000")
    assert 0.01 < found["trip_ruin"] == pytest.approx(found["risk_of_ruin"])


def test_the_report_tells_of_the_trip_and_the_suggestion(twentyone, figures):
    flags = ["--suggest", "10-120", "--bankroll", "500", "--trip", "5000"]
    said = twentyone("bankroll", "--seed", "1", "--rounds", "20,000", *flags).stdout
    found = figures(*flags)
    assert f'--bets "{found["bets"]}"' in said
    assert f"visits of 5,000 rounds end between -500 and {found['trip_range'][1]:+,.0f}" in said
    assert f"going broke in such a visit is {found['trip_ruin']:.1%}." in said


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--suggest 10-120", "needs a bankroll"),
        ("--suggest 10-120 --bankroll 9 --bets 1", "not both"),
        ("--suggest 120-10 --bankroll 9", "a lowest bet and a higher one"),
        ("--suggest 10 --bankroll 9", "such as 10-120"),
        ("--trip 0", "1 or more"),
    ],
)
def test_a_suggestion_or_trip_that_can_t_be_given_is_refused(twentyone, flags, says):
    result = twentyone("bankroll", *flags.split())
    assert (result.exit_code, says in result.stderr) == (2, True)


@pytest.mark.parametrize(("units", "is_warned"), [("10", True), ("1000000", False)])
def test_bets_that_will_probably_ruin_you_are_not_recommended(twentyone, units, is_warned):
    flags = "--suggest", "1-120", "--bankroll", units, "--rounds", "100000", "--seed", "1"
    said = twentyone("bankroll", *flags).stdout
    assert ("probably lose your" in said, "We suggest" in said) == (is_warned, not is_warned)
