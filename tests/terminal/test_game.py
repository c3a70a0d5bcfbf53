from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted import BLACKJACK, CLASSIC, MESSAGES, each

from twentyone.app.numbers import chips
from twentyone.app.settings import Settings


@pytest.fixture
def lines(twentyone):
    def run(*flags, typed=()):
        result = twentyone("--terminal", *flags, typed=typed)
        assert result.exit_code == 0
        return result.stdout.splitlines()

    return run


def last_score(lines):
    return [line for line in lines if line.startswith("Score:")][-1]


@each(CLASSIC)
def test_scripted_classic_round(lines, script):
    said, outcome = lines(*script.flags, typed=script.moves.split()), script.result[2]
    assert [line for line in said if line in MESSAGES.values()] == [MESSAGES[outcome]]
    score = f"Score: You {int(outcome == 'win')}, Computer {int(outcome == 'lose')}"
    assert last_score(said).startswith(score)


@each(BLACKJACK)
def test_scripted_blackjack_round(lines, script):
    said = lines("--table=blackjack", *script.flags, typed=[script.bet, *script.moves.split()])
    assert last_score(said).endswith(f"Chips: {chips(1000 + Decimal(script.result))}")


def test_piped_play_is_plain_sentences_with_full_names(lines):
    said = lines("--cards", "10H 9S 6C 7D 5H KS", typed=["HIT"])
    assert said[5:15] == [
        "Your hand: ten of hearts, six of clubs, 16.",
        "Computer's hand: nine of spades, one card face down, showing 9.",
        "Hit (h) or stay (s)?",
        "",
        "You draw the five of hearts: 21.",
        "Computer turns over the seven of diamonds: 16.",
        "Computer draws the king of spades: 26, over 21.",
        "You won!",
        "Computer went over 21 with 26.",
        "Score: You 1, Computer 0 (game 1: 1 to 0)",
    ]


@pytest.mark.parametrize("table", ["classic", "blackjack"])
def test_every_command_answers_in_ascii(lines, table):
    commands = ["review", "10", "hint", "coach", "chart", "count", "rules", "help", "look", "s"]
    said = "\n".join(lines("--table", table, "--seed=4", typed=[*commands, "review", "hint"]))
    assert said.isascii()
    for answer in ("No hands finished", "total: ", "With the best moves", "The aim", "Luck"):
        assert answer in said


@pytest.mark.parametrize("slip", ["hti", "", "deal", "double", "[red]", "12"])
def test_a_slip_gets_the_choices_again_and_costs_nothing(lines, slip):
    said = lines("--cards", "10 10 10 9", typed=[slip, " Stand "])
    assert said.count("Hit (h) or stay (s)?") == 2
    assert last_score(said).startswith("Score: You 1, Computer 0")


def test_a_new_game_leaves_the_score_and_quit_ends_the_run(lines):
    said = lines("--cards", "10 10 10 9", typed=["s", "", "new", "Q", "", "s"])
    assert last_score(said) == "Score: You 1, Computer 0 (game 2: 0 to 0)"


@pytest.mark.parametrize("bet", ["0", "501", "2.5", "-3", "bet lots", "9" * 5000])
def test_a_bad_bet_is_refused(lines, bet):
    said = "\n".join(lines("--table=blackjack", typed=[bet]))
    assert "A bet is a whole number from 1 to 500" in said
    assert "Your hand" not in said


def test_a_broke_player_is_offered_a_fresh_stack(lines):
    Settings().save({"chips": Decimal("0.5")})
    said = "\n".join(lines("--table=blackjack", typed=[""]))
    assert "Press Enter to take 1,000 chips" in said
    assert Settings()["chips"] == 1000


def test_the_coach_notes_a_mistake_only_while_it_is_on(lines):
    def notes(*flags):
        return [line for line in lines("--cards=K 6 Q 9", *flags, typed="h") if "cost" in line]

    assert notes() == []
    assert notes("--coach")[0].startswith("Coach: Stay was the best move. On average, hitting")


def test_a_shuffle_is_foretold_and_told(lines):
    said = lines("--table=blackjack", "--decks=1", "--seed=1", typed=["", "n", "s"] * 12)
    assert said.index("The cards will be shuffled before the next hand.") < said.index(
        "The cards are shuffled."
    )


@given(st.integers(), st.lists(st.sampled_from(["h", "s", "", "", "new", "x", "look"])))
def test_any_run_of_commands_keeps_the_score_equal_to_the_hands_won(lines, seed, commands):
    said = lines(f"--seed={seed}", "--aces=11", typed=[*commands, "look"])
    won, lost = said.count("You won!"), said.count("Computer won")
    assert last_score(said).startswith(f"Score: You {won}, Computer {lost} ")


FIVE_CARD_ROUNDS = ["--table=blackjack", "--decks=1", "--cards", "10 2 9 5 K " * 4]
FOUR_ROUNDS = ["", "s"] * 4


@pytest.mark.parametrize(
    ("typed", "said"),
    [("0", "Right. "), ("-2", "Not quite: you said -2. "), ("?", "")],
)
def test_the_count_can_be_asked_for_in_place_of_being_shown(lines, typed, said):
    played = lines(*FIVE_CARD_ROUNDS, typed=["count ask", *FOUR_ROUNDS, "bet 5", "", typed])
    assert "About 30% of the deck in the discard tray." in played
    assert not [line for line in played if "Running count" in line or "in the shoe" in line]
    assert "Give the running count first." in played
    assert played[-3].endswith(f"{said}The running count is 0, so the true count is 0.0.")
    assert "press Enter to bet 10." in played[-2]


def test_with_the_count_off_nothing_of_counting_shows(lines):
    played = lines(*FIVE_CARD_ROUNDS, typed=[*FOUR_ROUNDS, "chart", "help"])
    assert [line.split()[0] for line in played if "count" in line or "tray" in line] == ["count"]


def test_with_the_count_on_the_chart_gives_this_hand_s_index(lines):
    played = lines("--table=blackjack", "--count", "--cards", "10 3 2 9", typed=["", "chart"])
    assert "With hard 12 against 3, stay from a true count of +2. Below that, hit." in played


def test_the_chart_marks_the_hand_in_play(lines):
    said = lines("--cards=10 9 6 7", typed=["chart"])
    assert "hard 16  S  S  S  S  S  H  H >H  H  S" in said
