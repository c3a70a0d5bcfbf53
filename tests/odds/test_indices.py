"""Index plays, against published ones and against the exact odds of shoes really dealt."""

import csv
import math
from collections import Counter
from dataclasses import astuple
from pathlib import Path

import pytest

from twentyone import Action, Blackjack, Classic, advise
from twentyone.odds import chart_move, position
from twentyone.odds.indices import deciding_play, index_move, index_plays

STANDARD = Blackjack().rules
with (Path(__file__).parent / "reference/indices.csv").open() as file:
    PUBLISHED = list(csv.DictReader(file))


def indices(rules):
    return {astuple(play)[:4]: play.index for play in index_plays(rules)}


@pytest.mark.parametrize("row", PUBLISHED, ids=lambda row: "-".join(list(row.values())[:3]))
def test_an_index_is_within_one_of_each_published_one(row):
    *play, wizard, schlesinger, cacarulo = row.values()
    for published in filter(None, (wizard, schlesinger, cacarulo)):
        assert abs(indices(STANDARD)[tuple(play)] - int(published)) <= 1


def test_the_most_valuable_come_first_and_all_are_in_range():
    plays = index_plays(Blackjack(surrender=False).rules)
    assert [(play.hand, play.up, play.index) for play in plays[:2]] == [
        ("insurance", "A", 3),
        ("hard 16", "10", 0),
    ]
    assert {play.index for play in plays} == set(range(-3, 7))
    assert Action.SURRENDER not in {play.move for play in plays}


def test_other_rules_have_other_indices():
    eleven_against_ten = ("hard 11", "10", "double", "hit")
    european = indices(Blackjack(preset="european").rules)
    assert eleven_against_ten in european.keys() - indices(STANDARD).keys()
    assert ("hard 8", "6", "double", "hit") not in european
    assert index_plays(Classic().rules) == []


@pytest.mark.parametrize(
    ("hand", "count", "move"),
    [
        ([10, 5], -0.1, "hit"),
        ([10, 5], 0, "surrender"),
        ([10, 5], 40, "surrender"),
        ([10, 2, 3], 3.9, "hit"),
        ([10, 2, 3], 4, "stay"),
        ([6, 4], 4, "double"),
        ([2, 3, 5], 4, "hit"),
    ],
)
def test_a_play_applies_from_its_index_where_its_move_is_on_offer(hand, count, move):
    assert index_move(position(STANDARD, hand, 13), count) == move


def test_the_deciding_play_is_the_one_whose_moves_are_on_offer():
    assert deciding_play(position(STANDARD, [10, 5], 10)).move == "surrender"
    assert deciding_play(position(STANDARD, [10, 2, 3], 10)).move == "stay"
    assert deciding_play(position(STANDARD, [2, 3, 5], 10)) is None
    assert deciding_play(position(STANDARD, [10, 9], 10)) is None


@pytest.mark.parametrize(
    "rules", [{"decks": 1, "soft17": "hit", "das": False}, {"decks": 2, "hole_card": False}]
)
def test_at_a_real_table_the_listed_plays_are_played_and_beat_the_chart(rules):
    table, given_away = Blackjack(**rules, seed=5, chips=10**6), Counter()
    for _ in range(500):
        view = table.deal()
        while view.actions:
            move, play = index_move(view), deciding_play(view)
            if move != chart_move(view):
                assert move == play.move_at(math.floor(view.shoe.true_count))
                values = advise(view).values
                given_away["indices"] += max(values.values()) - values[move]
                given_away["chart"] += max(values.values()) - values[chart_move(view)]
            view = table.act(move)
    assert given_away["indices"] < given_away["chart"] / 2
