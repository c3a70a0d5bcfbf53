"""The whole `bankroll` command beside PyPI's blackjack-gui: on all cores, on one, and its memory.

Run: .venv/bin/python benchmarks/bankroll.py
"""

import statistics
import subprocess
import sys
import time
from contextlib import suppress

import psutil
from reporting import check, exit_code, peer_simulation, run, use_one_core

from twentyone.simulation.bankroll.run import MOST_PROCESSES
from twentyone.simulation.children import cores

ROUNDS, PEER_ROUNDS = 30_000_000, 300_000
RUNS = 3
TIMES_THE_PEER = 70
OURS = [sys.executable, "-m", "twentyone", "bankroll", "--bets", "1 2:2 3:4 4:8", "--seed", "1"]


def ours(rounds):
    return [*OURS, "--json", "--rounds", str(rounds)]


def rounds_a_second(name, command, rounds):
    speed = rounds / statistics.median(run(command)[0] for _ in range(RUNS))
    print(f"{name}: {speed:,.0f} rounds a second")
    return speed


def watch(rounds):
    """What the command prints, and the peak in MB of all its processes' resident memory."""
    process, peak = psutil.Popen(ours(rounds), stdout=subprocess.PIPE), 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.02)
    return process.stdout.read(), peak / 1e6


def main():
    used = min(cores(), MOST_PROCESSES)
    on_all = rounds_a_second(f"Game of 21 on {used} cores", ours(ROUNDS), ROUNDS)
    (figures, memory), (_, longer) = watch(ROUNDS), watch(4 * ROUNDS)
    check("peak memory of all processes, MB", max(memory, longer), 300)
    check("peak memory of four times the rounds, times that", longer / memory, 1.1)

    use_one_core()
    on_one = rounds_a_second("Game of 21 on one core", ours(ROUNDS), ROUNDS)
    check("runs whose figures differ on one core", int(watch(ROUNDS)[0] != figures), 0)
    print(f"{used} cores are {on_all / on_one:.2f} times as fast as one")
    if command := peer_simulation(PEER_ROUNDS):
        peer = rounds_a_second("blackjack-gui", command, PEER_ROUNDS)
        check("one core, times the peer", on_one / peer, TIMES_THE_PEER, at_least=True)
        check("all cores, times the peer", on_all / peer, TIMES_THE_PEER * used, at_least=True)


if __name__ == "__main__":
    main()
    sys.exit(exit_code())
