"""How long Blackjack's odds take: a decision, the chart beside the first release's, and indices.

Run: .venv/bin/python benchmarks/odds.py
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from reporting import check, exit_code, run

from twentyone import Action, Blackjack
from twentyone.app.coach.marks import is_mistake
from twentyone.odds import advise, chart_move
from twentyone.odds.indices import index_move

ROUNDS = 2000
COUNTED_HANDS = 20_000
RUNS = 15
RELEASE = "060a036"
ROOT = Path(__file__).parents[1]
HARDEST = "2 2 2"
"""Twos against a two: the most hands to value, and the most ways for the dealer to play."""
LIBERAL = {"soft17": "hit", "resplit_aces": True, "hit_split_aces": True}
TABLES = {
    "standard": {},
    "european": {"preset": "european"},
    "eight liberal decks": {"decks": 8, **LIBERAL},
    "one deck to 90%": {"decks": 1, "penetration": 90, **LIBERAL},
    "one deck to 90%, no hole card": {"decks": 1, "penetration": 90, "hole_card": False, **LIBERAL},
}


def decisions(rules):
    """The milliseconds of each playing decision in a seeded run, at every depth of the shoe."""
    table = Blackjack(**rules, seed=21, chips=1_000_000, cards=HARDEST)
    for _ in range(ROUNDS):
        view = table.deal()
        while view.actions:
            start = time.process_time()
            best = advise(view).best
            if Action.INSURE not in view.actions:
                yield 1000 * (time.process_time() - start)
            view = table.act(best)


def coach():
    advise(Blackjack(cards="10 10 9 9").deal())  # imports NumPy
    for name, rules in TABLES.items():
        times = list(decisions(rules))
        check(f"{name}: median of {len(times):,} decisions, ms", statistics.median(times), 2)
        check(f"{name}: worst decision, ms", max(times), 100)


def chart_command():
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.tar")
        export = ["git", "archive", "--output", str(archive), RELEASE, "src"]
        if not shutil.which("git") or subprocess.run(export, cwd=ROOT).returncode:
            print(f"commit {RELEASE}: not found")
            return
        shutil.unpack_archive(archive, folder)
        command = [sys.executable, "-m", "twentyone", "chart", "--table", "blackjack"]
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        sides = [os.environ | {"PYTHONPATH": str(Path(root, "src"))} for root in (folder, ROOT)]
        # The first turn compiles the source, and is left out.
        _, *turns = [[run(command, env=side)[0] for side in sides] for _ in range(RUNS + 1)]
    then, now = (statistics.median(seconds) for seconds in zip(*turns, strict=True))
    print(f"chart --table blackjack: {now:.2f} s, and {then:.2f} s at commit {RELEASE}")
    check("chart, times as fast", then / now, 2.5, at_least=True)


def indices():
    command = [sys.executable, "-m", "twentyone", "chart", "--table", "blackjack", "--indices"]
    check("chart --indices, seconds", statistics.median(run(command)[0] for _ in range(5)), 5)
    table, departures = Blackjack(seed=21, chips=1_000_000), []
    for _ in range(COUNTED_HANDS):
        view = table.deal()
        while view.actions:
            move = index_move(view)
            if move != chart_move(view):
                departures.append(is_mistake(view, move))
            view = table.act(move)
    check(f"mistakes among {len(departures):,} flawless index plays", sum(departures), 0)


if __name__ == "__main__":
    chart_command()
    coach()
    indices()
    sys.exit(exit_code())
