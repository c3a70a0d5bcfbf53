"""The `chart` command."""

import json
import sys
from pathlib import Path
from typing import Any

import click

from twentyone import odds
from twentyone.app.coach import index_words
from twentyone.app.system.spreadsheet import write_csv
from twentyone.cli.options import format_options, rules_from_flags, rules_in_words, table_options
from twentyone.cli.output import check_output, html_option, print_table, write_page
from twentyone.odds.indices import IndexPlay, index_plays
from twentyone.pages.chart import chart_page
from twentyone.rules.view import Rules
from twentyone.terminal import open_screen

INDEX_FIELDS = ("hand", "up", "move", "instead_of", "index")


@click.command()
@click.option(
    "--indices", is_flag=True, help="Blackjack: Add the plays that change with the count."
)
@format_options
@html_option
@table_options
def chart(
    indices: bool,
    as_json: bool,
    as_csv: bool,
    html: Path | None,
    table: str | None,
    **rule_flags: Any,
) -> None:
    """Show the best move for every hand."""
    check_output(html, json=as_json, csv=as_csv)
    rules = rules_from_flags(table, rule_flags)
    plays = index_plays(rules) if indices else []
    if indices and not plays:
        raise click.UsageError("--indices needs a shoe to count. Add --table blackjack.")
    found = odds.chart(rules)
    records = [{field: getattr(play, field) for field in INDEX_FIELDS} for play in plays]
    if as_json:
        rows = {name: dict(row) for name, row in found.rows.items()}
        extra = {"indices": records} if indices else {}
        click.echo(json.dumps({"value": found.value, "rows": rows, **extra}))
    elif as_csv and indices:  # a CSV file holds one table
        write_csv(sys.stdout, [INDEX_FIELDS, *(record.values() for record in records)])
    elif as_csv:
        lines = ([name, *row.values()] for name, row in found.rows.items())
        write_csv(sys.stdout, [["hand", *found.columns], *lines])
    elif html:
        write_page(html, chart_page(rules, plays))
    else:
        _print_chart(rules, found, plays)


def _print_chart(rules: Rules, found: odds.Chart, plays: list[IndexPlay]) -> None:
    screen = open_screen()
    screen.show_chart(rules, found)
    if plays:
        screen.say()
        screen.say(index_words.HEADING, "bold")
        screen.say(index_words.how_to_read(plays))
        print_table(
            [list(row) for row in (index_words.HEADINGS, *map(index_words.table_row, plays))]
        )
        screen.say()
    for line in rules_in_words(rules):
        screen.say(line)
