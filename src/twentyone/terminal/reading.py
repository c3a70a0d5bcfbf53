"""Reads what the player types."""

import sys
from contextlib import suppress
from importlib import import_module

from twentyone.app.words.moves import MOVES
from twentyone.rules.view import Action

MOVE_WORDS = {
    word: action for action, move in MOVES.items() for word in (action, move.key.lower())
} | {
    "stand": Action.STAY,
    "yes": Action.INSURE,
    "insurance": Action.INSURE,
    "no": Action.DECLINE,
    "no insurance": Action.DECLINE,
}
QUIT_WORDS = ("q", "quit", "exit")


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def allow_editing() -> None:
    if is_interactive():
        with suppress(ImportError):  # Windows consoles edit lines by themselves
            import_module("readline")  # gives input() arrow keys and a history


def read_line() -> str:
    """The next line, in lower case with single spaces. Raises EOFError when there is no more."""
    sys.stdout.flush()
    if sys.stdin is None:
        raise EOFError
    # Piped answers aren't echoed, so a prompt would end up in front of the next line.
    line = input("> " if is_interactive() else "")
    return " ".join(line.lstrip("\ufeff").lower().split())
