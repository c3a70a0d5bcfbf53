"""The `bankroll` command."""

import json
import math
import re
import reprlib
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from twentyone.app.numbers import without_commas
from twentyone.cli.options import (
    blackjack_options,
    json_option,
    read_rounds,
    rules_from_flags,
    rules_in_words,
)
from twentyone.cli.output import check_output, html_option, print_table, progress, write_page
from twentyone.odds import chart
from twentyone.odds.indices import PLAYED_COUNTS, index_move, insurance_play
from twentyone.pages import bankroll_words as words
from twentyone.pages.bankroll import bankroll_page
from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.rules.chips import MOST_CHIPS
from twentyone.simulation.asking import Strategy
from twentyone.simulation.bankroll import trips
from twentyone.simulation.bankroll.betting import (
    EXAMPLE,
    HIGHEST_COUNT,
    Spread,
    read_limits,
    read_spread,
)
from twentyone.simulation.bankroll.forecast import Forecast
from twentyone.simulation.bankroll.run import Run, play, prepare
from twentyone.simulation.bankroll.suggesting import with_suggested_bets
from twentyone.simulation.bankroll.tally import Tally
from twentyone.terminal import open_screen

DEFAULT_ROUNDS = 30_000_000


def _true_count(text: str) -> float:
    number = text.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?\d+(\.\d+)?", number) or abs(float(number)) > HIGHEST_COUNT:
        allowed = f"from -{HIGHEST_COUNT} to {HIGHEST_COUNT}, such as 3"
        raise ValueError(f"give a true count {allowed}, not {reprlib.repr(text)}.")
    return float(number)


def _units(text: str) -> float:
    number = without_commas(text.strip())
    units = float(number) if re.fullmatch(r"\d+(\.\d+)?", number) else 0
    if not 0 < units <= MOST_CHIPS:
        allowed = f"above 0 and up to {MOST_CHIPS:,}, such as 1000"
        raise ValueError(f"give a number of units {allowed}, not {reprlib.repr(text)}.")
    return units


@click.command(context_settings={"allow_extra_args": True})
@click.option(
    "--bets",
    "spread",
    type=read_spread,
    metavar="SPREAD",
    help=f"{EXAMPLE}. Without it, every bet is 1 unit.",
)
@click.option(
    "--suggest",
    "limits",
    type=read_limits,
    metavar="LOW-HIGH",
    help="Suggest bets between these two, such as 10-120, for your --bankroll.",
)
@click.option("--indices", is_flag=True, help="Make the plays that change with the count too.")
@click.option(
    "--insure-from",
    type=_true_count,
    metavar="COUNT",
    help="Take insurance when the true count, with the cards on show, is at least this.",
)
@click.option(
    "--bankroll",
    "units",
    type=_units,
    metavar="UNITS",
    help="What you have to play with, for the chance of losing it all.",
)
@click.option(
    "--trip",
    "trip_rounds",
    type=read_rounds,
    metavar="ROUNDS",
    help="Show how a visit of this many rounds may end.",
)
@click.option(
    "--rounds",
    type=read_rounds,
    default=f"{DEFAULT_ROUNDS:,}",
    metavar="N",
    help="How many rounds to play.",
    show_default=True,
)
@click.option("--seed", type=int, help="Repeat a run: the same number gives the same figures.")
@json_option
@html_option
@blackjack_options
def bankroll(
    spread: Spread | None,
    limits: tuple[float, float] | None,
    indices: bool,
    insure_from: float | None,
    units: float | None,
    trip_rounds: int | None,
    rounds: int,
    seed: int | None,
    as_json: bool,
    html: Path | None,
    table: str,
    **rule_flags: Any,
) -> None:
    """Find what a way of betting at Blackjack is worth.

    It plays the chart, and bets by the Hi-Lo true count, rounded down.
    """
    if click.get_current_context().args:
        raise click.UsageError(f"Put the bets in quotes, after --bets. For example, {EXAMPLE}.")
    if spread and limits:
        raise click.UsageError("Choose --bets or --suggest, not both.")
    if limits and units is None:
        raise click.UsageError("--suggest needs a bankroll to suit, such as --bankroll 10000.")
    check_output(html, json=as_json)
    rules = rules_from_flags(table, rule_flags)
    assert isinstance(rules, BlackjackRules)
    if indices and insure_from is None:
        insure_from = insurance_play(rules).index
    run = prepare(rules, _strategies(rules, indices), spread or Spread(), insure_from, seed)
    tally = _play(run, rounds)
    forecast = run.forecast(tally, units)
    if limits:
        forecast = with_suggested_bets(forecast, tally, *limits)
    if trip_rounds:
        forecast = replace(forecast, trip=trips.trip(run, forecast, trip_rounds))
    if as_json:
        click.echo(json.dumps(_as_json(forecast)))
    elif html:
        write_page(html, bankroll_page(forecast))
    else:
        _print_report(forecast)


def _strategies(rules: BlackjackRules, indices: bool) -> dict[int, Strategy]:
    if indices:
        return {count: partial(index_move, count=count) for count in PLAYED_COUNTS}
    return {0: chart(rules).move}


def _play(run: Run, rounds: int) -> Tally:
    so_far: Tally | None = None
    try:
        with progress("Playing") as show, closing(play(run, rounds)) as tallies:
            for so_far in tallies:
                show(so_far.rounds, rounds)
    except KeyboardInterrupt:
        if so_far:
            click.echo("Stopped early. These are the rounds so far.", err=True)
    if not so_far:
        raise click.ClickException("Stopped before any round was finished.")
    return so_far


def _as_json(forecast: Forecast) -> dict[str, Any]:
    figures: dict[str, Any] = {
        "rounds": forecast.rounds,
        "mean": forecast.mean,
        "error": _finite(forecast.error),
        "deviation": forecast.deviation,
        "average_bet": forecast.average_bet,
        "risk_of_ruin": forecast.risk_of_ruin,
        "counts": [
            {"count": count, "share": share, "mean": mean, "error": _finite(error)}
            for count, _, share, mean, error in forecast.counts
        ],
    }
    if forecast.is_suggested:
        figures["bets"] = str(forecast.spread)
    if trip := forecast.trip:
        figures |= {"trip_range": [trip.low, trip.high], "trip_ruin": trip.ruin}
    return figures


def _finite(error: float) -> float | None:
    """The value, or None for infinity, which JSON lacks. One shoe has an infinite error."""
    return error if math.isfinite(error) else None


def _print_report(forecast: Forecast) -> None:
    screen = open_screen()
    for sentence in [*rules_in_words(forecast.rules), *words.setting(forecast)]:
        screen.say(sentence)
    screen.say()
    for sentence in words.answers(forecast):
        screen.say(sentence)
    screen.say()
    rows = [words.HEADINGS, *map(words.count_cells, words.common_counts(forecast))]
    print_table([list(row) for row in rows])
    screen.say()
    for sentence in words.count_notes(forecast):
        screen.say(sentence)
