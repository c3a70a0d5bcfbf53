import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from odds.small_shoe import SmallShoe, ranks

from twentyone import Blackjack, Classic
from twentyone.odds import advise, position
from twentyone.rules.blackjack_rules import BlackjackRules


def play(cards, *moves, **options):
    table = Blackjack(cards=cards, seed=0, **options)
    table.deal(bet=10)
    for move in moves:
        table.act(move)
    return table.view


@pytest.mark.parametrize("view", [Classic().view, Blackjack().view, play("10 9 10 9", "stay")])
def test_no_decision_is_an_error(view):
    with pytest.raises(ValueError, match="no hand is in play"):
        advise(view)


def test_values_are_the_legal_moves_in_order():
    advice = advise(play("8 10 8 7"))
    assert list(advice.values) == ["hit", "stay", "double", "split", "surrender"]
    assert (advice.best, advice.values["surrender"]) == ("split", -0.5)
    assert advice.dealer_blackjack is None


def test_moves_that_the_chips_do_not_cover_are_left_out():
    advice = advise(play("5 6 5 10", chips=19))
    assert list(advice.values) == ["hit", "stay", "surrender"]
    assert (advice.best, list(advice.chances)) == ("hit", ["stay"])


def test_a_split_with_the_last_chips_cannot_count_on_doubling_or_resplitting():
    poor = advise(play("3 6 3 10", chips=20)).values["split"]
    assert poor == advise(play("3 6 3 10", das=False, resplit=False)).values["split"]
    assert poor < advise(play("3 6 3 10")).values["split"] - 0.1


def test_the_hole_card_makes_no_difference():
    assert advise(play("10 10 6 2")) == advise(play("10 10 6 K"))


def test_a_hand_partway_through_a_split_is_valued_alone():
    split = advise(play("8 6 8 10 3", "split"))
    alone = advise(position(BlackjackRules(surrender=False), ranks("8 3"), 6, seen=[8]))
    assert split == alone
    assert "double" not in advise(play("8 6 8 10 3", "split", das=False)).values


@pytest.mark.parametrize("das", [True, False])
def test_a_resplit_is_limited_by_the_hands_on_the_table(das):
    def fresh(seen, resplit):
        rules = BlackjackRules(das=das, resplit=resplit)
        return advise(position(rules, [8, 8], 6, seen)).values["split"]

    third_hand = advise(play("8 6 8 10 8", "split", das=das)).values["split"]
    fourth_hand = advise(play("8 6 8 10 8 8", "split", "split", das=das)).values["split"]
    assert fresh([8], resplit=False) < third_hand < fresh([8], resplit=True)
    assert fourth_hand == fresh([8, 8], resplit=False)


def test_insurance_is_valued_as_a_bet_of_its_own():
    advice = advise(play("10 A 9 5", decks=1))
    assert advice.dealer_blackjack == 15 / 49
    assert advice.values == pytest.approx({"insure": 15 / 49 - 0.5 * 34 / 49, "decline": 0})
    assert (advice.best, advice.bust, advice.dealer) == ("decline", 0, {})


@pytest.mark.parametrize(("tens", "best"), [(4, "decline"), (5, "insure")])
def test_insurance_needs_more_than_one_ten_in_three(tens, best):
    view = play("10 A 9 5")
    view = view._replace(shoe=view.shoe._replace(unseen=(0, 0, 0, 0, 8, 0, 0, 0, 0, tens)))
    assert advise(view).best == best


def test_a_tie_goes_to_the_simpler_move():
    # The dealer has 20, and every card busts the hand.
    advice = advise(SmallShoe("10 6", "10", "10 10 10 10", surrender=False).view())
    assert advice.values["hit"] == advice.values["stay"] == -1
    assert advice.best == "stay"


def test_threads_get_the_same_answers():
    views = [position(BlackjackRules(), [pair, pair], up) for pair in (4, 7) for up in range(1, 11)]
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(advise, views)) == [advise(view) for view in views]


def test_numpy_is_loaded_only_for_blackjack_odds():
    script = """
import sys
from twentyone import Blackjack, Classic
from twentyone.odds import *
view = position(Classic().rules, [10, 6], 9)
advise(view), chart(view.rules).move(view), chart_move(view), chart_cell(view)
view = Blackjack(cards="10 9 6 7").deal()
chart_cell(view)
print("numpy" in sys.modules)
advise(view)
print("numpy" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["False", "True"]
