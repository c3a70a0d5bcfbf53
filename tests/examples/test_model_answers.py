"""The model answers play by our rules, and say what the exercise asks them to say."""

import os
import random
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from runpy import run_path

import pytest
from PySide6.QtGui import QImage

from twentyone import Classic
from twentyone.rules.cards import PACK, RANK_NAMES, RANKS, Card, Suit
from twentyone.rules.classic import ClassicRules, must_draw, outcome
from twentyone.rules.view import Hand
from twentyone.window.art.card import built_in_card

EXAMPLES = Path(__file__).parents[2] / "examples"
WINNERS = {"win": "player", "lose": "computer", "draw": "draw"}
LABELS = {"win": "You win!", "lose": "Dealer wins", "draw": "It's a draw!"}

# Presses the real buttons of the real window, and prints what its labels then show.
AT_THE_WINDOW = """
import random, runpy, sys, tkinter as tk

numbers = iter(map(int, sys.argv[2].split()))
random.randint = lambda low, high: next(numbers)
random.choice = lambda suits: "H"

def play(window):
    for name in sys.argv[3].split():
        window.update()
        (button,) = [each for each in window.winfo_children() if each["text"] == name]
        for event in ("<Enter>", "<ButtonPress-1>", "<ButtonRelease-1>"):
            button.event_generate(event)
        labels = [each for each in window.winfo_children() if isinstance(each, tk.Label)]
        files = [window.call(each["image"], "cget", "-file") for each in labels if each["image"]]
        print(*(each["text"] for each in labels), *map(str, files), sep="|")

tk.Tk.mainloop = play
runpy.run_path(sys.argv[1], run_name="__main__")
"""


def need(what, is_there):
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


@pytest.fixture
def hands():
    """The cards of 30 hands in the order they are dealt, and each hand's move and last view."""
    table, chance, numbers, played = Classic(seed=21), random.Random(21), [], []
    for _ in range(30):
        table.deal()
        view = table.act(move := chance.choice(["hit", "stay"]))
        mine, its = view.hand.cards, view.dealer.cards
        numbers += [card.rank for card in (mine[0], its[0], mine[1], its[1], *mine[2:], *its[2:])]
        played.append((move, view))
    assert {view.hand.outcome for _, view in played} == set(LABELS)
    return numbers, played


def score_after(view):
    return f"Score: you {view.score.player}, computer {view.score.computer}"


@pytest.mark.parametrize("file", ["game_console.py", "game_window.py"])
def test_the_rules_are_ours_for_every_input(file):
    in_window = file == "game_window.py"
    need("tkinter", find_spec("_tkinter") or not in_window)
    answer = run_path(str(EXAMPLES / file))
    for rank in RANKS:
        assert answer["card_value"](rank) == ClassicRules(aces="11").value(rank)
        assert answer["card_face"](rank).lower() in (str(rank), RANK_NAMES[rank])
    for ranks in [*product(RANKS, repeat=2), *product(RANKS, repeat=3)]:
        cards = tuple(Card(rank, Suit.SPADES) for rank in ranks)
        assert (
            answer["hand_total"](cards if in_window else ranks) == ClassicRules().hand(cards).total
        )
    for mine, its in product(range(2, 34), repeat=2):
        player, computer = Hand((), mine, False), Hand((), its, False)
        assert answer["computer_draws"](its) == must_draw(computer)
        assert answer["winner"](mine, its) == WINNERS[outcome(player, computer)]


def test_the_console_game_ends_each_hand_as_ours_does(hands, monkeypatch, capsys):
    numbers, played = hands
    typed = [line for move, _ in played for line in ("", "what?", f" {move.upper()}", "y")]
    typed[-1] = "no"
    monkeypatch.setattr(random, "randint", lambda low, high: numbers.pop(0))
    monkeypatch.setattr("builtins.input", lambda question: typed.pop(0))
    run_path(str(EXAMPLES / "game_console.py"), run_name="__main__")
    printed = capsys.readouterr().out.strip().split("\n\n")
    for text, (_, view) in zip(printed, played, strict=True):
        assert text.splitlines()[-2:] == [LABELS[view.hand.outcome], score_after(view)]
        assert re.findall(r"You: .*total (\d+)", text)[-1] == str(view.hand.total)
        assert re.findall(r"Computer: .*total (\d+)", text)[-1] == str(view.dealer.total)


def test_the_window_game_shows_each_hand_as_ours_ends_it(hands):
    numbers, played = hands
    screen = ["xvfb-run", "-a"] if sys.platform == "linux" else []
    need("tkinter and Xvfb", find_spec("_tkinter") and (not screen or shutil.which(screen[0])))
    # The second press of each move must do nothing, as the hand is over.
    presses = " Deal ".join(f"{move.title()} {move.title()}" for move, _ in played)
    script = [AT_THE_WINDOW, EXAMPLES / "game_window.py", " ".join(map(str, numbers)), presses]
    game = subprocess.run([*screen, sys.executable, "-c", *script], capture_output=True, text=True)
    lines = game.stdout.splitlines()
    assert (game.stderr, lines[0::3]) == ("", lines[1::3])
    for line, (_, view) in zip(lines[0::3], played, strict=True):
        shown = line.split("|")
        assert shown[:2] == [f"Computer: {view.dealer.total}", f"Player: {view.hand.total}"]
        assert {LABELS[view.hand.outcome], score_after(view)} <= set(shown)
        pictures = sorted(Path(each).name for each in shown if each.endswith(".png"))
        assert pictures == sorted(f"{c.rank}H.png" for c in view.hand.cards + view.dealer.cards)
    assert all("back.png" in line and "Hit or stay?" in line for line in lines[2::3])


def test_each_line_of_the_mark_sheet_is_pointed_to():
    assert (EXAMPLES / "game_window.py").read_text().count("# Mark sheet: ") == 11


def test_each_picture_looks_most_like_the_card_that_it_is_named_for(qapp):
    def corner(image):
        grey = image.copy(4, 4, 20, 48).convertToFormat(QImage.Format.Format_Grayscale8)
        return bytes(grey.constBits())

    ours = {card: corner(built_in_card(card, 125)) for card in PACK}
    for card in PACK:
        saved = corner(QImage(str(EXAMPLES / f"cards/{card.rank}{card.suit}.png")))
        distance = {c: sum(abs(a - b) for a, b in zip(saved, ours[c], strict=True)) for c in PACK}
        assert min(PACK, key=distance.get) == card


def test_the_starter_runs_as_it_is():
    printed = subprocess.check_output([sys.executable, "-I", "-S", EXAMPLES / "starter_game.py"])
    assert printed.startswith(b"Card number")
