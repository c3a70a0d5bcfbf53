"""Rounds a second beside PyPI's blackjack-gui, memory, and a million rounds on one deck.

Run: .venv/bin/python benchmarks/simulation.py
"""

import statistics
import sys
from decimal import Decimal
from random import Random

from reporting import check, exit_code, peer_simulation, run, use_one_core

from twentyone import Blackjack

ROUNDS = 300_000
RUNS = 5
OURS = [sys.executable, "-m", "twentyone", "simulate", "--table", "blackjack", "--rounds"]


def race():
    commands = {"Game of 21": [*OURS, str(ROUNDS)]}
    if peer := peer_simulation(ROUNDS):
        commands["blackjack-gui"] = peer
    turns = [[run(command)[0] for command in commands.values()] for _ in range(RUNS)]
    speeds = [ROUNDS / statistics.median(seconds) for seconds in zip(*turns, strict=True)]
    for name, speed in zip(commands, speeds, strict=True):
        print(f"{name}: {speed:,.0f} rounds a second")
    if peer:
        check("speed, times the peer's", speeds[0] / speeds[1], 1, at_least=True)


def memory():
    few, many = (run([*OURS, str(rounds)])[1] for rounds in (10_000, 1_000_000))
    check("peak memory of a million rounds, times that of ten thousand", many / few, 1.05)


def soak():
    """Random legal moves, splitting whenever possible so that the shoe runs dry now and then."""
    table, choose = Blackjack(decks=1, chips=10**9, seed=1), Random(1).choice
    balance, dry, faults = Decimal(10**9), 0, 0
    for _ in range(1_000_000):
        view = table.deal(7)
        shuffles = view.shoe.shuffles
        while view.actions:
            view = table.act("split" if "split" in view.actions else choose(view.actions))
        cards = [card for hand in (*view.hands, view.dealer) for card in hand.cards]
        balance += view.net
        dry += view.shoe.shuffles > shuffles
        faults += (
            len(set(cards)) != len(cards) or view.chips != balance or min(view.shoe.unseen) < 0
        )
    print(f"A million rounds on one deck; the shoe ran dry in {dry:,} of them")
    check("faults", faults, 0)


if __name__ == "__main__":
    use_one_core()
    race()
    memory()
    soak()
    sys.exit(exit_code())
