"""The `simulate` command."""

import json
import math
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from twentyone.app.numbers import signed
from twentyone.app.system.spreadsheet import write_csv
from twentyone.app.tables import spec_of
from twentyone.classroom import comparing
from twentyone.classroom.comparing import NamedResults
from twentyone.classroom.ranking import BEST_PLAY
from twentyone.classroom.strategies import NamedStrategy
from twentyone.cli.options import (
    Refusal,
    format_options,
    read_rounds,
    rules_from_flags,
    rules_in_words,
    table_options,
)
from twentyone.cli.output import check_output, html_option, print_table, progress, write_page
from twentyone.odds import chart
from twentyone.pages.simulation import simulation_page
from twentyone.rules.view import Rules
from twentyone.simulation.faults import StrategyError, printable
from twentyone.simulation.rounds import DEFAULT_ROUNDS, Result, Simulation
from twentyone.terminal import open_screen

ROUNDS_AT_A_TIME = 500
Contender = tuple[str, NamedStrategy, Simulation]


@click.command()
@click.option(
    "--strategy",
    "names",
    multiple=True,
    default=["chart"],
    metavar="S",
    help="chart (the default), dealer, stay, file.py or file.py:function. Several are compared.",
)
@click.option(
    "--rounds",
    type=read_rounds,
    default=str(DEFAULT_ROUNDS),
    metavar="N",
    help="How many rounds each strategy plays.",
    show_default=True,
)
@click.option("--seed", type=int, help="Repeat a run: the same number gives the same figures.")
@format_options
@html_option
@table_options
def simulate(
    names: tuple[str, ...],
    rounds: int,
    seed: int | None,
    as_json: bool,
    as_csv: bool,
    html: Path | None,
    table: str | None,
    **rule_flags: Any,
) -> None:
    """Play strategies for many rounds and compare them."""
    check_output(html, json=as_json, csv=as_csv)
    rules, report = rules_from_flags(table, rule_flags), sys.stdout
    # A strategy's thread may print at any time, and must not spoil the report.
    with redirect_stdout(sys.stderr), _leaving_threads_behind():
        runs = [_prepare(name, rules, seed) for name in names]
        _play(runs, rounds)
        results = [(name, run.result()) for name, _, run in runs if run.rounds]
        best = chart(rules).value
        rows = [_as_row(name, result) for name, result in results]
        if as_json:
            click.echo(json.dumps({"results": rows, "best_play": best}), file=report)
        elif not results:
            click.echo("No round was finished.", err=True)
        elif as_csv:
            write_csv(report, [[*rows[0], "best_play"], *([*row.values(), best] for row in rows)])
        elif html:
            write_page(html, simulation_page(results, rules, seed))
        else:
            with redirect_stdout(report):
                _print_report(results, rules, best)
        report.flush()


@contextmanager
def _leaving_threads_behind() -> Iterator[None]:
    """Ends the process if a strategy left a thread running, since Python would wait for it."""
    ours = set(threading.enumerate())
    try:
        yield
    except Refusal as refusal:
        if set(threading.enumerate()) - ours:
            refusal.show()
            os._exit(refusal.exit_code)
        raise
    if set(threading.enumerate()) - ours:
        os._exit(0)


def _prepare(name: str, rules: Rules, seed: int | None) -> Contender:
    try:
        named = NamedStrategy(name, rules, seed)
    except ValueError as error:
        raise Refusal(str(error)) from error
    table = spec_of(rules).build(**vars(rules), seed=seed)
    return printable(name), named, Simulation(table, named.strategy)


def _play(runs: list[Contender], rounds: int) -> None:
    """The strategies take turns, so that Ctrl+C leaves something to compare."""
    try:
        with progress("Playing") as show:
            for done in range(0, rounds, ROUNDS_AT_A_TIME):
                batch = min(ROUNDS_AT_A_TIME, rounds - done)
                for name, named, run in runs:
                    try:
                        with named.in_use():
                            run.play(batch)
                    except StrategyError as error:
                        raise Refusal(f"{name}: {error}") from error
                show(done + batch, rounds)
    except KeyboardInterrupt:
        click.echo("Stopped early. These are the rounds so far.", err=True)


def _as_row(name: str, result: Result) -> dict[str, Any]:
    low, high = result.interval
    row = {"strategy": name, **asdict(result), "low": low, "high": high}
    # JSON has no infinity, which is the error of a single round.
    return {key: None if value in (math.inf, -math.inf) else value for key, value in row.items()}


def _print_report(results: NamedResults, rules: Rules, best: float) -> None:
    is_ranked = comparing.should_rank(results)
    shown = comparing.best_first(results) if is_ranked else results
    lines = [["Rank", "Strategy", "Rounds", "Wins", "Draws", "Losses", "Mean", "95% interval"]]
    for (name, result), row in zip(shown, comparing.ranking_rows(shown), strict=True):
        counts = (f"{n:,}" for n in (result.rounds, result.wins, result.draws, result.losses))
        lines.append([str(row.rank), name, *counts, signed(result.mean, 4), row.certainty])
    lines.append(["", BEST_PLAY, "", "", "", "", signed(best, 4), "exact"])
    if is_ranked:
        print_table(lines, text_columns=[1])
    else:
        print_table([line[1:] for line in lines])
    screen = open_screen()
    screen.say()
    for sentence in [*comparing.conclusions(results, rules), *rules_in_words(rules)]:
        screen.say(sentence)
