import re
from itertools import combinations_with_replacement

import pytest

from twentyone import Blackjack, Classic
from twentyone.app.coach.marks import Mark, mark_move
from twentyone.app.coach.opinion import opinion
from twentyone.app.coach.rules_of_thumb import rule_of_thumb
from twentyone.odds import chart_move, position

RULES = Blackjack().rules


@pytest.mark.parametrize("decks", [6, 2])
def test_the_chart_played_perfectly_has_close_calls_and_no_mistakes(decks):
    table, marks = Blackjack(decks=decks, seed=1, chips=100_000), set()
    for _ in range(250):  # benchmarks/learners.py plays 2,000
        view = table.deal()
        while view.actions:
            marks.add(mark_move(view, chart_move(view)).mark)
            view = table.act(chart_move(view))
    assert marks == {Mark.RIGHT, Mark.CLOSE_CALL}


def test_following_the_chart_past_the_best_move_is_a_close_call_with_a_cost():
    table = Blackjack(soft17="hit", cards="10 10 2 7 4 9")
    table.deal()
    decision = mark_move(table.act("hit"), "hit")
    assert decision.is_close_call
    assert decision.gap == pytest.approx(0.0001, abs=0.00005)
    assert decision.feedback.startswith("Right. A close call: the chart says Hit")


def test_the_exact_best_is_right_even_off_the_chart():
    decision = mark_move(position(RULES, [10, 2], 4), "hit")
    assert (decision.mark, decision.cost) == (Mark.RIGHT, 0)
    assert decision.feedback.startswith("Right. The chart says Stay")


@pytest.mark.parametrize(("gap", "mark"), [(0.00099, Mark.CLOSE_CALL), (0.00101, Mark.MISTAKE)])
def test_a_move_off_the_chart_is_a_mistake_from_a_thousandth_of_a_bet(gap, mark):
    decision = mark_move(position(RULES, [10, 3], 2), "hit")
    decision.advice.values["hit"] = decision.advice.values["stay"] - gap
    assert decision.mark is mark


def test_feedback_on_a_mistake_gives_its_price_and_the_rule():
    assert mark_move(Blackjack(cards="10 6 6 9").deal(), "hit").feedback == (
        "Not quite. Stay was the best move. On average, hitting on 16 costs you 2.68 chips. "
        "Rule: Stay on 13 to 16 when the dealer shows 2 to 6."
    )


@pytest.mark.parametrize(
    ("rules", "hand", "up", "rule"),
    [
        (RULES, [10, 4], 5, "Stay on 13 to 16 when the dealer shows 2 to 6."),
        (RULES, [10, 2], 2, "Stay on 12 when the dealer shows 4 to 6. Otherwise, hit."),
        (RULES, [10, 4], 8, "Hit 13 to 16 when the dealer shows 7 or higher."),
        (RULES, [10, 4, 6], 8, "Always stay on hard 17 or more."),
        (RULES, [1, 2, 5], 4, "Double soft 18 when the dealer shows 3 to 6. If you can't, stay."),
        (RULES, [9, 9], 8, "Split a pair of 9s when the dealer shows 2 to 6, 8 or 9."),
        (RULES, [6, 5], 4, "Double 11 when the dealer shows 2 to 10."),
        (Blackjack(soft17="hit").rules, [6, 5], 4, "Always double 11."),
        (Blackjack(soft17="hit").rules, [2, 4, 5], 4, "Always double 11. If you can't, hit."),
        (Classic().rules, [10, 6], 1, "Stay on 16 when the computer shows 2 to 6 or an ace."),
    ],
)
def test_the_rule_to_remember_comes_from_the_chart_in_force(rules, hand, up, rule):
    assert rule_of_thumb(position(rules, hand, up)) == rule


@pytest.mark.parametrize(
    ("hand", "up", "lure"),
    [([5, 5], 10, "doubling"), ([9, 9], 7, "splitting"), ([10, 10], 6, "splitting")],
)
def test_a_hint_argues_against_the_move_that_tempts(hand, up, lure):
    assert f" {lure}" in opinion(position(RULES, hand, up)).hint


@pytest.mark.parametrize("rules", [Classic().rules, Classic(faces="rank").rules], ids=str)
def test_no_hint_compares_two_figures_that_look_the_same(rules):
    compared = 0
    for hand in set(combinations_with_replacement(range(1, 11), 2)) - {(1, 10)}:
        for up in (2, 4, 9, 1):
            reason = opinion(position(rules, hand, up)).reason
            figures = re.findall(r"\d+\.\d+|[<>]?\d+%", reason.rpartition(". ")[2])
            assert len(set(figures)) == len(figures) or "of cards" in reason.rpartition(". ")[2]
            compared += len(figures) == 2
    assert compared > 50


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("hit_split_aces", [True, False])
def test_every_move_on_split_aces_gets_a_hint_and_feedback(hole_card, hit_split_aces):
    rules = {"hole_card": hole_card, "hit_split_aces": hit_split_aces, "resplit_aces": True}
    table = Blackjack(**rules, cards="A A A " + "9 " * hole_card + "A " * 6)
    table.deal()
    view, hands = table.act("decline"), []
    while view.actions:
        hands.append(len(view.hands))
        assert opinion(view).hint
        assert all(mark_move(view, move).feedback for move in view.actions)
        view = table.act("split" if "split" in view.actions else "stay")
    assert hands[:3] == [1, 2, 3]


def test_with_no_hole_card_a_hint_says_why_not_to_double_against_a_ten():
    hint = opinion(position(Blackjack(hole_card=False).rules, [6, 5], 10)).hint
    assert "The dealer may still get a blackjack, and take the extra bet too." in hint
