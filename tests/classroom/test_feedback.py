"""One file's text is marked as `grade` marks it, with its score and its notes."""

import json
import os
import subprocess
import sys

import pytest
from classroom.a_class import COIN, HEAD, SIXTEEN, STAY, write

from twentyone import Blackjack, Classic
from twentyone.classroom.exam import Exam
from twentyone.classroom.feedback import feedback_on

BEST = "from twentyone import chart\n" + HEAD + "  return chart(view).move(view)"
NO_PROCESSES = f"""
import sys, threading
for name in ("resource", "multiprocessing", "subprocess", "chardet", "jinja2", "click"):
    sys.modules[name] = None
threading.Thread.start = None
from twentyone.classroom.exam import Exam
from twentyone.classroom.feedback import feedback_on
print(feedback_on({SIXTEEN!r}, Exam()).score, feedback_on("", Exam(exercise="game")).headline)
"""


def test_it_needs_no_process_and_no_thread():
    done = subprocess.run([sys.executable, "-c", NO_PROCESSES], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("94 None of the three functions is right yet.\n", "")


def test_it_agrees_with_the_command(twentyone, tmp_path):
    for source in (COIN, HEAD + "  return Action.Hit"):
        write(tmp_path, {"strategy.py": source})
        printed = twentyone("grade", str(tmp_path), "--json", "--rounds=500").stdout
        (row,), feedback = json.loads(printed)["results"], feedback_on(source, Exam(rounds=500))
        assert feedback.score == row["score"]
        assert len(feedback.details) == len(row["mistakes"]) or feedback.details == (
            row["problem"],
        )
    assert feedback.line == 2


@pytest.mark.parametrize(
    ("source", "headline"),
    [
        (BEST, "Score: 100 out of 100. This strategy wins 1.26 points for every 100 hands."),
        (SIXTEEN, "Score: 94 out of 100. This strategy breaks even."),
        (STAY, "Score: 0 out of 100. This strategy loses 20.01 points for every 100 hands."),
        (HEAD + "  return 'hit'", "Score: 0 out of 100. This strategy loses "),
        (BEST + " if view.hand.total != 4 or view.dealer.total != 2 else 'stay'", "Score: 99 "),
    ],
)
def test_the_headline_has_the_score_and_says_whether_it_wins(source, headline):
    assert feedback_on(source, Exam()).headline.startswith(headline)


def test_a_mistake_says_what_to_do_instead_and_what_it_costs():
    assert feedback_on(STAY, Exam()).details[0] == (
        "Stays on hard 4 to 14 against any card: hit instead. "
        "This costs 18.43 points for every 100 hands."
    )


def test_at_blackjack_luck_moves_neither_end_of_the_score():
    exam = Exam(Blackjack().rules, rounds=1500)
    best, dealer, staying = (feedback_on(source, exam).score for source in (BEST, SIXTEEN, STAY))
    assert 100 == best > dealer + 20 > 60 > staying == 0


def notes(source):
    return feedback_on(source, Exam(Classic().rules, rounds=1)).notes


@pytest.mark.parametrize(
    ("start", "call", "name"),
    [
        ("from twentyone import chart", "chart(view).move(view)", "chart"),
        ("from twentyone import advise as mine", "mine(view).best", "advise"),
        ("from twentyone import *", "advise(view).best", "advise"),
        ("import twentyone as t", "t.chart(view).move(view)", "chart"),
        ("import twentyone.odds", "twentyone.odds.advise(view).best", "advise"),
    ],
)
def test_a_call_of_our_answers_is_noted(start, call, name):
    (note,) = notes(f"{start}\n{HEAD}  return 1 / 0 or {call}")
    assert note.startswith(f"Line 3 calls the game's own {name}()")


@pytest.mark.parametrize(
    ("test", "says"),
    [
        ("view.dealer == 10", "view.dealer == 10 is always false. A hand is not a number."),
        ("view.dealer in [7, 8]", "view.dealer in [7, 8] is always false. A hand is not"),
        ('"A" in view.hand.cards', "'A' in view.hand.cards is always false. The cards are not"),
        ("view.dealer not in range(2, 7)", "is always true"),
        ("11 != view.hand", "is always true"),
        ("up == 10", "up == 10 is always false. A hand"),
        ("view.dealer.cards[0] == 'K'", "A card is not"),
    ],
)
def test_a_test_that_never_changes_is_noted(test, says):
    source = HEAD + f"  up = view.dealer\n  return 'hit' if {test} else 'stay'"
    feedback = feedback_on(source, Exam())
    assert (feedback.score, len(feedback.notes), feedback.notes[0][:7]) == (0, 1, "Line 3:")
    assert says in feedback.notes[0]


def test_sound_code_gets_no_note():
    source = """
from twentyone import Action
def chart(dealer):
    return dealer in [7, 8]
def strategy(view):
    dealer = view.dealer
    up = view.dealer
    up = up.total
    cards = [card.rank for card in view.hand.cards]
    if up == 10 or 1 in cards or view.hand.cards[0] == view.hand.cards[1] or chart(up):
        return 1 / 0
if __name__ == "__main__":
    from twentyone import advise
    print(advise(None))
"""
    assert notes(source) == ()


@pytest.mark.parametrize("name", ["strategy", "decide"])
def test_a_function_of_two_totals_is_told_what_to_write(name):
    (said,) = feedback_on(f"def {name}(total, dealer):\n  return 'hit'", Exam()).details
    assert said.endswith(
        "def strategy(view). Start it with: total = view.hand.total; dealer = view.dealer.total"
    )


@pytest.mark.parametrize(
    "source",
    [
        "while True:\n  input('Hit, or view the rules?')",
        "def card_value(number):\n  return min(number, 10)",
        "def main():\n  input()\nif __name__ == '__main__':\n  main()",
        "import pathlib, tkinter\npathlib.Path('opened').touch()\ntkinter.Tk().mainloop()",
    ],
)
def test_a_game_with_no_strategy_is_told_so_and_opens_no_window(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (said,) = feedback_on(source, Exam()).details
    assert ("a whole game" in said, "--exercise game" in said) == (True, True)
    assert list(tmp_path.iterdir()) == []


def test_only_what_was_printed_for_the_hand_that_failed_is_kept():
    source = "print('start')\n" + HEAD + "  print(view.hand.total)\n  1 / (view.hand.total - 16)"
    assert feedback_on(source + "\n  return 'hit'", Exam()).printed == "16" + os.linesep
