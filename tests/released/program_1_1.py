"""A program written against release 1.1.0, using the names, commands and flags that it added.

`expected_1_1.json` is what it printed there, and `home_1_1/` is a home that was played in there.
None of them changes with the game. To make the figures again, in `tests/`:

    PYTHONPATH=RELEASE/src python -m released.program_1_1 > released/expected_1_1.json
"""

import copy
import json
import os
import re
import shlex
import shutil
import tempfile
from pathlib import Path

from released import program

from twentyone import Action, Blackjack, Classic, chart, grade

STORED_HOME = Path(__file__).with_name("home_1_1")
NEW_RULES = {
    "hole_card": False, "double": "9-11", "resplit_aces": True, "hit_split_aces": True,
    "penetration": 50,
}  # fmt: skip
NEW_FLAGS = "--no-hole-card --double 9-11 --resplit-aces --hit-split-aces --penetration 50"

COMMANDS = [
    f'odds "A A" 10 --table blackjack {NEW_FLAGS} --json',
    "chart --table blackjack --preset european --csv",
    "chart --html chart.html",
    "simulate --table blackjack --preset vegas --decks 1 --rounds 600 --seed 1 --json",
    "simulate --strategy class/pupil-01.py --rounds 600 --seed 1 --csv",
    "simulate --rounds 100 --html simulate.html",
    "grade class --rounds 300 --seed 2 --timeout 60 --json",
    "grade class/pupil-01.py mine.py:cautious --aces 1 --csv",
    "grade mine.py --function cautious --table blackjack --rounds 300 --json",
    "grade class/pupil-01.py --html marks.html",
    "grade empty",
    'bankroll --bets "0 -1:1 2:2.5 4:8" --insure-from 3 --bankroll 500 --rounds 20000 --seed 1 '
    "--json",
    f"bankroll --decks 2 {NEW_FLAGS} --rounds 20000 --seed 2 --json",
    "bankroll --rounds 2000 --html bankroll.html",
    "pictures numbered --order A-K,HCDS --first 1 --back 52.png --dry-run --json",
    "pictures cards --export tidy",
    "history --json",
    "history --csv",
    "history --table classic --last 3 --json",
    "history --clear --table classic --yes",
    "history",
    *(f"{name} --help" for name in ("", "practice", "history", "grade", "bankroll", "pictures")),
]
GAMES = {
    "--plain --match 2 --seed 3 --table classic --no-feedback --no-sound": "s\n\n" * 4,
    f"--plain --preset standard {NEW_FLAGS} --seed 4 --feedback --sound": "10\nn\ns\n" * 3,
}
PUPILS = {
    "pupil-01.py": 'def strategy(view):\n    return "Hit" if view.hand.total < 12 else "stand"\n',
    "pupil-02.py": "import random\n\ndef play(view):\n    return random.choice(view.actions)\n",
    "pupil-03/strategy.py": "from helper import LIMIT\n\n"
    'def strategy(view):\n    return "hit" if view.hand.total < LIMIT else "stay"\n',
    "pupil-03/helper.py": "LIMIT = 17\n",
}


def cautious(view):
    return Action.HIT if view.hand.total < 13 else Action.STAY


def charted(table):
    best = chart(table=table)
    view = table.deal()
    rows = {hand: dict(row) for hand, row in best.rows.items()}
    return [best.value, rows, best.move(view), chart(view).value]


def graded(table, rounds):
    mark = grade(table=table, strategy=cautious, rounds=rounds)
    mistakes = [[each.hand, each.up, each.played, each.best, each.cost] for each in mark.mistakes]
    return [mark.value, mark.exact, mark.interval, mark.best_play, mistakes]


def counted():
    table, seen = Blackjack(decks=1, **NEW_RULES, seed=5), []
    for _ in range(8):
        view = table.deal()
        ahead = copy.copy(table)
        while view.actions:
            view = table.act(view.actions[1])
        cards = [card.value for card in view.hand]
        shoe = [view.shoe.shuffle_due, view.shoe_to_count.true_count]
        seen.append([len(view.hand), cards, shoe, ahead.view.hand.total])
    return [seen, [getattr(view.rules, name) for name in NEW_RULES]]


LIBRARY = {
    "chart": lambda: [charted(Classic(seed=1)), charted(Blackjack(preset="double-deck", seed=1))],
    "grade": lambda: [graded(Classic(), None), graded(Blackjack(seed=1), 300)],
    "counting": counted,
    "new rules": lambda: program.advised_rounds(Blackjack(**NEW_RULES, seed=6), 3),
}


def lay_out(folder, home):
    """The files that the commands name, and the home that they read."""
    program.lay_out(folder)
    (folder / "empty").mkdir()
    for name, source in PUPILS.items():
        (folder / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "class" / name).write_text(source)
    shutil.copytree(STORED_HOME, home, dirs_exist_ok=True)


def answer(run, command, typed=""):
    """What a script could rely on: never the words or the figures of a report for people."""
    if re.search("--json|--csv", command):
        found = program.answer(run, command)
        if command.startswith("grade") and "csv" in found:  # by name, and without the sentences
            header, *rows = found["csv"]
            found["csv"] = [dict(zip(header, row, strict=True)) for row in rows]
            for row in found["csv"]:
                del row["mistakes"]
        return found
    code, printed = run(shlex.split(command), typed)
    found = {"exit": code}
    if "--help" in command:
        found["flags"] = dict.fromkeys(re.findall(r"(?m)(?:^  |/ )(--[a-z\d-]+)", printed), True)
    if typed or command == "history":
        lines = re.findall(r"(?m)^(?:Your|Dealer's|Computer's) hand: .*", printed)
        found["says"] = dict.fromkeys(lines + re.findall(r"Best moves: \d+ of \d+", printed), True)
    if written := re.search(r"--(?:html|export) (\S+)", command):
        found["written"] = Path(written[1]).exists()
    return found


if __name__ == "__main__":
    results = {name: use() for name, use in LIBRARY.items()}
    for command in [*COMMANDS, *GAMES]:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["TWENTYONE_HOME"] = str(Path(scratch, "home"))
            os.chdir(scratch)
            lay_out(Path(scratch), Path(scratch, "home"))
            results[command] = answer(program.run_as_a_process, command, GAMES.get(command, ""))
    lines = [f"{json.dumps(name)}: {json.dumps(result)}" for name, result in results.items()]
    print("{\n" + ",\n".join(lines) + "\n}")
