#!/usr/bin/env python3
"""Builds the game for browsers, into dist/web. With --serve, also opens it on this computer.

It needs Node.js and npm. The rest comes from the .venv that run.py sets up.
"""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def python_with_the_game() -> str:
    if find_spec("twentyone"):
        return sys.executable
    set_up = [sys.executable, str(ROOT / "run.py"), "--version"]
    if subprocess.call(set_up, stdout=subprocess.DEVNULL):
        sys.exit(1)
    return str(ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


if __name__ == "__main__":
    command = [python_with_the_game(), "-P", "-m", "web.building", *sys.argv[1:]]
    try:
        sys.exit(subprocess.call(command, env=os.environ | {"PYTHONPATH": str(ROOT)}))
    except KeyboardInterrupt:
        sys.exit(0)
