import math

import pytest

from twentyone import Blackjack, IllegalAction
from twentyone.app.keeping_count import read_count
from twentyone.app.practice.plan import Plan, Topic

RULES = Blackjack().rules
HI_LO = dict(zip(range(1, 14), [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1], strict=True))


def test_the_running_count_carries_on_until_the_shoe_is_shuffled(tutor):
    drill, count, shuffles = tutor.start(RULES, Plan(Topic.RUNNING_COUNT, 60)), 0, 0
    while question := drill.ask():
        if len(question.lead) > 1:
            count, shuffles = 0, shuffles + 1
        assert question.running == count
        count += sum(HI_LO[card.rank] for card in question.cards)
        assert drill.answer(count).right
    assert shuffles >= 1
    assert drill.summary().sentences == ["You got 60 of 60 right (100%)."]


def test_a_wrong_count_is_retraced_card_by_card(tutor):
    drill = tutor.start(RULES, Plan(Topic.RUNNING_COUNT))
    cards, verdict = drill.ask().cards, drill.answer(99)
    assert verdict.sentences[0].startswith("Not quite. The running count is ")
    assert verdict.reasons[0].count(" makes ") == len(cards)


def test_the_true_count_rounds_down_below_zero_too(tutor):
    drill, rounded_below_zero = tutor.start(RULES, Plan(Topic.TRUE_COUNT, 40)), 0
    while question := drill.ask():
        exact = question.running / question.decks
        rounded_below_zero += math.floor(exact) != int(exact)
        verdict = drill.answer(int(exact))
        assert verdict.right == (math.floor(exact) == int(exact))
    assert rounded_below_zero


@pytest.mark.parametrize(("typed", "count"), [("3", 3), (" +3 ", 3), ("- 2", -2), ("−12", -12)])
def test_a_count_may_be_typed_in_several_ways(typed, count):
    assert read_count(typed) == count


@pytest.mark.parametrize("typed", ["", "-", "2.5", "three", "1 2", "9" * 5000])
def test_anything_else_is_refused(typed):
    with pytest.raises(IllegalAction, match="whole number"):
        read_count(typed)
