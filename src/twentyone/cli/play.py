"""The game's flags."""

from typing import Any

import click

from twentyone.app.match import TARGETS
from twentyone.app.settings.schema import SPEEDS
from twentyone.cli.options import table_options


@click.command()
@click.option("--terminal", is_flag=True, help="Play in the terminal, not in a window.")
@click.option("--plain", is_flag=True, help="Play in the terminal, in plain sentences.")
@click.option("--coach", is_flag=True, help="Show the odds before every move.")
@click.option("--feedback/--no-feedback", default=None, help="Say after a move if it was right.")
@click.option("--sound/--no-sound", default=None, help="Play sounds in the window.")
@click.option("--count/--no-count", default=None, help="Show the Hi-Lo count of a shoe.")
@click.option("--animation/--no-animation", default=None, help="Slide and flip the cards.")
@click.option(
    "--speed", type=click.Choice(SPEEDS, case_sensitive=False), help="How fast the cards move."
)
@click.option(
    "--match",
    type=click.IntRange(TARGETS[0], TARGETS[-1]),
    metavar="N",
    help="Play a match at the Classic table, to N wins.",
)
@click.option(
    "--challenge",
    is_flag=False,
    flag_value="",
    metavar="[CODE]",
    help="Play the 20 hands of Classic that everyone with this code gets.  [default: today's]",
)
@click.option("--seed", type=int, help="Repeat a run: the same number deals the same cards.")
@click.option("--cards", metavar="CARDS", help='Stack the deck, as in "10 9 6 7 K".')
@table_options
def play(**flags: Any) -> None:
    from twentyone.cli.starting import start_game  # a seam: the other commands need only the flags

    start_game(**flags)
