"""What the benchmarks share: holding a figure to its target, finding a peer, timing a command."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

_misses = []


def check(name, figure, limit, at_least=False):
    met = figure >= limit if at_least else figure <= limit
    target = f"{'at least' if at_least else 'at most'} {limit:g}"
    print(f"{name}: {figure:.3g} ({target}){'' if met else '  MISSED'}")
    if not met:
        _misses.append(name)


def exit_code():
    return 1 if _misses else 0


def find_peer(command):
    folders = [str(Path(sys.executable).parent), os.environ.get("PATH", ""), "/usr/games"]
    return shutil.which(command, path=os.pathsep.join(folders))


def run(command, **options):
    """A whole command, start-up included: its seconds and its peak memory in kilobytes."""
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    _, status, usage = os.wait4(subprocess.Popen(command, **quiet | options).pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    return time.perf_counter() - start, usage.ru_maxrss


def peer_simulation(rounds):
    """blackjack-gui's command for so many rounds of its basic strategy, if it is installed."""
    if peer := find_peer("blackjack"):
        return [peer, "--cli", "--ai", "--loglevel", "INFO", "--n-games", str(rounds)]
    print("blackjack-gui: not installed")
    return None


def use_one_core():
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
