from random import Random

import numpy as np
import pytest
from odds.small_shoe import ranks

from twentyone import Blackjack
from twentyone.odds import advise, chart, chart_cell, chart_move, position
from twentyone.odds.blackjack.strategy import column
from twentyone.rules.blackjack_rules import BlackjackRules

USUAL = BlackjackRules()
HITS_SOFT_17 = BlackjackRules(soft17="hit", resplit=False)


def describe(hand, up, lacking=None, rules=USUAL):
    view = position(rules, ranks(hand), *ranks(up))
    return view._replace(actions=tuple(move for move in view.actions if move != lacking))


@pytest.mark.parametrize(
    ("hand", "up", "lacking", "move", "cell"),
    [
        ("10 6", "K", None, "surrender", ("hard 16", "10")),
        ("10 6", "K", "surrender", "hit", ("hard 16", "10")),
        ("4 4 8", "A", None, "hit", ("hard 16", "A")),
        ("A 7", "4", None, "double", ("soft 18", "4")),
        ("A 3 4", "4", None, "stay", ("soft 18", "4")),
        ("5 5", "6", "double", "hit", ("pair 5", "6")),
        ("J K", "6", None, "stay", ("pair 10", "6")),
        ("A A", "6", None, "split", ("pair A", "6")),
        ("8 8", "6", "split", "stay", ("hard 16", "6")),
        ("8 8", "10", "split", "surrender", ("hard 16", "10")),
        ("2 2", "6", "split", "hit", None),
        ("A A", "9", "split", "hit", None),
        ("10 5 5", "6", None, "stay", None),
    ],
)
def test_the_move_and_the_cell_for_a_hand(hand, up, lacking, move, cell):
    view = describe(hand, up, lacking)
    assert (chart(USUAL).move(view), chart_move(view), chart_cell(view)) == (move, move, cell)


@pytest.mark.parametrize(
    ("hand", "code", "fall_back"), [("10 7", "Rs", "stay"), ("8 8", "Rp", "split")]
)
def test_surrender_names_its_fall_back(hand, code, fall_back):
    view = describe(hand, "A", "surrender", HITS_SOFT_17)
    row, column = chart_cell(view)
    assert chart(HITS_SOFT_17).rows[row][column] == code
    assert chart_move(view) == fall_back


def test_the_chart_declines_insurance_and_marks_no_cell():
    view = Blackjack(cards="10 A 6 5").deal()
    assert chart(USUAL).move(view) == chart_move(view) == "decline"
    assert chart_cell(view) is None


def test_between_rounds_there_is_no_move_or_cell():
    assert chart_cell(Blackjack().view) is None
    for move in chart(USUAL).move, chart_move:
        with pytest.raises(ValueError, match="no hand is in play"):
            move(Blackjack().view)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"soft17": "hit", "resplit": False},
        {"hole_card": False, "resplit_aces": True},
        {"hit_split_aces": True, "double": "10-11"},
    ],
)
def test_the_move_is_legal_wherever_random_play_leads(options):
    table, random = Blackjack(seed=1, **options), Random(1)
    for _ in range(2000):
        table.set_chips(random.choice([10, 20, 30, 1000]))
        view = table.deal(bet=10)
        while view.actions:
            assert chart(view.rules).move(view) == chart_move(view) in view.actions
            view = table.act("split" if "split" in view.actions else random.choice(view.actions))


def test_a_split_ace_that_may_not_be_hit_gets_a_move_that_is_on_offer():
    table = Blackjack(hole_card=False, resplit_aces=True, cards="A A A A")
    table.deal(), table.act("decline")
    view = table.act("split")
    assert chart(view.rules).rows["pair A"]["A"] == "H"
    assert chart_move(view) == advise(view).best == "split"


def test_no_matrix_product_is_large_enough_for_openblas_to_use_threads(monkeypatch):
    sizes, matmul = [], np.matmul

    def watched(left, right, out):
        sizes.append(left.size * right.shape[-1])
        matmul(left, right, out=out)

    monkeypatch.setattr(np, "matmul", watched)
    column(BlackjackRules(decks=8, soft17="hit", hit_split_aces=True), up=2)
    assert 100_000 < max(sizes) <= 262_144
