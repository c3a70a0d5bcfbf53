"""The `twentyone` command."""

import gc
import sys

from twentyone.app.coach import worker


def main() -> None:
    try:
        if sys.argv[1:]:
            from twentyone.cli.commands import twentyone

            twentyone(prog_name="twentyone")
        else:  # the usual start has nothing to parse, and needn't wait for Click
            gc.disable()  # as the window does while it starts
            from twentyone.app.session import Session
            from twentyone.app.settings import Settings
            from twentyone.cli import play

            play.in_window(Session(Settings()))
    except KeyboardInterrupt:  # before the game or Click was there to catch it
        sys.exit(130)
    finally:
        worker.drop_waiting_jobs()
