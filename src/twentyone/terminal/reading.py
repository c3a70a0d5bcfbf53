"""Reads what the player types."""

import sys
from contextlib import suppress
from importlib import import_module

from twentyone.app.session import Session
from twentyone.app.words.moves import MOVES
from twentyone.rules.view import Action
from twentyone.terminal.plain import PlainScreen, print_notices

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


def ask(session: Session, screen: PlainScreen, prompt: str) -> str:
    """The player's next line, in lower case with single spaces. Raises EOFError if they quit."""
    session.wait_until_stored()  # so that a kill loses nothing that has been shown
    print_notices(session.take_notices())
    screen.say(prompt, "cyan")
    sys.stdout.flush()
    if sys.stdin is None:
        raise EOFError
    # Piped answers aren't echoed, so a prompt would end up in front of the next line.
    line = input("> " if is_interactive() else "")
    line = " ".join(line.lstrip("\ufeff").lower().split())
    if line in QUIT_WORDS:
        raise EOFError
    return line
