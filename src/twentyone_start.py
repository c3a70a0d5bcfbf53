"""Where the program starts. It stands outside the package so as to run before any of it loads."""

import signal


def main() -> None:
    # While Python is still importing, Ctrl+C would print a traceback from the middle of that.
    # The system ends the process quietly instead, until a command is ready to hear it.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from twentyone import cli

    cli.main()


if __name__ == "__main__":
    main()
