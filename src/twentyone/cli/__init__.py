"""The `twentyone` command."""

from twentyone.cli.commands import twentyone


def main() -> None:
    twentyone(prog_name="twentyone")
