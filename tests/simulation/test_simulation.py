import math
import statistics

import numpy
import pytest

from twentyone import Action, Blackjack, Classic, advise, simulate
from twentyone.classroom.ranking import always_stay, like_the_dealer
from twentyone.odds import chart


@pytest.mark.parametrize(("kind", "rounds"), [(Classic, 40_000), (Blackjack, 150_000)])
def test_the_chart_s_simulated_mean_agrees_with_the_exact_value(kind, rounds):
    table = kind(seed=1)
    best = chart(table.rules)
    result = simulate(table, best.move, rounds=rounds)
    assert abs(result.mean - best.value) < 3 * result.error < 0.015


@pytest.mark.parametrize(("strategy", "exact"), [(always_stay, -0.200136), (like_the_dealer, 0)])
def test_simple_strategies_agree_with_their_exact_values(strategy, exact):
    result = simulate(Classic(seed=2), strategy, rounds=20_000)
    assert abs(result.mean - exact) < 3 * result.error


def test_results_are_per_initial_bet():
    table = Blackjack(cards="A 9 K 8  6 10 5 7 K  10 10 6 9  10 10 9 9")
    result = simulate(table, lambda view: advise(view).best, rounds=4)
    nets = [1.5, 2, -0.5, 0]
    assert (result.wins, result.draws, result.losses) == (2, 1, 1)
    assert (result.mean, result.error) == pytest.approx((0.75, statistics.stdev(nets) / 2))


def test_the_interval_reaches_1_96_standard_errors():
    result = simulate(Classic(seed=1), always_stay, rounds=100)
    reach = 1.96 * result.error
    assert result.interval == pytest.approx((result.mean - reach, result.mean + reach))


def test_the_coach_can_be_a_strategy():
    result = simulate(Blackjack(cards="A 6 A K 9 9 K"), lambda view: advise(view).best, rounds=1)
    assert result.mean == 2


def test_chips_neither_run_out_nor_change():
    table = Blackjack(chips=3, seed=1)
    assert simulate(table, lambda view: Action.HIT, rounds=500).rounds == 500
    assert table.view.chips == 3


def test_insurance_is_declined_for_the_strategy():
    assert simulate(Blackjack(cards="10 A 9 K"), lambda view: 1 / 0, rounds=1).mean == -1


def test_one_round_shows_no_spread():
    assert simulate(Classic(), always_stay, rounds=1).error == math.inf


@pytest.mark.parametrize("rounds", [0, -1, 1.5, "9"])
def test_rounds_must_be_a_positive_whole_number(rounds):
    with pytest.raises(ValueError, match="rounds"):
        simulate(Classic(), always_stay, rounds=rounds)


def raises_in_another_module(view):
    return statistics.mean([])


def returns_the_wrong_move(view):
    if view.hand.total > 20:
        return Action.STAY
    return Action.SPLIT


@pytest.mark.parametrize("kind", [Classic, Blackjack])
@pytest.mark.parametrize(
    ("strategy", "problem", "line"),
    [
        (raises_in_another_module, "raised StatisticsError", "return statistics.mean([])"),
        (returns_the_wrong_move, "returned 'split'", "return Action.SPLIT"),
    ],
)
def test_a_faulty_strategy_is_shown_the_hand_the_moves_and_its_line(kind, strategy, problem, line):
    table = kind(cards="10H 9S 6C 7")
    chips = table.view.chips
    with pytest.raises(ValueError, match=problem) as raised:
        simulate(table, strategy, rounds=5)
    for part in ("10H 6C (16) against 9S", "Legal moves: hit, stay", __file__, line):
        assert part in str(raised.value)
    assert table.view.chips == chips
    assert simulate(table, always_stay, rounds=2).rounds == 2


def test_a_strategy_can_count_the_chips_that_it_is_lent():
    stacks = []

    def counting(view):
        stacks.append(int(view.chips))
        return Action.STAY

    simulate(Blackjack(seed=1, chips=0), counting, 50)
    assert min(stacks) > 10**9


def test_rounds_may_be_any_kind_of_integer():
    assert simulate(Classic(seed=1), lambda view: Action.STAY, numpy.int64(5)).rounds == 5
