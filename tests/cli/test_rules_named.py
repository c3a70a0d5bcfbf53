"""Every report for people names its rules, and says so when the saved ones differ."""

from pathlib import Path

import pytest

STARTER = Path(__file__).parents[2] / "examples/starter_blackjack.py"
BLACKJACK = ["--table", "blackjack"]
REPORTS = {
    "chart": ["chart", *BLACKJACK],
    "odds": ["odds", "10 6", "9", *BLACKJACK],
    "bankroll": ["bankroll", "--rounds", "100", "--seed", "1"],
    "simulate": ["simulate", "--rounds", "1", *BLACKJACK],
    "grade": ["grade", str(STARTER), "--rounds", "1", *BLACKJACK],
}
DIFFERENT = "saved in your game are different (Decks: 2; Surrender: not allowed)."
every_report = pytest.mark.parametrize("command", REPORTS.values(), ids=REPORTS)


@pytest.fixture
def other_rules(home):
    (home / "settings.toml").write_text("[blackjack]\ndecks = 2\nsurrender = false\n")


@every_report
def test_a_report_names_its_rules(twentyone, command):
    said = twentyone(*command, "--soft17", "hit").stdout
    assert "Rules: Blackjack table. " in said
    assert "Dealer hits on soft 17. 6 decks." in said
    assert "saved" not in said


def test_classic_s_rules_are_named_too(twentyone, other_rules):
    said = twentyone("chart", "--aces", "1").stdout
    assert said.endswith("Rules: Classic table. Aces count 1. Faces count 10.\n")


@every_report
def test_it_gives_the_flags_for_the_saved_rules(twentyone, other_rules, command):
    assert f"{DIFFERENT} To use them, add --decks 2 --no-surrender\n" in twentyone(*command).stdout
    assert "saved" not in twentyone(*command, "--decks", "2", "--no-surrender").stdout


@every_report
def test_json_says_nothing_of_it(twentyone, other_rules, command):
    assert "saved" not in twentyone(*command, "--json").output


@pytest.mark.parametrize("name", ["chart", "bankroll"])
def test_a_page_says_so_too(twentyone, other_rules, name, tmp_path):
    twentyone(*REPORTS[name], "--html", str(tmp_path / "page.html"))
    assert DIFFERENT in (tmp_path / "page.html").read_text("utf-8")


def test_a_rule_that_does_nothing_is_no_difference(twentyone, home):
    (home / "settings.toml").write_text("[blackjack]\nhole_card = false\nsurrender = false\n")
    assert "saved" not in twentyone("chart", *BLACKJACK, "--no-hole-card").stdout


@pytest.mark.parametrize("text", ["?!", "[blackjack]\ndecks = 99\n"])
def test_a_report_leaves_a_damaged_settings_file_alone(twentyone, home, text):
    (home / "settings.toml").write_text(text)
    assert "saved" not in twentyone("chart", *BLACKJACK).output
    assert [(file.name, file.read_text()) for file in home.iterdir()] == [("settings.toml", text)]
