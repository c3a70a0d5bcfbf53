#!/usr/bin/env python3
"""Plays the game (python3 run.py [flags]) or tests it (python3 run.py test).

The first run sets up .venv beside this file. Later runs need no network.
"""

import hashlib
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "made-for.txt"  # written last, so a half-made .venv has none
LOCK = ROOT / ".venv.lock"


def fingerprint() -> str:
    """Changes when the dependencies do, or when the folder moves."""
    return hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def is_set_up() -> bool:
    return PYTHON.exists() and STAMP.exists() and STAMP.read_text() == fingerprint()


def check_python() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may run this script)
        sys.exit("Game of 21 needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")
    if sys.maxsize < 2**32:
        sys.exit("This Python is a 32-bit one, and Qt needs 64 bits. Install a 64-bit Python.")


def try_to_lock(descriptor: int) -> bool:
    """The system lets go of the lock however the process ends."""
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def set_up_in_turn() -> None:
    with LOCK.open("a") as lock:
        if not try_to_lock(lock.fileno()):
            print("Waiting for another run to set up .venv ...", file=sys.stderr, flush=True)
            while not try_to_lock(lock.fileno()):
                time.sleep(0.2)
        if not is_set_up():
            set_up()


def step(doing: str, command: "list[str]", cure: str) -> None:
    print(doing, file=sys.stderr, flush=True)
    # Shown only on failure, since venv and pip answer Ctrl+C with a traceback.
    with tempfile.TemporaryFile("w+", errors="replace") as said:
        if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=said, stderr=said, cwd=ROOT):
            said.seek(0)
            sys.exit(said.read() + "That failed. " + cure)


def set_up() -> None:
    STAMP.unlink(missing_ok=True)
    step(
        "Making .venv ...",
        [sys.executable, "-m", "venv", "--clear", str(VENV)],
        "Check that this folder is writable. On Debian or Ubuntu: sudo apt install python3-venv",
    )
    step(
        "Installing the game and what it needs (a download of about 100 MB, once) ...",
        [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "install", "-qe", ".[test]"],
        "Check the network and the free disk space, then run this again.",
    )
    STAMP.write_text(fingerprint())


def main(arguments: "list[str]") -> int:
    if not is_set_up():
        check_python()
        set_up_in_turn()
    module = ["twentyone_start", *arguments]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        module = ["pytest", *arguments[1:]]
    # -P, or a student's own random.py in the current folder would stand in for Python's.
    command = [str(PYTHON), "-P", "-m", *module]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is the game's to handle
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. The next run starts the set-up again.")
    except OSError as error:
        sys.exit("Can't start the game: " + str(error))
