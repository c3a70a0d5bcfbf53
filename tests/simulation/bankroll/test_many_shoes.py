"""Many shoes at once against the real table, round for round."""

import math
from dataclasses import replace
from random import Random

import pytest
from simulation.bankroll.both_ways import at_once, at_the_table, shuffled

from twentyone.odds import chart
from twentyone.odds.indices import PLAYED_COUNTS, index_move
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


def compare(rules, strategy, shoes, insure_from=None, counts=()):
    cards = shuffled(rules, shoes)
    expected, views = at_the_table(rules, strategy, cards, insure_from)
    assert at_once(rules, strategy, cards, insure_from, counts) == expected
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


@pytest.mark.parametrize("preset", ["standard", "european"])
def test_index_plays(preset):
    rules = PRESETS[preset].rules
    compare(rules, index_move, shoes=100, insure_from=3, counts=PLAYED_COUNTS)


@pytest.mark.parametrize("hole_card", [True, False])
def test_the_count_at_every_move_even_as_the_shoe_runs_dry(hole_card):
    def by_count(view, count=None):
        """Another move at each count, so that a count that is out by one shows."""
        count = min(max(math.floor(view.shoe.true_count), -8), 8) if count is None else count
        return "split" if "split" in view.actions else view.actions[count % 2]

    rules = replace(DEEP_DECK, hole_card=hole_card)
    views = compare(rules, by_count, shoes=600, counts=range(-8, 9))
    assert views[-1].shoe.shuffles - views[0].shoe.shuffles - 599 >= 10
