"""The `twentyone` command."""

from twentyone.app.system.log import watch_for_errors
from twentyone.cli import arguments, console
from twentyone.cli.commands import twentyone


def main() -> None:
    watch_for_errors(console.tell)
    with console.safe_streams():
        # On Windows Click would take the brackets in "C:\Cards [1]" for a pattern.
        twentyone.main(arguments.as_typed(), prog_name="twentyone", windows_expand_args=False)
