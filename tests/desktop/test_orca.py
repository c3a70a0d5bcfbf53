"""What the real Orca says. `TWENTYONE_TEST_ORCA` may hold the command of another version."""

import os
import shlex

import pytest

pytestmark = pytest.mark.desktop
PLACE_OF_H = "43"


@pytest.fixture
def hear(desktop, needs):
    """Presses a key, checks that each phrase is spoken once and in order, and gives all said."""
    orca = shlex.split(os.environ.get("TWENTYONE_TEST_ORCA", "orca"))
    needs(orca[0])
    desktop.start_orca(orca)

    def press(key, *phrases):
        if key:
            desktop.press(key)
        said = " ".join(desktop.listen(until=phrases[-1]))
        assert [said.count(phrase) for phrase in phrases] == [1] * len(phrases), said
        assert sorted(phrases, key=said.index) == list(phrases), said
        return said

    return press


def test_a_round_of_classic(desktop, hear):
    desktop.start_game("--cards", "10S 9H 6D 5C 4S 3H")
    opening = hear("", "Classic table", "ten of spades", "six of diamonds", "nine of hearts", "(h)")
    assert "five" not in opening
    hear("question", "Hit.")
    hear("h", "You won!", "four of spades", "five of clubs", "three of hearts", "Press Enter")
    hear("t", "You won!", "ten of spades", "four of spades", "three of hearts")
    hear("t", "You won!", "ten of spades")
    hear("m", "Sound is off")


def test_a_russian_keyboard_makes_one_move_for_each_press(desktop, hear, needs):
    """Qt shows Orca 43 each key, and then sends it again."""
    needs("setxkbmap")
    desktop.run("setxkbmap", "ru")
    desktop.start_game("--table", "blackjack", "--cards", "2S 9H 3D 8C 4S 5H")
    hear("", "Blackjack table")
    hear("Return", "two of spades")
    assert "five" not in hear(PLACE_OF_H, "You draw the four of spades")


def test_a_round_of_blackjack_with_a_notice_and_feedback(desktop, hear):
    (desktop.folder / "game").mkdir()
    (desktop.folder / "game/settings.toml").write_text('feedback = true\nfelt = "pink"')
    desktop.start_game("--table", "blackjack", "--cards", "8S 6H 8D 10C 3S KH 9D QC")
    hear("", "felt = 'pink'", "Blackjack table", "Type a bet")
    hear("Return", "eight of spades", "eight of diamonds", "six of hearts", "split (p)")
    hear("p", "You split", "draws the three of spades", "Right.", "(h)")
    hear("d", "You double", "king of hearts", "draws the nine of diamonds", "Right.")
    hear("s", "You won!", "ten of clubs", "queen of clubs", "Chips: 1,030", "Right.", "Type a bet")


def test_a_typed_bet_and_a_hand_in_brief(desktop, hear):
    (desktop.folder / "game").mkdir()
    (desktop.folder / "game/settings.toml").write_text('speech = "brief"')
    desktop.start_game("--table", "blackjack", "--cards", "10 K 6 9")
    hear("", "Blackjack table")
    said = [hear("5", "Bet 5"), hear("Return", "16 against 10"), hear("s", "You lose 5. Dealer 19")]
    assert len(" ".join(said).split()) <= 20
    assert "selected" not in " ".join(said)
    hear("a", "16 against 19")
    hear("b", "995 chips")


def test_the_help_and_the_panels_are_read_line_by_line(desktop, hear):
    desktop.start_game("--cards", "10S 9H 6D 5C")
    hear("", "Classic table")
    hear("s", "Press Enter")
    hear("F2", "Keys dialog")
    assert "Stay" not in hear("Down", "Hit: take a card")
    hear("Down", "Stay: keep the cards you have")
    hear("Escape", "Card table")
    hear("F1", "Classic rules dialog")
    hear("Down", "The aim")
    hear("Escape", "Card table")
    for key, title in (("c", "Coach"), ("g", "Chart"), ("v", "Progress")):
        desktop.press(key)
        assert "tab" not in " ".join(desktop.listen(until=title))
        hear("F6", "line by line")
        lines = set()
        for _ in range(2):
            desktop.press("Down")
            lines.add(" ".join(desktop.listen(until=" ")))
        assert len(lines) == 2
        desktop.press("End")
        hear("Down", "End of the panel")
        hear("F6", "Card table")


def test_a_dialog_is_read_once_and_then_only_what_changes(desktop, hear):
    desktop.start_game()
    hear("", "Classic table")
    hear("ctrl+r", "Classic house rules", "an ace counts 11", "you average +1.26 points")
    hear("Tab", "Faces count", "The jack")
    said = hear("Down", "With the best moves")
    assert "11, 12 and 13" in said
    assert "house rules" not in said
    hear("Escape", "Card table")
    hear("alt+g", "New game")
    hear("m", "Play a match dialog", "Wins needed")
    desktop.press("0")
    desktop.listen()
    hear("Return", "from 1 to 99")


def test_a_question_in_practice(desktop, hear):
    desktop.start_game("--seed", "1")
    hear("", "Classic table")
    hear("ctrl+3", "Question 1", "Your hand", "(h)")
    desktop.press("h")
    verdict = " ".join(desktop.listen(until="Rule:"))
    assert verdict.count("Right.") + verdict.count("Not quite.") == 1
    assert verdict.endswith("Press Enter to go on.")
    hear("Return", "Question 2", "Your hand", "(h)")


def test_a_count_is_asked_once_and_nothing_comes_before_the_verdict(desktop, hear):
    desktop.start_game("practice", "--drill", "true", "--seed", "1")
    hear("", "Practice table", "What is the true count")
    hear("2", "2.")
    assert "table" not in hear("Return", "Not quite. The true count is -1.")
    assert "Count" not in hear("Return", "Question 2", "What is the true count")


def test_a_row_of_a_table_in_the_manual_is_read_whole(desktop, hear):
    desktop.start_game()
    hear("", "Classic table")
    hear("alt+h", "Rules")
    hear("m", "Manual dialog")
    hear("Down", "Using it")
    hear("Down", "Page", "Read it to")
