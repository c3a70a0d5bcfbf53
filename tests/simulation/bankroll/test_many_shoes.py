"""Many shoes at once against the real table, round for round."""

from dataclasses import replace
from random import Random

import pytest
from simulation.bankroll.both_ways import at_once, at_the_table, shuffled

from twentyone.odds import chart
from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.rules.house_rules import house_rules_of
from twentyone.rules.presets import PRESETS

DEEP_DECK = BlackjackRules(decks=1, penetration=90)
EACH_RULE = [
    {rule.name: choice}
    for rule in house_rules_of(BlackjackRules)
    for choice in ((50, 67) if rule.span else rule.choices)
    if choice != getattr(DEEP_DECK, rule.name)
]


def bold(view):
    """Splits all it can and makes every other move often, which a chart seldom does."""
    if "split" in view.actions:
        return "split"
    return view.actions[(view.hand.total + view.dealer.total) % len(view.actions)]


def compare(rules, strategy, shoes, insure_from=None):
    cards = shuffled(rules, shoes)
    expected, views = at_the_table(rules, strategy, cards, insure_from)
    assert at_once(rules, strategy, cards, insure_from) == expected
    return views


@pytest.mark.parametrize("preset", PRESETS)
def test_the_chart_at_each_preset(preset):
    rules = PRESETS[preset].rules
    assert len(compare(rules, chart(rules).move, shoes=60, insure_from=3)) > 800


@pytest.mark.parametrize("change", EACH_RULE, ids=str)
def test_each_rule(change):
    rules = replace(DEEP_DECK, **change)
    compare(rules, bold, shoes=150 // rules.decks, insure_from=0)


@pytest.mark.parametrize("seed", range(8))
def test_rules_together(seed):
    choose = Random(seed).choice
    rules = {rule.name: choose(list(rule.choices)) for rule in house_rules_of(BlackjackRules)}
    compare(BlackjackRules(**rules), bold, shoes=200 // rules["decks"], insure_from=-1.5)


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("hit_split_aces", [True, False])
def test_shoes_that_run_dry_and_aces_split_again(hole_card, hit_split_aces):
    rules = replace(
        DEEP_DECK, hole_card=hole_card, hit_split_aces=hit_split_aces, resplit_aces=True
    )
    views = compare(rules, bold, shoes=400, insure_from=1)
    refills = views[-1].shoe.shuffles - views[0].shoe.shuffles - 399
    assert refills >= 10
    assert any(len(view.hands) > 2 and view.hand[0].rank == 1 for view in views)
    assert {view.dealer.blackjack for view in views if view.insurance} == {True, False}
