"""The `chart` command."""

import csv
import json
import sys
from typing import Any

import click

from twentyone import odds
from twentyone.cli.options import check_one_format, format_options, rules_from_flags, table_options
from twentyone.terminal import open_screen


@click.command()
@format_options
@table_options
def chart(as_json: bool, as_csv: bool, table: str | None, **rule_flags: Any) -> None:
    """Show the best move for every hand."""
    check_one_format(as_json, as_csv)
    rules = rules_from_flags(table, rule_flags)
    found = odds.chart(rules)
    if as_json:
        rows = {name: dict(row) for name, row in found.rows.items()}
        click.echo(json.dumps({"value": found.value, "rows": rows}))
    elif as_csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(["hand", *found.columns])
        writer.writerows([name, *row.values()] for name, row in found.rows.items())
    else:
        open_screen().show_chart(rules, found)
