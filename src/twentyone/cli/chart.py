"""The `chart` command."""

import json
import sys
from pathlib import Path
from typing import Any

import click

from twentyone import odds
from twentyone.app.system.spreadsheet import write_csv
from twentyone.cli.options import format_options, rules_from_flags, rules_in_words, table_options
from twentyone.cli.output import check_output, html_option, write_page
from twentyone.pages.chart import chart_page
from twentyone.terminal import open_screen


@click.command()
@format_options
@html_option
@table_options
def chart(
    as_json: bool, as_csv: bool, html: Path | None, table: str | None, **rule_flags: Any
) -> None:
    """Show the best move for every hand."""
    check_output(html, json=as_json, csv=as_csv)
    rules = rules_from_flags(table, rule_flags)
    found = odds.chart(rules)
    if as_json:
        rows = {name: dict(row) for name, row in found.rows.items()}
        click.echo(json.dumps({"value": found.value, "rows": rows}))
    elif as_csv:
        lines = ([name, *row.values()] for name, row in found.rows.items())
        write_csv(sys.stdout, [["hand", *found.columns], *lines])
    elif html:
        write_page(html, chart_page(rules))
    else:
        screen = open_screen()
        screen.show_chart(rules, found)
        for line in rules_in_words(rules):
            screen.say(line)
