import pytest

from twentyone.app.settings import Settings


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--cards", "10 X"], "'X' is not a card"),
        (["--aces", "2"], "--aces"),
        (["--seed", "soon"], "--seed"),
        (["--tabel", "classic"], "--tabel"),
        (["--table", "blackjack", "--decks", "9"], "--decks"),
        (["--decks", "2"], "--decks is a rule of the Blackjack table"),
        (["chart", "--no-das"], "--no-das is a rule of the Blackjack table"),
        (["--table", "blackjack", "--faces", "rank"], "--faces is a rule of the Classic table"),
        (["--table", "blackjack", "--decks", "1", "--cards", "AS AS"], "ace of spades"),
        (["--table", "blackjack", "chart"], "after its name: chart --table"),
        (["--no-hole-card", "chart"], "after its name: chart --no-hole-card"),
        (["chart", "--json", "--csv"], "not both"),
    ],
)
def test_a_bad_flag_is_named_with_exit_code_2(twentyone, arguments, named):
    result = twentyone(*arguments)
    assert result.exit_code == 2
    assert named in result.stderr


def test_flags_take_any_letter_case_and_are_not_saved(twentyone, home):
    result = twentyone("--terminal", "--table", "BlackJack", "--soft17", "HIT")
    assert "Dealer hits on soft 17" in result.stdout
    assert list(home.iterdir()) == []


def test_saved_settings_come_back_and_a_bad_one_is_told(twentyone, home):
    (home / "settings.toml").write_text('table = "blackjack"\n[blackjack]\ndecks = 2\npays = 7')
    result = twentyone("--terminal")
    assert "2 decks" in result.stdout
    assert "blackjack.pays = 7" in result.stderr


def test_commands_ignore_saved_settings(twentyone):
    fresh = twentyone("chart", "--json").stdout
    Settings().save({"table": "blackjack", "classic.aces": "1"})
    assert twentyone("chart", "--json").stdout == fresh


def test_a_preset_replaces_saved_rules_and_a_flag_changes_it(twentyone):
    Settings().save({"blackjack.pays": "6:5", "blackjack.hit_split_aces": True})
    flags = ("--terminal", "--table", "blackjack", "--decks", "8", "--preset", "European")
    said = twentyone(*flags).stdout
    assert [rule in said for rule in ("pays 3:2", "8 decks", "No hole card")] == [True] * 3
    assert "Hit split aces" not in said
