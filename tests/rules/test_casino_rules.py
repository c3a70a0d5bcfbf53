"""The rules by which real casinos differ, at the table."""

from dataclasses import replace

import pytest
from scripted import play

from twentyone import Blackjack
from twentyone.rules.presets import PRESETS


@pytest.mark.parametrize(
    ("cards", "moves", "net", "dealer_cards"),
    [
        ("10 10 9 A", "stay", -10, 2),
        ("6 10 5 K A", "double", -20, 2),  # 21 of three cards loses to it too
        ("8 A 8 3 9 10 K", "decline split double stay", -30, 2),
        ("10 A 9 K", "insure stay", 0, 2),
        ("6 A 5 9 K", "insure double", -10, 2),
        ("10 A 6 K K", "insure hit", 0, 2),  # only the insurance hangs on the second card
        ("10 A 6 K 2", "insure hit", -15, 2),
        ("10 A 6 K", "decline hit", -10, 1),
        ("A 9 K", "", 15, 1),
        ("A 10 K A", "", 0, 2),
        ("A 10 K 2", "", 15, 2),
        ("A A K 2", "insure", 10, 2),
        ("10 6 9 5 K", "stay", -10, 3),
    ],
)
def test_with_no_hole_card(cards, moves, net, dealer_cards):
    view = play(Blackjack(hole_card=False, cards=cards), moves)
    assert (view.net, len(view.dealer)) == (net, dealer_cards)


def test_with_no_hole_card_three_cards_are_dealt_and_nothing_is_face_down():
    view = Blackjack(hole_card=False, cards="10 10 6 A").deal()
    assert (view.face_down, sum(view.shoe.unseen)) == (False, 309)
    assert view.actions == ("hit", "stay", "double")
    assert "surrender" not in view.rules.moves


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "offered"),
    [
        ("5 9 3 9", "", {"double": "9-11"}, "hit stay surrender"),
        ("5 9 4 9", "", {"double": "9-11"}, "hit stay double surrender"),
        ("5 9 4 9", "", {"double": "10-11"}, "hit stay surrender"),
        ("A 9 8 9", "", {"double": "9-11"}, "hit stay surrender"),
        ("8 9 8 9 3", "split", {"double": "10-11"}, "hit stay double"),
        ("8 9 8 9 4", "split", {"double": "10-11"}, "hit stay"),
        ("A 9 A 9 A", "split", {"resplit_aces": True}, "stay split"),
        ("A 9 A 9 A A", "split", {"resplit_aces": True, "resplit": False}, ""),
        ("A 9 A 9 A A", "split", {"resplit_aces": True, "chips": 29}, ""),
        ("A 9 A 9 A A A A A A", "split split split", {"resplit_aces": True}, ""),
        ("A 9 A 9 5", "split", {"hit_split_aces": True}, "hit stay double"),
        ("A 9 A 9 A", "split", {"hit_split_aces": True, "das": False}, "hit stay"),
        (
            "A 9 A 9 A",
            "split",
            {"hit_split_aces": True, "resplit_aces": True},
            "hit stay double split",
        ),
    ],
)
def test_the_moves_on_offer(cards, moves, rules, offered):
    assert play(Blackjack(cards=cards, **rules), moves).actions == tuple(offered.split())


def test_even_money_for_a_blackjack():
    assert Blackjack(pays="1:1", cards="A 9 K 8").deal().net == 10


@pytest.mark.parametrize(("penetration", "left"), [(50, 26), (67, 17), (90, 5)])
def test_the_next_bet_is_counted_from_a_fresh_shoe_once_the_cut_card_is_out(penetration, left):
    table, stale_counts = Blackjack(decks=1, penetration=penetration, seed=2), set()
    for _ in range(100):
        view = table.deal(1)
        while view.actions:
            assert view.shoe_to_count == view.shoe
            view = table.act("stay" if "stay" in view.actions else "decline")
        assert view.shoe.shuffle_due == (sum(view.shoe.unseen) <= left)
        if view.shoe.shuffle_due:
            stale_counts.add(view.shoe.running_count)
            assert (view.shoe_to_count.true_count, sum(view.shoe_to_count.unseen)) == (0, 52)
        else:
            assert view.shoe_to_count == view.shoe
    assert stale_counts - {0}


def test_a_change_of_rules_makes_a_shuffle_due_until_it_is_taken_back():
    table = Blackjack(cards="2 3 4 5 6 6")
    usual, counted = table.rules, play(table, "stay")
    table.rules = replace(usual, decks=2)
    assert (counted.shoe.running_count, table.view.shoe_to_count.running_count) == (6, 0)
    table.rules = usual
    assert table.view == counted


def test_keywords_change_a_preset():
    rules = Blackjack(preset="european", decks=8, resplit=True).rules
    assert vars(rules) == vars(PRESETS["european"].rules) | {"decks": 8, "resplit": True}


@pytest.mark.parametrize(
    "argument",
    [
        {"penetration": 49},
        {"penetration": 0.75},
        {"double": "9"},
        {"hole_card": 0},
        {"preset": "x"},
    ],
)
def test_a_bad_rule_is_named(argument):
    with pytest.raises(ValueError, match=f"{next(iter(argument))} must be"):
        Blackjack(**argument)
