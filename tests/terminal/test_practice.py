import pytest


def practise(twentyone, *flags, typed=()):
    result = twentyone("practice", "--plain", *flags, typed=typed)
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines()


def starting(lines, *words):
    return [line for line in lines if line.startswith(words)]


@pytest.mark.parametrize(("table", "other"), [("classic", "Computer"), ("blackjack", "Dealer")])
def test_a_question_is_two_hands_and_its_answer_a_verdict(twentyone, table, other):
    flags = "--table", table, "--seed", "3", "--questions", "4"
    lines = practise(twentyone, *flags, typed=["h", " STAND ", "Hit", "s", "h"])
    assert len(starting(lines, "Your hand: ")) == len(starting(lines, f"{other}'s hand: ")) == 4
    verdicts = starting(lines, "Right", "Not quite")
    assert len(verdicts) == 4
    assert starting(lines, f"You got {len(starting(verdicts, 'Right'))} of 4 right")
    assert lines == practise(twentyone, *flags, typed=["h", "s", "h", "s"])


def test_no_chips_change_hands_and_no_round_is_stored(twentyone, home):
    practise(twentyone, "--table", "blackjack", "--questions", "2", typed=["h", "s"])
    assert not (home / "settings.toml").exists()
    assert '"rounds": []' in twentyone("history", "--json").stdout


def test_the_next_run_opens_with_how_many_hands_are_due(twentyone):
    practise(twentyone, "--table", "blackjack", "--hands", "pairs", "--questions", "1", typed="r")
    lines = practise(twentyone, "--table", "blackjack")
    assert "1 hand is due for another try." in lines[: lines.index("Question 1")]


def test_other_words_leave_the_question_open(twentyone):
    typed = ["", "double", "banana", "pairs", "hint", "help", "map", "q"]
    lines = practise(twentyone, "--seed", "1", typed=typed)
    assert not starting(lines, "Right", "Not quite")
    assert len(starting(lines, "Question")) == 1
    assert starting(lines, "'banana' is not an answer")
    assert starting(lines, "Pairs can't be split at the Classic table")
    assert starting(lines, "No card can", "The chance that one more")
    assert "Hard 16: unseen against 2 to A." in lines
    assert "No questions answered." in lines


def test_a_topic_can_be_typed_and_the_end_of_input_sums_up(twentyone):
    lines = practise(twentyone, "--table", "blackjack", "--seed", "1", typed=["soft", "h"])
    assert "soft 1" in starting(lines, "Your hand: ")[1]
    assert starting(lines, "You got ")


def test_the_cards_of_the_running_count_go_by_as_words(twentyone):
    flags = "--drill", "running", "--seed", "1", "--questions", "1"
    lines = practise(twentyone, *flags)
    low = starting(lines, "Two.", "Three.", "Four.", "Five.", "Six.")
    high = starting(lines, "Ten.", "Jack.", "Queen.", "King.", "Ace.")
    lines = practise(twentyone, *flags, typed=["many", str(len(low) - len(high))])
    assert starting(lines, "Type a whole number")
    assert starting(lines, "Right. The running count is")


def test_the_test_says_nothing_until_its_verdict(twentyone):
    lines = practise(twentyone, "--test", "--table", "blackjack", typed=["s"] * 40)
    assert len(starting(lines, "Your hand: ")) == 40
    assert not starting(lines, "Right", "Not quite")
    assert "You are not ready yet." in lines


def test_an_index_play_gives_the_count_with_the_cards(twentyone):
    lines = practise(twentyone, "--drill", "indices", "--table", "blackjack")
    assert starting(lines, "The true count is ")


def test_a_move_that_the_table_lacks_is_refused_without_asking_twice(twentyone):
    lines = practise(twentyone, "--seed", "1", typed=["y"])
    assert "That is not one of the choices here." in lines


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--questions 0", "--questions"),
        ("--pace nan", "--pace"),
        ("--hands soft --drill true", "not both"),
        ("--hands pairs", "--table blackjack"),
        ("--hands soft --aces 1", "no hand is soft. Add --aces 1or11."),
        ("--hands soft --aces 11", "no hand is soft"),
        ("--test --questions 5", "not both"),
        ("--in-pairs", "--drill running"),
        ("--drill indices", "--table blackjack"),
        ("--decks 2", "--table blackjack"),
    ],
)
def test_bad_flags_are_named(twentyone, flags, cause):
    result = twentyone("practice", "--plain", *flags.split())
    assert (result.exit_code, cause in result.stderr) == (2, True)
