"""Pupils' own games, with the usual bugs and with none, get the right checks."""

import json
import re
import sys
import time
from pathlib import Path

import pytest
from classroom.a_class import write

from twentyone.classroom.exam import Exam
from twentyone.classroom.feedback import feedback_on
from twentyone.rules.classic import ClassicRules

FUNCTIONS = """
def card_value(number):
    if number == 1:
        return 11
    return min(number, 10)

def computer_draws(total):
    return total <= 16

def winner(player, computer):
    if player > 21 and computer > 21:
        return "draw"
    elif player > 21:
        return "computer"
    elif computer > 21 or player > computer:
        return "player"
    elif player == computer:
        return "draw"
    return "computer"
"""
CONSOLE = f"""
import random, time
name = input("Your name? ")
{FUNCTIONS}
while True:
    try:
        move = input("Hit or stay? ")
    except:
        continue
    time.sleep(2)
"""
WINDOW = f"""
from tkinter import *
from tkinter import messagebox
root = Tk()
picture = PhotoImage(file="cards/1.png")
label = Label(root, image=picture)
{FUNCTIONS.replace("computer):", "computer):  #")}
Button(root, command=lambda: winner(1, 2)).pack()
root.mainloop()
""".replace("  #", "\n    label['text'] = 'Done'; messagebox.showinfo('21', 'Hi ' + label.get())")
PYGAME = (
    f"import pygame\npygame.init()\n{FUNCTIONS}\nrunning = True\nwhile running:\n  pygame.flip()"
)
MAIN_CALLED = f"""
import random
from time import sleep
VALUES = {{}}
def fill():
    for number in range(1, 14):
        VALUES[number] = min(number, 10)
fill()
{FUNCTIONS.replace("computer):", "computer):  #")}
def card_value(number):
    return VALUES[number]
def ask():
    return input("Again? ")
def main():
    while ask() != "no":
        print(winner(random.randint(2, 30), 18))
main()
""".replace("  #", "\n    sleep(1)")
PLAYS_ALONE = FUNCTIONS + "total = 0\nwhile total < 17:\n    total += card_value(5) * 0\n"
BOTH_BUST = 'if player > 21 and computer > 21:\n        return "draw"\n    elif'


def bug(old, new):
    assert CONSOLE.count(old) == 1
    return CONSOLE.replace(old, new)


PROGRAMS = {
    "console": (CONSOLE, None),
    "window": (WINDOW, None),
    "pygame": (PYGAME, None),
    "main called": (MAIN_CALLED, None),
    "plays alone": (PLAYS_ALONE, None),
    "counts for ever": (FUNCTIONS + "turn = 0\nwhile turn < 5:\n    print(turn)", None),
    "never answers": (
        bug("return total <= 16", "while total < 17:\n        pass"),
        "computer_draws(2) gave no answer. Look for a loop that never ends.",
    ),
    "capitals": (CONSOLE.replace('"player"', '"Player"'), None),
    "both bust": (
        bug(BOTH_BUST, "if"),
        "winner(25, 23) gave 'computer'. Both are over 21, so it should give 'draw'.",
    ),
    "21 is bust": (
        bug("elif player > 21", "elif player >= 21"),
        "winner(21, 20) gave 'computer'. Neither is over 21, and the player has more, "
        "so it should give 'player'.",
    ),
    "computer never busts": (
        bug("computer > 21 or ", ""),
        "winner(13, 25) gave 'computer'. Only the computer is over 21, so it should give 'player'.",
    ),
    "player never busts": (
        bug("elif player > 21", "elif False"),
        "winner(25, 18) gave 'player'. Only the player is over 21, so it should give 'computer'.",
    ),
    "a tie loses": (
        bug("player == computer", "False"),
        "winner(18, 18) gave 'computer'. The totals are equal, so it should give 'draw'.",
    ),
    "wrong on one input": (
        bug("player == computer", "player == computer or (player, computer) == (3, 4)"),
        "winner(3, 4) gave 'draw'. Neither is over 21, and the computer has more, "
        "so it should give 'computer'.",
    ),
    "stays on 16": (
        bug("<= 16", "< 16"),
        "computer_draws(16) gave False. The computer draws on 16 or less, so it should give True.",
    ),
    "draws on 17": (
        bug("<= 16", "<= 17"),
        "computer_draws(17) gave True. The computer stays on 17 or more, so it should give False.",
    ),
    "faces by rank": (
        bug("min(number, 10)", "number"),
        "card_value(11) gave 11. Card 11 is the jack, so it should give 10.",
    ),
    "text": (
        bug("return 11", "return '11'"),
        "card_value(1) gave '11'. Card 1 is the ace, so it should give 1 or 11.",
    ),
    "prints": (
        bug("return min(number, 10)", "print(number)"),
        "card_value(2) gave None. Card 2 is the two, so it should give 2. Is a return missing? "
        "Printing the answer isn't enough.",
    ),
    "a typo": (
        bug("total <= 16", "totl <= 16"),
        "computer_draws(2) failed at line 11, with NameError: name 'totl' is not defined.",
    ),
    "asks for the ace": (
        bug("return 11", "return int(input('1 or 11? '))"),
        "card_value(1) failed at line 7, with EOFError: EOF when reading a line. "
        "The check doesn't play the game, so the function must work from what it is given.",
    ),
    "no arguments": (
        bug("winner(player, computer)", "winner()"),
        "winner(20, 18) raised TypeError: winner() takes 0 positional arguments but 2 were given. "
        "Start it with: def winner(player, computer).",
    ),
    "misnamed": (
        bug("def winner", "def who_wins"),
        "winner is missing. Write it outside any loop, if or function: "
        "def winner(player, computer).",
    ),
}


def failures(source, **rules):
    checks = feedback_on(source, Exam(ClassicRules(**rules), "game")).checks
    assert [check.function for check in checks] == ["card_value", "computer_draws", "winner"]
    assert all(check.passed or check.detail.startswith(check.function) for check in checks)
    return [check.detail for check in checks if not check.passed]


@pytest.mark.parametrize(("source", "failure"), PROGRAMS.values(), ids=PROGRAMS)
def test_a_program_gets_the_right_checks(source, failure):
    assert failures(source) == ([failure] if failure else [])


def test_the_house_rules_say_what_aces_and_faces_count():
    assert failures(CONSOLE, aces="11") == failures(MAIN_CALLED, aces="1") == []
    assert failures(CONSOLE, aces="1")[0].endswith("is the ace, so it should give 1.")
    assert failures(MAIN_CALLED, aces="11")[0].endswith("so it should give 11.")
    assert failures(PROGRAMS["faces by rank"][0], faces="rank") == []


def test_no_window_library_can_be_imported_and_all_is_put_back(qapp):
    before = sys.modules["PySide6"], time.sleep, sys.stdin, sys.stdout
    source = "from PySide6 import QtWidgets\n" + FUNCTIONS.replace("11", "QtWidgets.__name__")
    assert "gave <set by the running game>" in failures(source)[0]
    assert before == (sys.modules["PySide6"], time.sleep, sys.stdin, sys.stdout)


def test_an_error_of_the_pupil_s_own_is_noted_and_one_that_a_skip_caused_is_not():
    assert feedback_on("print(nothing)" + FUNCTIONS, Exam(exercise="game")).notes == (
        "The program stops at line 1, with NameError: name 'nothing' is not defined.",
    )
    assert feedback_on(WINDOW, Exam(exercise="game")).notes == ()


@pytest.fixture
def games(tmp_path):
    split = {"main.py": "import rules\nrules.play()\ndef winner(a, b): ...", "rules.py": CONSOLE}
    files = {"b.py": PROGRAMS["both bust"][0], "a.py": WINDOW, "c": split, "d.py": "def winner(:"}
    return str(write(tmp_path / "class", files))


def test_a_class_s_checks_as_json(twentyone, games):
    a, b, c, d = json.loads(twentyone("grade", "--exercise=game", games, "--json").stdout)[
        "results"
    ]
    assert [[check["passed"] for check in row["checks"]] for row in (a, b, c, d)] == [
        *([True] * 3, [True, True, False], [True, True, False], [False] * 3)
    ]
    assert b == {
        "name": "b",
        "checks": [
            *b["checks"][:2],
            {"function": "winner", "passed": False, "detail": PROGRAMS["both bust"][1]},
        ],
        "problem": None,
        "file": "b.py",
        "notes": [],
    }
    assert (c["file"], d["problem"][:25]) == ("c/main.py", "d.py, line 1: SyntaxError")


def test_a_check_stands_beside_its_line_of_the_mark_sheet(twentyone, games, tmp_path):
    page, sheet = tmp_path / "page.html", tmp_path / "marks.csv"
    twentyone("grade", "--exercise=game", games, f"--html={page}", f"--save-csv={sheet}")
    summary, a, b, _, _ = page.read_text("utf-8").split("<section")
    assert re.findall("Right|Wrong|Not checked", summary) == [
        *("Right", "Right", "Right", "Right", "Right", "Wrong", "Right", "Right", "Wrong"),
        *["Not checked"] * 3,
    ]
    rows = b.partition("</table>")[0].split("<tr")[2:]
    assert [bool(re.search("is (right|wrong)", row)) for row in rows].count(True) == 3
    assert re.search(r"(?s)case statement.*card_value is right", rows[2])
    assert re.search(r"(?s)finds the winner.*winner is wrong.*winner\(25, 23\)", rows[8])
    assert "<td>100</td>" in rows[-1]
    assert ("All three" in a, "Two of the three" in b, "root.mainloop()" in a) == (True,) * 3
    assert sheet.read_text("utf-8-sig").splitlines()[2].startswith('b,true,true,false,"winner(25')


def test_the_terminal_says_which_check_failed(twentyone, games):
    said = twentyone("grade", "--exercise=game", str(Path(games, "b.py"))).stdout
    assert "b (b.py): Two of the three functions are right." in said
    assert f"  - {PROGRAMS['both bust'][1]}" in said
