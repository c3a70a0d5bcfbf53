"""`twentyone history`: what has been played, to read or to export."""

import sys
from itertools import chain

import click

from twentyone.app.coach.report import RECENT
from twentyone.app.coach.tally import RECENT_ROUNDS
from twentyone.app.history import export, reading
from twentyone.app.history.entries import Unavailable
from twentyone.app.history.keeper import CANT_READ, history_path
from twentyone.app.history.store import Store
from twentyone.app.reports.spreadsheet import write_csv
from twentyone.app.tables import TABLES
from twentyone.cli.options import check_one_format, format_options
from twentyone.terminal import open_screen
from twentyone.terminal.history import show_progress, show_round

MARKING_SECONDS = 5
MOST_ROUNDS = 10**12
NOTHING_STORED = "No hands are stored yet."
UNKNOWN_ROUND = "A round that this version of the game can't show."
CANT_CLEAR = "Can't clear your history in {path}: {cause}."
CLEAR_ALL = "Delete every stored round and practice answer, for good?"
CLEAR_ONE = "Delete every stored round and practice answer of the {table} table, for good?"


@click.command()
@click.option(
    "--table", type=click.Choice(list(TABLES), case_sensitive=False), help="Only this table."
)
@click.option(
    "--last",
    type=click.IntRange(0, MOST_ROUNDS),
    metavar="N",
    help=f"Only the last N rounds.  [default: {RECENT_ROUNDS}, or all for JSON and CSV]",
)
@format_options
@click.option("--clear", is_flag=True, help="Delete the history, after asking.")
@click.option("--yes", is_flag=True, help="With --clear: don't ask.")
def history(
    table: str | None, last: int | None, as_json: bool, as_csv: bool, clear: bool, yes: bool
) -> None:
    """Show your progress and your past hands."""
    check_one_format(as_json, as_csv)
    if clear and (as_json or as_csv or last is not None):
        raise click.UsageError("--clear goes only with --table and --yes.")
    if yes and not clear:
        raise click.UsageError("--yes goes only with --clear.")
    store = Store(history_path(), tell=lambda notice: click.echo(notice, err=True))
    try:
        if clear:
            _clear(store, table, yes)
        elif as_json:
            sys.stdout.writelines(export.json_pieces(store.rows(table, last)))
        elif as_csv:
            cells = map(export.csv_cells, store.rows(table, last))
            write_csv(sys.stdout, chain([export.COLUMNS], cells))
        else:
            _show(store, table, RECENT_ROUNDS if last is None else last)
    except Unavailable as cause:
        sentence = CANT_CLEAR if clear else CANT_READ
        raise click.ClickException(sentence.format(path=history_path(), cause=cause)) from cause


def _clear(store: Store, table: str | None, yes: bool) -> None:
    if not yes:
        click.confirm(
            CLEAR_ONE.format(table=TABLES[table].title) if table else CLEAR_ALL, abort=True
        )
    store.database.clear(table)
    click.echo("The history is cleared.")


def _show(store: Store, table: str | None, last: int) -> None:
    screen = open_screen()
    played_at = [name for name in TABLES if table in (name, None) and any(store.rows(name, 1))]
    if not played_at:
        screen.say(NOTHING_STORED)
        return
    for name in played_at:
        store.catch_up(name, MARKING_SECONDS)
        screen.say(f"{TABLES[name].title}, all time", "bold yellow")
        show_progress(screen, store.lifetime(name))
        screen.say()
    if last:
        screen.say(RECENT, "bold yellow")
    for row in store.rows(table, last):
        if played := reading.played(row):
            show_round(screen, played, bool(row["cards_known"]))
        else:
            screen.say(UNKNOWN_ROUND)
