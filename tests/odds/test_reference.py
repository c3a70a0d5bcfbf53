"""Blackjack against other people's figures. reference/README.md credits them."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest
from odds.small_shoe import ranks

from twentyone.odds import advise, chart, position
from twentyone.rules.blackjack_rules import BlackjackRules


def rows(name):
    text = (Path(__file__).parent / "reference" / name).read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


def rules_of(row):
    flags = {name: row[name] == "yes" for name in ("das", "surrender", "resplit") if name in row}
    if "player" in row:
        flags.pop("resplit", None)  # there it is a value
    return BlackjackRules(int(row["decks"]), row["soft17"], pays=row.get("pays", "3:2"), **flags)


def values(rules, row):
    view = position(rules, ranks(row["player"]), *ranks(row["up"]), ranks(row.get("seen", "")))
    return advise(view).values


@pytest.mark.parametrize("row", rows("hands.csv") + rows("depleted.csv"))
def test_stay_hit_and_double(row):
    expected = {move: float(row[move]) for move in ("stay", "hit", "double") if row[move]}
    found = values(rules_of(row), row)
    assert {move: found[move] for move in expected} == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("row", [row for row in rows("hands.csv") if row["split"]])
def test_splits(row):
    once, again = float(row["split"]), float(row["resplit"])
    rules = rules_of(row)
    assert values(rules, row)["split"] == pytest.approx(max(once, again), abs=1e-8)
    assert values(replace(rules, resplit=False), row)["split"] == pytest.approx(once, abs=1e-8)


@pytest.mark.parametrize("row", rows("games.csv"))
def test_whole_games(row):
    assert chart(rules_of(row)).value == pytest.approx(float(row["value"]), abs=1e-8)


def test_the_chart_is_the_published_one():
    published = [(row.pop("hand"), list(row.items())) for row in rows("chart.csv")]
    ours = chart(BlackjackRules())
    assert [(name, list(cells.items())) for name, cells in ours.rows.items()] == published
    assert len(ours.rows) * len(ours.columns) == 330
