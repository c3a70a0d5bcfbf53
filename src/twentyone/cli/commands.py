"""The game's flags, and the list of the other commands."""

import io
import os
import sys
from importlib import import_module
from typing import Any

import click
from click.core import ParameterSource

from twentyone.app.session import Session
from twentyone.app.settings import Settings
from twentyone.app.tables import TABLES
from twentyone.cli import play
from twentyone.cli.options import chosen_rules, read_cards, table_options

COMMAND_MODULES = {"chart": "odds", "odds": "odds", "pictures": "pictures", "simulate": "simulate"}


class Commands(click.Group):
    """Imports a command only when it is asked for, so that the game doesn't wait for them."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMAND_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMAND_MODULES:
            return None
        module = import_module(f"twentyone.cli.{COMMAND_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> None:
        # Odd bytes on a stream, or a reader that has left, are no reason for a traceback.
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        if sys.stdout is None:
            sys.stdout = io.StringIO()
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            # Python flushes once more on its way out, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(
    cls=Commands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--terminal", is_flag=True, help="Play in the terminal, not in a window.")
@click.option("--plain", is_flag=True, help="Play in the terminal, in plain sentences.")
@click.option("--coach", is_flag=True, help="Show the odds before every move.")
@click.option("--count/--no-count", default=None, help="Show the Hi-Lo count of a shoe.")
@click.option("--animation/--no-animation", default=None, help="Slide and flip the cards.")
@click.option("--seed", type=int, help="Repeat a run: the same number deals the same cards.")
@click.option("--cards", metavar="CARDS", help='Stack the deck, as in "10 9 6 7 K".')
@table_options
@click.version_option(package_name="game-of-21", message="Game of 21 %(version)s")
@click.pass_context
def twentyone(
    context: click.Context,
    /,
    terminal: bool,
    plain: bool,
    coach: bool,
    count: bool | None,
    animation: bool | None,
    seed: int | None,
    cards: str | None,
    table: str | None,
    **rule_flags: Any,
) -> None:
    """Play the Game of 21, or casino Blackjack. Flags hold for one run and are not saved."""
    if context.invoked_subcommand:
        _refuse_game_flags(context)
        return
    read_cards(cards or "", "--cards")
    settings = Settings()
    try:
        kind = TABLES[table or settings["table"]]
        session = Session(settings, kind.name, chosen_rules(kind, rule_flags), seed, cards)
    except (ValueError, click.UsageError) as error:
        settings.print_notices()
        raise click.UsageError(str(error)) from error
    if terminal or plain:
        play.in_terminal(session, plain, coach, count)
    else:
        play.in_window(
            session, count=count, animation=animation, panels=["coach"] if coach else None
        )


def _refuse_game_flags(context: click.Context) -> None:
    """A flag in front of a command would be ignored, and the answer would be for other rules."""
    for name in context.params:
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            command = context.invoked_subcommand
            raise click.UsageError(
                f"Write a command's flags after its name: {command} --{name} ..."
            )
