"""The game's flags."""

from typing import Any

import click

from twentyone.app.match import TARGETS
from twentyone.app.preferences import Preferences
from twentyone.app.settings import Settings
from twentyone.app.tables import FIRST_TABLE
from twentyone.cli.options import read_cards, table_options
from twentyone.terminal import open_screen


@click.command()
@click.option("--terminal", is_flag=True, help="Play in the terminal, not in a window.")
@click.option("--plain", is_flag=True, help="Play in the terminal, in plain sentences.")
@click.option("--coach", is_flag=True, help="Show the odds before every move.")
@click.option("--feedback/--no-feedback", default=None, help="Say after a move if it was right.")
@click.option("--sound/--no-sound", default=None, help="Play sounds in the window.")
@click.option("--count/--no-count", default=None, help="Show the Hi-Lo count of a shoe.")
@click.option("--animation/--no-animation", default=None, help="Slide and flip the cards.")
@click.option(
    "--match",
    type=click.IntRange(TARGETS[0], TARGETS[-1]),
    metavar="N",
    help="Play a match at the Classic table, to N wins.",
)
@click.option("--seed", type=int, help="Repeat a run: the same number deals the same cards.")
@click.option("--cards", metavar="CARDS", help='Stack the deck, as in "10 9 6 7 K".')
@table_options
def play(
    terminal: bool,
    plain: bool,
    coach: bool,
    feedback: bool | None,
    sound: bool | None,
    count: bool | None,
    animation: bool | None,
    match: int | None,
    seed: int | None,
    cards: str | None,
    table: str | None,
    **rule_flags: Any,
) -> None:
    from twentyone.cli.starting import open_session, run_game  # a seam: no other command needs it

    read_cards(cards or "", "--cards")
    if match and table not in (None, FIRST_TABLE.name):
        raise click.UsageError("A match is played at the Classic table. Leave out --table.")
    table = FIRST_TABLE.name if match else table
    settings, panels = Settings(), ["coach"] if coach else None
    preferences = Preferences.read(
        settings, feedback=feedback, sound=sound, count=count, animation=animation, panels=panels
    )
    session = open_session(preferences, table, rule_flags, seed=seed, cards=cards)
    run_game(session, match, open_screen(plain) if terminal or plain else None, coach)
