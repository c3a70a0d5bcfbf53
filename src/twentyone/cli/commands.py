"""The `twentyone` command: it finds the other commands, and ends cleanly if output fails."""

import logging
import signal
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

import click
from click.core import ParameterSource

from twentyone.cli import console
from twentyone.cli.play import play


class CommandList(click.Group):
    """Finds the commands: the command NAME is the function NAME in cli/NAME.py.

    Each is imported only when it is asked for, so that the game doesn't wait for them all.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in _modules() if self.get_command(ctx, name)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _modules():
            return None
        command = getattr(import_module(f"twentyone.cli.{cmd_name}"), cmd_name, None)
        return command if isinstance(command, click.Command) and command is not play else None

    def main(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().main(*args, **kwargs)
        except OSError as error:  # such as a full disk under the output
            console.drop_output()
            if console.reader_has_left(error):  # in the middle of a refusal, or of the help
                sys.exit(1)
            logging.getLogger(__name__).exception("A command failed")
            sys.exit(f"Error: {error}")

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except OSError as error:
            if not console.reader_has_left(error):  # which Click would call a failure
                raise
            console.drop_output()


def _modules() -> list[str]:
    return [module.name for module in iter_modules([str(Path(__file__).parent)])]


@click.group(
    cls=CommandList,
    params=list(play.params),
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="game-of-21", message="Game of 21 %(version)s")
@click.pass_context
def twentyone(context: click.Context, /, **flags: Any) -> None:
    """Play the Game of 21, or casino Blackjack. Flags hold for one run and are not saved."""
    in_terminal = flags["terminal"] or flags["plain"]
    if context.invoked_subcommand or in_terminal:
        _hear_ctrl_c()
    if context.invoked_subcommand:
        _refuse_game_flags(context)
    elif in_terminal and not console.has_console():
        raise click.ClickException("There is no terminal to play in. Open one, and run twentyone.")
    else:
        context.invoke(play, **flags)


def _hear_ctrl_c() -> None:
    """Makes Ctrl+C raise KeyboardInterrupt. Until now it ended us: see twentyone_start.py."""
    if signal.getsignal(signal.SIGINT) == signal.SIG_DFL:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _refuse_game_flags(context: click.Context) -> None:
    """Refuses a flag in front of a command's name, where it would be ignored."""
    for name, value in context.params.items():
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            flag = ("--no-" if value is False else "--") + name.replace("_", "-")
            raise click.UsageError(
                f"Write a command's flags after its name: {context.invoked_subcommand} {flag} ..."
            )
