from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted import CLASSIC, each, play

from twentyone import Action, Classic, Hand, IllegalAction
from twentyone.rules.classic import outcome


@each(CLASSIC)
def test_scripted_round(script):
    view = play(Classic(cards=script.cards, **script.rules or {}), script.moves)
    assert (view.hand.total, view.dealer.total, view.hand.outcome) == script.result
    assert view.actions == ()


def test_every_pair_of_totals():
    def strength(total):
        return 0 if total > 21 else total

    for player, computer in product(range(2, 40), repeat=2):
        lead = strength(player) - strength(computer)
        expected = "win" if lead > 0 else "lose" if lead < 0 else "draw"
        assert outcome(Hand(total=player), Hand(total=computer)) == expected


def test_the_face_down_card_leaves_no_trace_in_the_view():
    views = {Classic(cards=f"10H 9S 6C {hidden}", seed=1).deal() for hidden in range(1, 14)}
    assert len(views) == 1
    assert views.pop().dealer.total == 9


def chi_squared(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_deal_is_fair_and_its_cards_are_independent():
    table = Classic(seed=21)
    rounds = [play(table, "hit") for _ in range(13_000)]
    ranks = [[card.rank for card in view.hand.cards + view.dealer.cards[:2]] for view in rounds]
    # A fair deal passes these limits 999 times in 1,000.
    for position in range(5):
        assert chi_squared(Counter(hand[position] for hand in ranks), 13) < 32.9
    assert chi_squared(Counter(tuple(hand[:2]) for hand in ranks), 169) < 230.4


def test_a_picture_repeats_only_when_all_four_suits_are_out():
    view = play(Classic(cards="A A A A A A"), "hit")
    cards = view.hand.cards + view.dealer.cards
    assert (len(cards), len(set(cards))) == (6, 4)


def test_a_card_with_no_suit_leaves_the_suits_named_after_it_free():
    for seed in range(20):
        assert Classic(cards="9 9S 9H 9D", seed=seed).deal().hand.cards[0].code == "9C"


def test_a_seeded_hand_opens_the_same_whatever_came_before():
    def openings(move):
        table, seen = Classic(seed=7), []
        for _ in range(50):
            seen.append(table.deal()[1:5])
            table.new_game() if move == "new" else table.act(move)
        return seen

    assert openings("hit") == openings("stay") == openings("new")


def test_different_seeds_deal_different_cards():
    assert len({Classic(seed=seed).deal() for seed in (-7, 0, 7)}) == 3


def test_stacked_cards_carry_into_later_hands():
    table = Classic(cards="10 10 9 9 2 3 4")
    play(table, "stay")
    view = table.deal()
    assert (view.hand.total, view.dealer.total) == (6, 3)


def test_a_new_game_keeps_the_score_and_starts_a_tally():
    table = Classic(cards="10 10 10 9 5 5 5 5")
    play(table, "stay")
    table.deal()
    view = table.new_game()
    assert (view.score, view.tally, view.game, view.hand.cards) == ((1, 0), (0, 0), 2, ())


def test_a_round_keeps_the_rules_it_was_dealt_under():
    table = Classic(cards="A 10 5 7 2 A 10 5 7")
    table.deal()
    table.rules = Classic(aces=1).rules
    assert table.act("hit").hand.total == 18
    assert table.deal().hand.total == 6


@pytest.mark.parametrize("rule", [{"aces": "2"}, {"faces": "high"}, {"cards": ["A"]}])
def test_a_bad_argument_is_named(rule):
    with pytest.raises(ValueError, match=next(iter(rule))):
        Classic(**rule)


@given(
    st.integers(),
    st.sampled_from(["1or11", "1", "11"]),
    st.sampled_from(["10", "rank"]),
    st.lists(st.sampled_from(["deal"] * 4 + ["hit", "stay", "new", *Action]), min_size=20),
)
def test_any_run_of_moves_keeps_the_score_equal_to_the_hands_won(seed, aces, faces, moves):
    table, outcomes = Classic(seed=seed, aces=aces, faces=faces), {}
    for move in moves:
        before = table.view
        try:
            {"deal": table.deal, "new": table.new_game}.get(move, lambda m=move: table.act(m))()
        except IllegalAction:
            assert table.view is before
        if table.view.hand.outcome:
            outcomes[table.view.round] = table.view.hand.outcome
        won = Counter(outcomes.values())
        assert table.view.score == (won["win"], won["lose"])
