"""From rounds to figures: spreads, errors across shoes, and what follows for a bankroll."""

import math
import multiprocessing
import statistics
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from twentyone.odds import chart
from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.simulation.bankroll import run as runs
from twentyone.simulation.bankroll.betting import Spread, read_spread
from twentyone.simulation.bankroll.forecast import Forecast
from twentyone.simulation.bankroll.shoes import Played
from twentyone.simulation.bankroll.tally import tally

RULES = BlackjackRules()
SPREAD = Spread(1, {2: 2, 3: 4, 4: 8})


@pytest.fixture(scope="module")
def run():
    return runs.prepare(RULES, {0: chart(RULES).move}, SPREAD, seed=1)


def finish(run, rounds, processes=1):
    *_, last = runs.play(run, rounds, processes)
    return run.forecast(last)


@pytest.mark.parametrize(
    "text",
    ["1 2:2 3:4 4:8", " 1, 2:2, 3:4, 4:8,", "1;+2:2;+3:4;+4:8", "1.0\t4:8\n2 : 2\u00a03: 4"],
)
def test_a_spread_as_people_type_it(text):
    assert read_spread(text) == SPREAD


def test_each_bet_holds_from_its_count_up():
    spread = read_spread("0 −1:1 2:2.5 5:1")
    assert [spread.bet_at(count) for count in range(-2, 7)] == [0, 1, 1, 1, 2.5, 2.5, 2.5, 1, 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must start with"),
        ("2:2 3:4", "must start with"),
        ("1 2 4", "'2' is not COUNT:BET"),
        ("1-8", "'1-8' is not a bet"),
        ("1,5 2:3", "'5' is not COUNT:BET"),
        ("1 2.5:4", "whole number"),
        ("1 2:", "not COUNT:BET"),
        ("1 2:-4", "'-4' is not a bet"),
        ("nan", "'nan' is not a bet"),
        ("1 2:" + "9" * 5000, "is not a bet"),
        ("1 2:2 +2:4", "two bets for a count of 2"),
        ("1 53:2", "never beyond 52"),
        ("0 2:0", "never bets"),
    ],
    ids=lambda value: value[:20],
)
def test_a_spread_that_cannot_be_read_names_the_cause_and_gives_an_example(text, cause):
    with pytest.raises(ValueError, match=f'{cause}.*For example, "1 2:2 3:4 4:8"'):
        read_spread(text)


@given(st.text("0123 :,.-+e²٣"))
def test_any_text_is_a_spread_or_is_refused_with_an_example(text):
    try:
        outcome = str(0 <= read_spread(text).bet_at(0) < math.inf)
    except ValueError as error:
        outcome = str(error)
    assert outcome == "True" or "For example" in outcome


def test_the_error_goes_by_whole_shoes(run):
    # Ten rounds of a shoe all end alike, so they say no more than one would.
    results = np.random.default_rng(0).choice([-1.0, 1.5], 50)
    played = Played(np.repeat(np.arange(50), 10), np.full(500, 3), np.repeat(results, 10))
    found = run.forecast(tally(played, run.bets))
    error = statistics.stdev(results) / math.sqrt(50)
    assert found.counts == (pytest.approx((3, 4, 1, results.mean(), error)),)
    assert (found.mean, found.error) == pytest.approx((4 * results.mean(), 4 * error))
    assert (found.deviation, found.average_bet) == pytest.approx((4 * results.std(), 4))


def test_the_error_is_how_far_runs_really_stray(run, monkeypatch):
    monkeypatch.setattr(runs, "SHOES_IN_A_BATCH", 100)
    found = [run.forecast(run.batch(number)) for number in range(60)]
    strayed = statistics.stdev(each.mean for each in found)
    assert strayed == pytest.approx(statistics.mean(each.error for each in found), rel=0.25)


def test_a_run_agrees_with_a_long_trial_of_another_program(run):
    found = finish(run, 3_000_000)
    assert found.mean == pytest.approx(0.007205, abs=3 * found.error)
    assert (found.deviation, found.average_bet) == pytest.approx((2.416, 1.4998), rel=0.01)
    by_count = {row.true_count: row for row in found.counts}
    trial = {-2: (0.1243, -0.0112), 0: (0.2658, -0.0008), 2: (0.0648, 0.0101), 4: (0.0209, 0.0208)}
    for count, (share, mean) in trial.items():
        assert by_count[count].share == pytest.approx(share, abs=0.002)
        assert by_count[count].mean == pytest.approx(mean, abs=3 * by_count[count].error)
    assert sum(row.share for row in found.counts) == pytest.approx(1)
    assert sum(row.share * row.bet * row.mean for row in found.counts) == pytest.approx(found.mean)
    assert all(0 < row.error < 2 for row in found.counts)


def test_a_short_run_takes_whole_shoes_and_not_just_their_tops(run):
    found = finish(run, 5000)
    assert found.rounds == 5000
    assert {row.true_count: row.share for row in found.counts}[0] < 0.4


def test_a_seed_gives_the_same_figures_on_any_number_of_cores(run, monkeypatch, tmp_path):
    (tmp_path / "signal.py").write_text("raise SystemExit  # a child must not import this")
    monkeypatch.chdir(tmp_path)
    alone = finish(run, 1_100_000)
    played_here, batch = [], runs.Run.batch
    monkeypatch.setattr(
        runs.Run, "batch", lambda *args: played_here.append(args[1]) or batch(*args)
    )
    assert finish(run, 1_100_000, processes=3) == alone
    assert played_here == [0, 3]
    assert multiprocessing.active_children() == []


def test_the_batches_of_a_child_that_dies_are_still_played(run):
    tallies = runs.play(run, 800_000, processes=2)
    next(tallies)
    (child,) = multiprocessing.active_children()
    child.kill()
    *_, last = tallies
    assert run.forecast(last) == finish(run, 800_000)


def test_seeds_differ_by_sign_and_no_seed_is_fresh_each_time():
    seeds = (7, -7, 10**30, None, None)
    assert (
        len({runs.prepare(RULES, {0: chart(RULES).move}, SPREAD, seed=s).entropy for s in seeds})
        == 5
    )


WALK = Forecast(RULES, SPREAD, None, 30, 10**6, 0.02, 0.001, 1, 1, ())


def test_ruin_and_percentiles_agree_with_walks_that_are_played_out():
    steps = np.random.default_rng(0).random((2000, 4000)) < 0.51
    walks = np.cumsum(2 * steps.astype(np.int16) - 1, axis=1, dtype=np.int16)
    assert (walks.min(axis=1) <= -30).mean() == pytest.approx(WALK.risk_of_ruin, abs=0.03)
    ends = np.where(walks[:, :1000].min(axis=1) <= -30, -30, walks[:, 999])
    for share in (0.05, 0.25, 0.5, 0.95):
        assert WALK.percentile(share, 1000) == pytest.approx(np.quantile(ends, share), abs=3)


def test_after_the_long_run_five_in_six_are_ahead():
    free = replace(WALK, bankroll=None)
    assert free.risk_of_ruin is None
    assert free.chance_above(0, round(free.long_run)) == pytest.approx(5 / 6, abs=0.01)


@pytest.mark.parametrize("bankroll", [1, 10**15])
def test_a_losing_game_ruins_any_bankroll_in_the_end(bankroll):
    losing = replace(WALK, mean=-0.02, bankroll=bankroll)
    assert losing.risk_of_ruin == 1
    assert losing.percentile(0.5, 10**6) == pytest.approx(max(-bankroll, -20_000), abs=1)
