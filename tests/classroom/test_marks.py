import statistics
from itertools import count, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twentyone import Action, Blackjack, Classic, advise, chart, grade, simulate
from twentyone.classroom import wording
from twentyone.classroom.observing import every_position
from twentyone.classroom.ranking import always_stay, like_the_dealer
from twentyone.rules.cards import RANKS

HOUSE_RULES = [{}, {"aces": "11", "faces": "rank"}, {"aces": "1"}]


def hit_if(condition):
    return lambda view: Action.HIT if condition(view) else Action.STAY


def at_real_tables(strategy, rules):
    """Each position dealt by the table itself, and valued by the odds."""
    total = 0
    for first, up, second in product(RANKS, repeat=3):
        view = Classic(**rules, cards=f"{first} {up} {second}").deal()
        if view.actions:
            total += advise(view).values[strategy(view)]
        else:
            ends = (f"{first} {up} {second} {a} {b}" for a, b in product(RANKS, repeat=2))
            total += sum(float(Classic(**rules, cards=end).deal().net) for end in ends) / 169
    return total / 2197


def test_the_mark_agrees_with_real_tables_also_where_two_cards_can_be_over_21():
    rules = {"aces": "11"}
    strategy = hit_if(lambda view: view.hand.cards[0].rank + view.dealer.cards[0].rank < 14)
    marked = grade(Classic(**rules), strategy)
    assert marked.exact
    assert marked.value == pytest.approx(at_real_tables(strategy, rules), abs=1e-12)


@settings(max_examples=5)
@given(st.sampled_from(HOUSE_RULES), st.integers(0, 99))
def test_any_chart_s_costs_add_up_to_its_gap(rules, seed):
    choose = Random(seed).random
    hits = {ranks: choose() < 0.5 for ranks in product(RANKS, repeat=2)}
    strategy = hit_if(lambda view: hits[view.hand.cards[0].rank, view.dealer.cards[0].rank])
    table = Classic(**rules)
    marked = grade(table, strategy)
    for most in (None, 4):
        costs = [line.cost for line in wording.account(marked, table.rules, most)]
        assert len(costs) == (most or len(marked.mistakes))
        assert sum(costs) == pytest.approx(marked.gap, abs=1e-12)


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_best_play_has_no_mistakes_and_the_chart_s_own_rows(rules):
    best = chart(Classic(**rules))
    marked = grade(Classic(**rules), best.move)
    assert (marked.mistakes, marked.rows) == ((), best.rows)
    assert marked.value == pytest.approx(best.value, abs=1e-15)


def test_mistakes_are_grouped_as_a_person_would_say_them():
    assert [mistake.habit for mistake in grade(Classic(), like_the_dealer).mistakes] == [
        "Hits on hard 16 against 2 to 6, A",
        "Hits on hard 15 against 2 to 6",
        "Stays on soft 17 against 6 to A",
    ]
    costliest = grade(Classic(), always_stay).mistakes[0]
    assert (costliest.hand, costliest.up, costliest.best) == ("hard 4 to 14", "any card", "hit")


def test_the_views_are_those_that_a_table_deals():
    for _, view in every_position(Classic().rules):
        first, second, up = (card.code for card in (*view.hand, *view.dealer))
        assert len({first, second, up}) == 3
        assert view == Classic(cards=f"{first} {up} {second}").deal()


def alternating(period):
    calls = count()
    return lambda view: next(calls) % period == 0


@pytest.mark.parametrize(
    "condition",
    [
        lambda view: view.hand.cards[0].suit == view.hand.cards[1].suit,
        lambda view: view.hand.cards[1].suit.is_red == view.dealer.cards[0].suit.is_red,
        lambda view: len({card.suit for card in (*view.hand, *view.dealer)}) == 1,
        lambda view: view.hand.total == 16 and view.dealer.cards[0].code == "QS",
        lambda view: view.score.player > view.score.computer + 5,
        lambda view: view.round > 100,
        alternating(2),
        alternating(13),
    ],
)
def test_a_move_that_hangs_on_more_than_the_position_is_never_called_exact(condition):
    assert not grade(Classic(seed=1), hit_if(condition), rounds=10).exact


def test_an_estimate_at_classic_holds_the_true_value_in_a_narrow_interval():
    choose = Random(1).choice
    marked = grade(Classic(seed=1), lambda view: choose([always_stay, like_the_dealer])(view))
    low, high = marked.interval
    assert low < -0.200136 / 2 < high < low + 0.012
    assert marked.rows["hard 12"]["10"] in ("H/S", "S/H")


def test_the_interval_at_classic_reaches_1_96_standard_errors():
    losses, choose = [], Random(1).choice

    def by_chance(view):
        move, values = choose(view.actions), advise(view).values
        losses.append(max(values.values()) - values[move])
        return move

    marked = grade(Classic(seed=1), by_chance, rounds=400)
    reach = 1.96 * statistics.stdev(losses[-400:]) / 400**0.5
    assert marked.gap == pytest.approx(statistics.mean(losses[-400:]))
    assert marked.interval == pytest.approx((marked.value - reach, marked.value + reach))


def test_at_blackjack_the_mark_is_the_simulation_s():
    table = Blackjack(seed=3)
    marked = grade(table, like_the_dealer, rounds=3000)
    played = simulate(Blackjack(seed=3), like_the_dealer, rounds=3000)
    assert (marked.exact, marked.value, marked.interval) == (False, played.mean, played.interval)
    habits = {mistake.habit for mistake in marked.mistakes}
    assert habits > {"Hits on hard 11 against 2 to 10", "Hits on hard 12 against 4 to 6"}
    assert sum(line.cost for line in wording.account(marked, table.rules)) == pytest.approx(
        marked.gap
    )


def test_any_legal_move_can_be_priced_under_other_house_rules():
    table = Blackjack(hole_card=False, double="9-11", resplit_aces=True, seed=1)
    choose = Random(1).choice
    marked = grade(table, lambda view: choose(view.actions), 1500)
    costs = sum(mistake.cost for mistake in marked.mistakes)
    assert 0.3 < costs == pytest.approx(marked.gap, abs=0.12)


def test_at_blackjack_the_chart_makes_no_mistake_and_is_written_in_its_own_codes():
    best = chart(Blackjack())
    marked = grade(Blackjack(seed=3), best.move, rounds=5000)
    assert marked.mistakes == ()
    assert (marked.rows["hard 16"]["10"], marked.rows["pair 8"]["10"]) == ("Rh", "P")
