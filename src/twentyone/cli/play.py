"""Starts the game, in a window if one can open and in the terminal if not."""

import os
import sys
from typing import NoReturn

from twentyone.app.session import Session


def in_terminal(session: Session, plain: bool, coach: bool, count: bool | None) -> None:
    from twentyone.terminal import open_screen
    from twentyone.terminal.game import TerminalGame

    count = session.settings["count"] if count is None else count
    TerminalGame(session, open_screen(plain), coach, count).run()


def in_window(session: Session, **flags: object) -> None:
    """A flag that isn't None stands in for the setting of the same name."""
    from twentyone.window.launch import launch

    def fall_back(cause: str) -> NoReturn:
        print(f"No window: {cause}\nPlaying in the terminal instead.", file=sys.stderr)
        session.settings.print_notices()
        _restart_in_terminal()

    launch(session, {key: value for key, value in flags.items() if value is not None}, fall_back)


def _restart_in_terminal() -> NoReturn:
    # Qt is about to abort the process, so the only way on is to become a new one.
    sys.stderr.flush()
    command = [sys.executable, *sys.orig_argv[1:], "--terminal"]
    if os.name == "nt":  # exec there hands the console back to the shell
        import subprocess

        os._exit(subprocess.call(command))
    os.execv(sys.executable, command)
