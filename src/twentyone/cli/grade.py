"""The `grade` command."""

import json
import os
import sys
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from twentyone.app.numbers import signed
from twentyone.app.system.spreadsheet import write_csv
from twentyone.app.tables import spec_of
from twentyone.classroom import export, wording
from twentyone.classroom.child import Exam
from twentyone.classroom.observing import BLACKJACK_ROUNDS, CLASSIC_ROUNDS, usual_rounds
from twentyone.classroom.processes import examine
from twentyone.classroom.pupils import Register, find_pupils
from twentyone.classroom.ranking import Ranking, rank
from twentyone.cli.options import (
    Refusal,
    format_options,
    read_rounds,
    rules_from_flags,
    table_options,
)
from twentyone.cli.output import check_output, html_option, print_table, progress, write_page
from twentyone.pages.grades import class_page
from twentyone.terminal import open_screen

LONGEST_TIMEOUT = 86_400
MOST_PUPILS_IN_FULL = 3
LINES_FOR_EACH_OF_MANY = 4


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= LONGEST_TIMEOUT:
        raise ValueError(f"give seconds, such as 10 or 0.5, up to {LONGEST_TIMEOUT}, not {text!r}.")
    return float(text)


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--function", metavar="NAME", help="The function to mark.  [default: strategy]")
@click.option(
    "--timeout",
    type=_seconds,
    default="10",
    metavar="SECONDS",
    help="How long each pupil's code may run in all.",
    show_default=True,
)
@click.option(
    "--rounds",
    type=read_rounds,
    metavar="N",
    help="How many rounds to play where a mark can't be exact.  "
    f"[default: {CLASSIC_ROUNDS} at Classic, {BLACKJACK_ROUNDS} at Blackjack]",
)
@click.option("--seed", default=1, help="Picks the cards of those rounds.", show_default=True)
@format_options
@html_option
@table_options
def grade(
    paths: tuple[str, ...],
    function: str | None,
    timeout: float,
    rounds: int | None,
    seed: int,
    as_json: bool,
    as_csv: bool,
    html: Path | None,
    table: str | None,
    **rule_flags: Any,
) -> None:
    """Mark strategies: one, or a whole class.

    A PATH is a file, file.py:function, or a folder in which each .py file and each subfolder is
    one pupil. The files are run as Python, with your rights: this is no sandbox.
    """
    check_output(html, json=as_json, csv=as_csv)
    rules = rules_from_flags(table, rule_flags)
    pupils, passed_over = _register(paths, function)
    rounds = rounds or usual_rounds(rules)
    exam = Exam(spec_of(rules).build(**vars(rules), seed=seed), seed, rounds, timeout)
    outcomes = {}
    with closing(examine(pupils, exam)) as sittings, progress(len(pupils), "Marking") as advance:
        for pupil, outcome in sittings:
            outcomes[pupil] = outcome
            advance(1)
    ranking = rank(outcomes, exam)
    if as_json:
        click.echo(json.dumps(export.as_json(ranking)))
    elif as_csv:
        write_csv(sys.stdout, export.as_rows(ranking))
    elif html:
        write_page(html, class_page(ranking, passed_over))
    else:
        _print_report(ranking)


def _register(paths: tuple[str, ...], function: str | None) -> Register:
    try:
        pupils, passed_over = find_pupils(paths, function)
    except OSError as error:
        raise Refusal(f"Can't read {error.filename}: {error.strerror}.") from error
    if passed_over:
        click.echo(wording.passed_over(passed_over), err=True)
    if not pupils:
        raise Refusal(f"No pupil was found: there is no .py file or folder in {', '.join(paths)}.")
    if not any(os.path.lexists(pupil.path) for pupil in pupils):
        raise Refusal(f"No pupil was found: there is no file or folder {pupils[0].path}.")
    return Register(pupils, passed_over)


def _print_report(ranking: Ranking) -> None:
    screen = open_screen()
    if ranking.marked:
        _print_ladder(ranking)
        screen.say()
        screen.say(" ".join(wording.method(ranking)))
        _print_mistakes(ranking)
    if ranking.marked and ranking.failed:
        screen.say()
    if ranking.failed:
        screen.say("Not marked", "bold")
    for name, fault in ranking.failed:
        screen.say(f"{name}: {fault.in_one_line()}")


def _print_ladder(ranking: Ranking) -> None:
    places = wording.places(ranking.rules)
    lines = [
        [str(rung.rank or ""), rung.name, signed(rung.value, places), rung.certainty]
        for rung in ranking.ladder(ranking.marked)
    ]
    print_table([["Rank", "Name", "Value", "95% interval"], *lines], text_column=1)


def _print_mistakes(ranking: Ranking) -> None:
    """Pupils who play alike are told of together."""
    screen, places = open_screen(), wording.places(ranking.rules)
    most = LINES_FOR_EACH_OF_MANY if len(ranking.marked) > MOST_PUPILS_IN_FULL else None
    alike = defaultdict(list)
    for pupil in ranking.marked:
        alike[pupil.grade.value, pupil.grade.mistakes].append(pupil)
    for pupils in alike.values():
        names, grade = ", ".join(pupil.name for pupil in pupils), pupils[0].grade
        screen.say()
        if not grade.mistakes:
            screen.say(f"{names}: {wording.FLAWLESS}", "bold")
            continue
        screen.say(f"{names}: the gap to best play is {grade.gap:.{places}f}", "bold")
        for what, better, cost in wording.account(grade, ranking.rules, most):
            click.echo(f"  {cost: .{places}f}  {what}{f': {better} instead' if better else ''}")
