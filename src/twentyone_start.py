"""Where the program starts. It stands outside the package so as to run before any of it loads."""

import gc
import os
import signal


def main() -> None:
    # While Python is still importing, Ctrl+C would print a traceback from the middle of that.
    # The system ends the process quietly instead, until a command is ready to hear it.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # NumPy would start a thread for each core, to spin while waiting for work that never comes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Modules last for the whole run, so there is no use in searching them for garbage.
    gc.disable()
    from twentyone import cli

    gc.freeze()
    gc.enable()
    cli.main()


if __name__ == "__main__":
    main()
