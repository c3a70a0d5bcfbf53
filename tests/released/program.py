"""A program written against release 1.0.0, using every public name, command and flag.

`expected.json` is what it printed there. Neither file changes with the game. To make it again:

    PYTHONPATH=RELEASE/src python tests/released/program.py > tests/released/expected.json
"""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from decimal import Decimal
from pathlib import Path

from twentyone import (
    Action,
    Blackjack,
    Card,
    Classic,
    Hand,
    IllegalAction,
    Outcome,
    Score,
    View,
    advise,
    simulate,
)

STORED_HOME = Path(__file__).with_name("home")
CLASSIC_RULES = {"aces": "11", "faces": "rank"}
BLACKJACK_RULES = {
    "decks": 2, "soft17": "hit", "das": False, "surrender": False, "pays": "6:5", "resplit": False,
}  # fmt: skip
CLASSIC = "--table classic --aces 11 --faces rank"
BLACKJACK = (
    "--table blackjack --decks 2 --soft17 hit --no-das --no-surrender --pays 6:5 --no-resplit"
)
USUAL_BLACKJACK = "--table blackjack --das --surrender --resplit"
STRATEGIES = "--strategy chart --strategy dealer --strategy stay --strategy mine.py:cautious"

COMMANDS = [
    'odds "10 6" 9',
    'odds "10 6" 9 --json',
    f'odds "A,2" Q♠ {CLASSIC} --json',
    f'odds "8 8" K --seen "5 5 K" {BLACKJACK} --json',
    f'odds "A 7" 3 {USUAL_BLACKJACK}',
    'odds "10 Z" 9',
    "chart",
    "chart --json",
    f"chart {CLASSIC} --csv",
    f"chart {BLACKJACK} --json",
    f"chart {BLACKJACK} --csv",
    "chart --decks 2",
    "simulate --rounds 1,000 --seed 1",
    f"simulate {STRATEGIES} --rounds 600 --seed 1 --json",
    f"simulate {STRATEGIES} {CLASSIC} --rounds 600 --seed 2 --csv",
    f"simulate {STRATEGIES} {BLACKJACK} --rounds 600 --seed 3 --json",
    "simulate --strategy mine:cautious --rounds 1 --seed 4 --json",
    "simulate --strategy mine.py:by_helper --rounds 600 --seed 5 --csv",
    "simulate --strategy mine.py:broken",
    "pictures cards --dry-run --json",
    "pictures numbered --order CSHD,A-2 --json",
    "pictures numbered",
    "pictures --reset",
    "--help",
    "--version",
]
GAMES = {
    "--plain --seed 1 --animation": "h\n\ns\n\nh\nq\n",
    f'--terminal --cards "2H 9S 6C 7D 5H KS" {CLASSIC} --no-animation --coach': "h\nq\n",
    f"--plain --seed 1 {BLACKJACK} --count": "25\ns\n15\ns\nq\n",
    f'--plain --cards "8S 6H 8D KC 3S KH 10D 9C" {USUAL_BLACKJACK} --no-count': "5\np\nd\ns\nq\n",
}
MINE = """
from twentyone import Action
import released_helper

def cautious(view):
    return Action.HIT if view.hand.total < 13 else Action.STAY

def by_helper(view):
    return "hit" if view.hand.total < released_helper.LIMIT else "stay"

def broken(view):
    return 1 / 0
"""


def amount(value):
    assert value is None or isinstance(value, Decimal)
    return None if value is None else float(value)


def read_hand(hand):
    assert isinstance(hand, Hand)
    assert all(isinstance(card, Card) for card in hand.cards)
    assert hand.outcome is None or isinstance(hand.outcome, Outcome)
    cards = [f"{card.rank} {card.suit} {card.code} {card.name}" for card in hand.cards]
    flags = [hand.soft, hand.bust, hand.blackjack]
    return [cards, hand.total, flags, hand.outcome, hand.bet, amount(hand.net)]


def read_view(view):
    assert isinstance(view, View)
    assert isinstance(view.score, Score)
    player, computer = view.score
    shoe = view.shoe
    return {
        "hand": read_hand(view.hand),
        "hands": [hand.total for hand in view.hands],
        "dealer": read_hand(view.dealer),
        "face_down": view.face_down,
        "actions": view.actions,
        "score": [player, computer, view.score.player, view.score.computer],
        "money": [amount(view.net), amount(view.chips), view.bet],
        "rules": [
            getattr(view.rules, name) for name in (BLACKJACK_RULES if shoe else CLASSIC_RULES)
        ],
        "shoe": shoe and [shoe.unseen, shoe.running_count, shoe.true_count],
    }


def advised_rounds(table, rounds, **bet):
    seen = [read_view(table.view)]
    for _ in range(rounds):
        view = table.deal(**bet)
        while view.actions:
            advice = advise(view)
            seen.append(read_view(view) | {"best": advice.best, "values": dict(advice.values)})
            view = table.act(advice.best)
        seen.append(read_view(view))
    return [*seen, read_view(table.new_game())]


def every_move():
    table = Blackjack(cards="8S 6H 8D KC 3S KH 10D 9C  10S AS 9S KS  10H AH 6S 7S  2S 9H 3H 8H 4S")
    rounds = [("split", "double", "stay"), ("insure",), ("decline", "surrender"), ("hit", "stay")]
    seen = []
    for moves in rounds:
        table.deal()
        seen += [read_view(table.act(move)) for move in moves]
    return seen


def simulated(table):
    def cautious(view):
        return Action.HIT if view.hand.total < 13 else Action.STAY

    result = simulate(table=table, strategy=cautious, rounds=800)
    counts = [result.rounds, result.wins, result.draws, result.losses]
    return [*counts, result.mean, result.error, result.interval, amount(table.view.chips)]


def refusals():
    attempts = [
        lambda: Classic().act(action=Action.HIT),
        lambda: Blackjack().deal(bet=501),
        lambda: Classic(aces="2"),
        lambda: Blackjack(decks=0),
        lambda: Blackjack(cards="Z"),
        lambda: advise(view=Classic().view),
        lambda: simulate(Classic(seed=1), lambda view: 1 / 0),
    ]
    kinds = []
    for attempt in attempts:
        try:
            attempt()
        except IllegalAction:
            kinds.append("IllegalAction")
        except ValueError:
            kinds.append("ValueError")
    return kinds


LIBRARY = {
    "names": lambda: [{member.name: member for member in kind} for kind in (Action, Outcome)],
    "Classic": lambda: advised_rounds(Classic(seed=1), 4),
    "Classic's rules": lambda: advised_rounds(Classic(**CLASSIC_RULES, seed=-2, cards="A 9 K"), 3),
    "Blackjack": lambda: advised_rounds(Blackjack(seed=1), 4),
    "Blackjack's rules": lambda: advised_rounds(
        Blackjack(**BLACKJACK_RULES, chips=77, seed=2, cards="A 9 K"), 3, bet=7
    ),
    "every move": every_move,
    "simulate": lambda: [simulated(Classic(seed=3)), simulated(Blackjack(seed=3, chips=5))],
    "refusals": refusals,
}


def lay_out(folder):
    """The files that the commands name."""
    (folder / "mine.py").write_text(MINE)
    (folder / "released_helper.py").write_text("LIMIT = 15\n")
    (stored,) = STORED_HOME.glob("pictures/set-*")
    shutil.copytree(stored, folder / "cards")
    (folder / "cards" / "K.png").unlink()
    (folder / "numbered").mkdir()
    for number in range(1, 53):
        shutil.copy(stored / "A.png", folder / "numbered" / f"{number}.png")


def number_or_text(cell):
    try:
        return float(cell)
    except ValueError:
        return cell


def answer(run, command, typed=""):
    """What a script could rely on. `run` gives a command's exit code and its standard output."""
    code, printed = run(shlex.split(command), typed)
    if "--json" in command:
        return {"exit": code, "json": json.loads(printed)}
    if "--csv" in command:
        header, *rows = csv.reader(printed.splitlines())
        return {"exit": code, "csv": [header, *([*map(number_or_text, row)] for row in rows)]}
    if command == "--help":
        return {"exit": code, "flags": dict.fromkeys(re.findall(r"--[a-z\d-]+", printed), True)}
    if command == "--version":
        return {"exit": code}
    # Of prose, only the cards and the figures: the words around them may change.
    cards = re.findall(r"\w+ of (?:spades|hearts|diamonds|clubs)", printed)
    results = printed.replace("A mean of +0.01 is", "")  # an example, and nobody's result
    figures = re.findall(r"[+-]?\d+[.,]\d+", results)
    return {"exit": code, "says": dict.fromkeys(cards + figures, True)}


def run_as_a_process(arguments, typed):
    command = [sys.executable, "-m", "twentyone", *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout


if __name__ == "__main__":
    results = {name: use() for name, use in LIBRARY.items()}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TWENTYONE_HOME"] = str(Path(scratch, "home"))
        os.chdir(scratch)
        lay_out(Path(scratch))
        for command in [*COMMANDS, *GAMES]:
            results[command] = answer(run_as_a_process, command, GAMES.get(command, ""))
    lines = [f"{json.dumps(name)}: {json.dumps(result)}" for name, result in results.items()]
    print("{\n" + ",\n".join(lines) + "\n}")
