"""What the benchmarks share: holding a figure to its target, and finding a peer."""

import os
import shutil
import sys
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
