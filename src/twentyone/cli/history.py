"""`twentyone history`: what has been played, to read or to export."""

import sys
import time
from contextlib import suppress
from datetime import date

import click

from twentyone.app.history import export, reading
from twentyone.app.history.encoding import UNREADABLE
from twentyone.app.history.entries import DRILL_TABLE, Unavailable
from twentyone.app.history.keeper import CANT_CLEAR, CANT_READ, SWITCHED_OFF, history_path
from twentyone.app.history.store import Store
from twentyone.app.progress.page import RECENT
from twentyone.app.progress.report import share
from twentyone.app.progress.tally import RECENT_ROUNDS
from twentyone.app.settings import Settings
from twentyone.app.settings.preferences import Preferences
from twentyone.app.system.spreadsheet import write_csv
from twentyone.app.tables import FIRST_TABLE, TABLES
from twentyone.cli.options import check_one_format, format_options
from twentyone.terminal import open_screen
from twentyone.terminal.history import show_progress, show_round
from twentyone.terminal.plain import PlainScreen

MARKING_SECONDS = 5
MOST_ROUNDS = 10**12
NOTHING_STORED = "No hands are stored yet."
PRACTICE = "Right answers in practice: {share}."
DRILLS = "Right answers in the counting drills: {share}."
UNKNOWN_ROUND = "A round that this version of the game can't show."
CLEAR_ALL = "Delete all your past hands, matches, challenges and practice, for good?"
CLEAR_ONE = "Delete all your history at the {table} table, for good?"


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
    check_one_format(json=as_json, csv=as_csv)
    if clear and (as_json or as_csv or last is not None):
        raise click.UsageError("--clear goes only with --table and --yes.")
    if yes and not clear:
        raise click.UsageError("--yes goes only with --clear.")
    settings = Settings()
    if not clear and not settings["history"]:
        _tell(SWITCHED_OFF)
    store = Store(history_path(), _tell)
    try:
        if clear:
            _clear(store, table, yes)
        elif as_json or as_csv:
            rounds = export.facts_of(store.rows(table, last), _tell)
            if as_json:
                sys.stdout.writelines(export.json_pieces(rounds))
            else:
                write_csv(sys.stdout, export.csv_rows(rounds))
        else:
            if not Preferences.read(settings).casino:
                table = table or FIRST_TABLE.name
            _show(store, table, RECENT_ROUNDS if last is None else last)
    except Unavailable as cause:
        sentence = CANT_CLEAR if clear else CANT_READ
        raise click.ClickException(sentence.format(path=history_path(), cause=cause)) from cause


def _tell(notice: str) -> None:
    click.echo(notice, err=True)


def _clear(store: Store, table: str | None, yes: bool) -> None:
    if not yes:
        click.confirm(
            CLEAR_ONE.format(table=TABLES[table].title) if table else CLEAR_ALL, abort=True
        )
    store.clear(table)
    click.echo("The history is cleared.")


def _show(store: Store, table: str | None, last: int) -> None:
    screen = open_screen()
    tables = [name for name in TABLES if table in (name, None)]
    played_at = [name for name in tables if any(store.rows(name, 1))]
    used = [name for name in tables if name in played_at or store.practice(name).moves]
    if not table and (lines := store.overview().lines(date.today())):
        for line in (*lines, ""):
            screen.say(line)
    for name in used:
        _show_table(screen, store, name, name in played_at)
    if not table and (drills := store.practice(DRILL_TABLE)).moves:
        screen.say(DRILLS.format(share=share(drills)))
        screen.say()
    if not played_at:
        screen.say(NOTHING_STORED)
    elif last:
        screen.say(RECENT, "bold yellow")
    for row in store.rows(table, last):
        try:
            show_round(
                screen, reading.record_in(row), reading.time_in(row), bool(row["cards_known"])
            )
        except UNREADABLE:
            screen.say(UNKNOWN_ROUND)


def _show_table(screen: PlainScreen, store: Store, table: str, has_rounds: bool) -> None:
    deadline = time.monotonic() + MARKING_SECONDS
    with suppress(Unavailable):  # a file that can't be written may still be read
        store.mark(table, should_stop=lambda: time.monotonic() > deadline)
    report, practice = store.lifetime(table), store.practice(table)
    screen.say(f"{TABLES[table].title}, all time", "bold yellow")
    if has_rounds:
        show_progress(screen, report)
    if practice.moves:
        screen.say(PRACTICE.format(share=share(practice)))
    screen.say()
