"""Tables as a program meets them: copied, looped over, and given NumPy's numbers."""

import copy
import decimal
import pickle
from decimal import Decimal

import numpy as np
import pytest

from twentyone import Blackjack, Classic, IllegalAction, advise, chart, grade, simulate
from twentyone.rules.chips import MOST_CHIPS


def views(table, rounds=60):
    seen = []
    for _ in range(rounds):
        seen.append(table.view if table.view.actions else table.deal())
        while seen[-1].actions:
            seen.append(table.act(seen[-1].actions[0]))
    return seen


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
@pytest.mark.parametrize("build", [Classic, Blackjack])
@pytest.mark.parametrize("seed", [None, 4])
def test_a_copy_plays_the_same_cards_and_leaves_the_table_alone(build, duplicate, seed):
    table = build(seed=seed, cards="8 6 8 10 2 3 4 5 6 7")
    before = table.deal()
    ahead = views(duplicate(table))
    assert table.view == before
    assert views(table) == ahead


def test_a_hand_is_its_cards():
    view = Blackjack(cards="8S 6H 3D 10C").deal()
    hand, (eight, three) = view.hand, view.hand.cards
    assert (len(hand), list(hand), hand[0], hand[-1]) == (2, [eight, three], eight, three)
    assert (hand[1:], list(reversed(hand))) == ((three,), [three, eight])
    assert three in hand
    assert hand.total not in hand
    assert hand._replace(bet=5).cards == hand.cards
    assert pickle.loads(pickle.dumps(view)) == view
    assert [*view.score] == [0, 0]


def test_numpy_values_work_as_plain_ones():
    given = {"decks": 2, "seed": 3, "chips": 700, "das": False, "pays": "6:5"}
    table = Blackjack(**{name: np.array(value)[()] for name, value in given.items()})
    assert repr(table) == repr(Blackjack(**given))
    view = table.deal(bet=np.uint8(200))
    assert view == Blackjack(**given).deal(bet=200)
    assert type(view.bet) is type(view.rules.decks) is int
    assert Classic(aces=np.int64(1), seed=np.int8(3)).deal() == Classic(aces=1, seed=3).deal()


@pytest.mark.parametrize("bet", [True, np.True_, 10.0, "10", np.int64(501)])
def test_what_only_looks_like_a_bet_is_refused(bet):
    with pytest.raises(IllegalAction, match="1 to 500"):
        Blackjack().deal(bet)


@pytest.mark.parametrize("chips", [-1, Decimal("Infinity"), float("nan"), MOST_CHIPS + 1, None])
def test_chips_out_of_range_are_refused_with_the_range(chips):
    table = Blackjack()
    for give in table.set_chips, lambda chips: Blackjack(chips=chips):
        with pytest.raises(ValueError, match="from 0 to 1,000,000,000,000,000"):
            give(chips)
    assert table.view.chips == 1000


def test_winnings_stop_at_the_limit():
    table = Blackjack(chips=MOST_CHIPS - 1, cards="A 9 K 8")
    view = table.deal(10)
    assert (view.net, view.chips) == (15, MOST_CHIPS)
    assert table.set_chips(view.chips).chips == MOST_CHIPS


def chips_and_odds():
    table, seen = Blackjack(seed=3, chips="12345.5", pays="6:5", cards="8 A 8 5"), []
    for _ in range(60):
        view = table.deal(bet=123)
        while view.actions:
            seen.append(advise(view).values)
            view = table.act(view.actions[0] if view.round % 2 else view.actions[-1])
        seen.append(f"{view.chips} {view.net} {view.insurance} {[hand.net for hand in view.hands]}")
    with pytest.raises(IllegalAction, match=r"with 123\.5 in chips"):
        Blackjack(chips="123.5").deal(bet=200)
    return seen, simulate(table, chart(table).move, 200), grade(table, chart(table).move, 200).value


@pytest.mark.parametrize("traps", [[], [decimal.Inexact, decimal.Rounded, decimal.FloatOperation]])
def test_a_caller_s_decimal_context_changes_nothing(traps):
    usual = chips_and_odds()
    with decimal.localcontext(prec=1, rounding=decimal.ROUND_FLOOR, traps=traps):
        assert chips_and_odds() == usual
