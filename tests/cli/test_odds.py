import csv
import json

import pytest

from twentyone import Blackjack, advise


def test_classic_moves_have_a_value_and_three_chances(twentyone):
    answer = json.loads(twentyone("odds", "10 6", "9", "--json").stdout)
    assert (answer["best"], list(answer["moves"])) == ("hit", ["hit", "stay"])
    for move in answer["moves"].values():
        assert move["win"] + move["draw"] + move["lose"] == pytest.approx(1)
        assert move["value"] == pytest.approx(move["win"] - move["lose"])


def test_blackjack_values_are_the_library_s_unrounded(twentyone):
    answer = json.loads(twentyone("odds", "8,8", "K", "--table=blackjack", "--json").stdout)
    values = advise(Blackjack(cards="8 K 8 5").deal()).values
    assert answer == {"best": "split", "moves": {m: {"value": v} for m, v in values.items()}}


def test_seen_cards_leave_the_shoe(twentyone):
    flags = ["--table=blackjack", "--decks=1", "--seen", "5 5 6 10 A"]
    assert "Stay: -0.5613" in twentyone("odds", "10 6", "10", *flags).stdout


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["10 Z", "9"], "'Z' is not a card"),
        (["10", "6", "9"], "in quotes"),
        (["10 6", "9 9"], "give one card"),
        (["10 6 2", "9"], "no decision"),
        (["10 A", "9", "--table=blackjack"], "no decision"),
        (["5 5 5", "5", "--table=blackjack", "--decks=1", "--seen=5"], "can't exist"),
        (["AS AS", "9", "--table=blackjack", "--decks=1"], "can't exist"),
    ],
)
def test_a_hand_without_odds_is_refused(twentyone, arguments, says):
    result = twentyone("odds", *arguments)
    assert result.exit_code == 2
    assert says in result.stderr


def test_a_split_that_could_empty_the_shoe_is_marked_as_an_estimate(twentyone):
    seen = "A 5 6 8 9 " * 4 + "2 " + "3 4 7 " * 3 + "10 " * 14
    flags = ["--table=blackjack", "--decks=1", "--seen", seen, "--json"]
    assert json.loads(twentyone("odds", "10 10", "2", *flags).stdout)["exact"] is False


def test_the_chart_s_three_forms_agree(twentyone):
    chart = json.loads(twentyone("chart", "--table=blackjack", "--json").stdout)
    assert chart["value"] == pytest.approx(-0.0033, abs=2e-5)
    assert chart["rows"]["hard 16"]["A"] == "Rh"
    rows = csv.DictReader(twentyone("chart", "--table=blackjack", "--csv").stdout.splitlines())
    assert {row.pop("hand"): row for row in rows} == chart["rows"]
    text = [line.split() for line in twentyone("chart", "--table=blackjack").stdout.splitlines()]
    assert ["soft", "18", *chart["rows"]["soft 18"].values()] in text
