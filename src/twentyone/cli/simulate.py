"""The `simulate` command."""

import csv
import json
import math
import re
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import Any

import click

from twentyone.app.numbers import signed
from twentyone.app.strategies import comparisons, find_strategy, interval, verdict
from twentyone.app.tables import spec_of
from twentyone.cli.options import (
    Refusal,
    check_one_format,
    format_options,
    rules_from_flags,
    table_options,
)
from twentyone.odds import chart
from twentyone.rules.view import Rules
from twentyone.simulation.faults import StrategyError
from twentyone.simulation.rounds import DEFAULT_ROUNDS, Result, Simulation
from twentyone.terminal import open_screen

ROUNDS_AT_A_TIME = 500
Results = list[tuple[str, Result]]


def _rounds(text: str) -> int:
    digits = text.replace(",", "") if re.fullmatch(r"\d{1,3}(,\d{3})+", text) else text
    if not digits.isdecimal() or int(digits) < 1:
        raise ValueError(f"give a whole number, 1 or more, not {text!r}.")
    return int(digits)


@click.command()
@click.option(
    "--strategy",
    "names",
    multiple=True,
    default=["chart"],
    metavar="S",
    help="chart (the default), dealer, stay or file.py:function. Give several to compare them.",
)
@click.option(
    "--rounds",
    type=_rounds,
    default=str(DEFAULT_ROUNDS),
    metavar="N",
    help="How many rounds each strategy plays.",
    show_default=True,
)
@click.option("--seed", type=int, help="Repeat a run: the same number gives the same figures.")
@format_options
@table_options
def simulate(
    names: tuple[str, ...],
    rounds: int,
    seed: int | None,
    as_json: bool,
    as_csv: bool,
    table: str | None,
    **rule_flags: Any,
) -> None:
    """Play strategies for many rounds and compare them."""
    check_one_format(as_json, as_csv)
    rules = rules_from_flags(table, rule_flags)
    with redirect_stdout(sys.stderr):  # a print() in a strategy must not spoil the report
        runs = [(name, _prepare(name, rules, seed)) for name in names]
        _play(runs, rounds)
    results = [(name, run.result()) for name, run in runs if run.rounds]
    best = chart(rules).value
    rows = [_as_row(name, result) for name, result in results]
    if as_json:
        click.echo(json.dumps({"results": rows, "best_play": best}))
    elif not results:
        click.echo("No round was finished.", err=True)
    elif as_csv:
        writer = csv.DictWriter(sys.stdout, [*rows[0], "best_play"], lineterminator="\n")
        writer.writeheader()
        writer.writerows(row | {"best_play": best} for row in rows)
    else:
        _print_report(results, rules, best)


def _prepare(name: str, rules: Rules, seed: int | None) -> Simulation:
    try:
        strategy = find_strategy(name, rules)
    except ValueError as error:
        raise Refusal(str(error)) from error
    return Simulation(spec_of(rules).build(**vars(rules), seed=seed), strategy)


def _play(runs: list[tuple[str, Simulation]], rounds: int) -> None:
    """The strategies take turns, so that Ctrl+C leaves something to compare."""
    hidden = not sys.stderr.isatty()
    try:
        with click.progressbar(length=rounds, label="Playing", hidden=hidden) as bar:
            for done in range(0, rounds, ROUNDS_AT_A_TIME):
                batch = min(ROUNDS_AT_A_TIME, rounds - done)
                for name, run in runs:
                    try:
                        run.play(batch)
                    except StrategyError as error:
                        raise Refusal(f"{name}: {error}") from error
                bar.update(batch)
    except KeyboardInterrupt:
        click.echo("Stopped early. These are the rounds so far.", err=True)


def _as_row(name: str, result: Result) -> dict[str, Any]:
    low, high = result.interval
    row = {"strategy": name, **asdict(result), "low": low, "high": high}
    # JSON has no infinity, which is the error of a single round.
    return {key: None if value in (math.inf, -math.inf) else value for key, value in row.items()}


def _print_report(results: Results, rules: Rules, best: float) -> None:
    lines = [["Strategy", "Rounds", "Wins", "Draws", "Losses", "Mean", "95% interval"]]
    for name, result in results:
        counts = (result.rounds, result.wins, result.draws, result.losses)
        lines.append([name, *(f"{n:,}" for n in counts), signed(result.mean, 4), interval(result)])
    lines.append(["best play", "", "", "", "", signed(best, 4), "exact"])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for name, *figures in lines:
        padded = (figure.rjust(width) for figure, width in zip(figures, widths[1:], strict=True))
        click.echo("  ".join([name.ljust(widths[0]), *padded]))
    screen, kind = open_screen(), spec_of(rules)
    screen.say()
    screen.say(f"A mean of +0.01 is one {kind.unit.one} won for every 100 {kind.stakes}.")
    for sentence in comparisons(results) or [verdict(*named) for named in results]:
        screen.say(sentence)
