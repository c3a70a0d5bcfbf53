"""Blackjack against other people's figures. reference/README.md credits them."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest
from odds.small_shoe import ranks

from twentyone.odds import advise, chart, position
from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.rules.presets import PRESETS


def rows(name):
    text = (Path(__file__).parent / "reference" / name).read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


SWITCHES = ("das", "surrender", "resplit", "hole_card", "resplit_aces", "hit_split_aces")
HANDS = rows("hands.csv") + rows("rules-hands.csv")


def rules_of(row):
    flags = {name: row[name] == "yes" for name in SWITCHES if name in row}
    if "player" in row:
        flags.pop("resplit", None)  # there it is a value
    flags |= {"pays": row.get("pays", "3:2"), "double": row.get("double_on", "any")}
    return BlackjackRules(int(row["decks"]), row["soft17"], **flags)


def values(rules, row):
    view = position(rules, ranks(row["player"]), *ranks(row["up"]), ranks(row.get("seen", "")))
    return advise(view).values


@pytest.mark.parametrize("row", HANDS + rows("depleted.csv"))
def test_stay_hit_and_double(row):
    expected = {move: float(row[move]) for move in ("stay", "hit", "double") if row[move]}
    found = values(rules_of(row), row)
    assert {move: found[move] for move in expected} == pytest.approx(expected, abs=1e-8)
    assert ("double" in found) == ("double" in expected)


@pytest.mark.parametrize("row", [row for row in HANDS if row["split"]])
def test_splits(row):
    once, again = float(row["split"]), float(row["resplit"] or row["split"])
    rules = rules_of(row)
    assert values(rules, row)["split"] == pytest.approx(max(once, again), abs=1e-8)
    assert values(replace(rules, resplit=False), row)["split"] == pytest.approx(once, abs=1e-8)


@pytest.mark.parametrize("row", rows("games.csv") + rows("rules-games.csv"))
def test_whole_games(row):
    assert chart(rules_of(row)).value == pytest.approx(float(row["value"]), abs=1e-8)


@pytest.mark.parametrize(
    ("preset", "value"), [("vegas", -0.004590), ("double-deck", -0.006168), ("european", -0.006612)]
)
def test_presets(preset, value):
    assert chart(PRESETS[preset].rules).value == pytest.approx(value, abs=5e-7)


@pytest.mark.parametrize(
    ("file", "rules"),
    [
        ("chart.csv", BlackjackRules()),
        ("chart-european.csv", PRESETS["european"].rules),
        ("chart-no-hole-card.csv", BlackjackRules(hole_card=False)),
    ],
)
def test_the_chart_is_the_published_one(file, rules):
    published = [(row.pop("hand"), list(row.items())) for row in rows(file)]
    ours = chart(rules)
    assert [(name, list(cells.items())) for name, cells in ours.rows.items()] == published
    assert len(ours.rows) * len(ours.columns) == 330
