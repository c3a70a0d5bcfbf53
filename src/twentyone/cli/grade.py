"""The `grade` command."""

import json
import signal
import sys
from collections import defaultdict
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, get_args

import click

from twentyone.app.numbers import signed
from twentyone.app.system.spreadsheet import write_csv
from twentyone.classroom import export, wording
from twentyone.classroom.exam import Exam, Exercise
from twentyone.classroom.observing import BLACKJACK_ROUNDS, CLASSIC_ROUNDS
from twentyone.classroom.pupils import NoWorkError
from twentyone.classroom.ranking import MarkedClass
from twentyone.classroom.whole_class import mark_class
from twentyone.cli import output
from twentyone.cli.options import (
    Refusal,
    format_options,
    read_rounds,
    rules_from_flags,
    rules_in_words,
    table_options,
)
from twentyone.pages.grades import class_page
from twentyone.rules.classic import ClassicRules
from twentyone.simulation.faults import printable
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
@click.option(
    "--exercise",
    type=click.Choice(get_args(Exercise), case_sensitive=False),
    default="strategy",
    help="Mark a strategy, or check the three functions of a pupil's own game.",
    show_default=True,
)
@click.option("--function", metavar="NAME", help="The function to mark.  [default: strategy]")
@click.option(
    "--timeout",
    type=_seconds,
    default="10",
    metavar="SECONDS",
    help="How much processor time each pupil's code may take.",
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
@output.html_option
@click.option(
    "--save-csv", type=output.FILE_TO_WRITE, metavar="FILE", help="Also save the marks, for Excel."
)
@table_options
def grade(
    paths: tuple[str, ...],
    exercise: Exercise,
    function: str | None,
    timeout: float,
    rounds: int | None,
    seed: int,
    as_json: bool,
    as_csv: bool,
    html: Path | None,
    save_csv: Path | None,
    table: str | None,
    **rule_flags: Any,
) -> None:
    """Mark pupils' work: one file, or a whole class.

    A PATH is a file, file.py:function, or a class's folder or zip, as it was downloaded. The files
    are run as Python, with your rights: this is no sandbox.
    """
    output.check_output(html, json=as_json, csv=as_csv)
    if save_csv:
        usage = "--save-csv takes the file's name, such as marks.csv"
        output.check_file(save_csv, export.SAVED_CSV, usage)
    exam = Exam(rules_from_flags(table, rule_flags), exercise, rounds, seed, timeout)
    if exercise == "game" and (function or not isinstance(exam.rules, ClassicRules)):
        flag = "--function" if function else f"--table {table}"
        raise click.UsageError(f"{flag} is for a strategy, and not for --exercise game.")
    marked = _mark(paths, exam, function)
    if marked.passed_over:
        click.echo(wording.passed_over(marked.passed_over), err=True)
    if save_csv:
        with output.writing(save_csv):
            export.save_csv(save_csv, marked)
    if as_json:
        click.echo(json.dumps(export.as_json(marked)))
    elif as_csv:
        write_csv(sys.stdout, export.as_rows(marked))
        with redirect_stdout(sys.stderr):  # no column holds them
            _print_notes(marked)
    elif html:
        output.write_page(html, class_page(marked))
    else:
        _print_report(marked)


def _mark(paths: tuple[str, ...], exam: Exam, function: str | None) -> MarkedClass:
    # Ending by an exception gives us time to end the pupils' processes too.
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with output.progress("Marking") as show:
            return mark_class(paths, exam, show, function=function)
    except NoWorkError as error:
        raise Refusal(str(error)) from error
    finally:
        signal.signal(signal.SIGTERM, usual)


def _print_report(marked: MarkedClass) -> None:
    if marked.exam.exercise == "game":
        _print_part("The three functions", wording.results_in_words(marked))
    else:
        if marked.to_compare_with:
            _print_ranking(marked)
            _print_mistakes(marked)
        _print_faults(marked)
        _print_notes(marked)
    for line in rules_in_words(marked.exam.rules):
        open_screen().say(line)


def _print_part(heading: str, lines: list[str]) -> None:
    screen = open_screen()
    screen.say(heading, "bold")
    for line in [*lines, ""]:
        screen.say(line)


def _print_ranking(marked: MarkedClass) -> None:
    places = wording.places(marked.exam.rules)
    lines = [["Rank", "Name", "Value", "95% interval", "Score", "File"]]
    for row in marked.ranking(marked.marks):
        figures = [signed(row.value, places), row.certainty, str(row.score)]
        lines.append([str(row.rank or ""), row.name, *figures, row.file or ""])
    output.print_table(lines, text_columns=[1, 5])
    _print_part("", [" ".join(wording.method(marked))])


def _print_mistakes(marked: MarkedClass) -> None:
    """Pupils who make the same mistakes are listed together."""
    rules, places = marked.exam.rules, wording.places(marked.exam.rules)
    grades = {mark.pupil.name: mark.grade for mark in marked.best_first() if mark.grade}
    most = LINES_FOR_EACH_OF_MANY if len(grades) > MOST_PUPILS_IN_FULL else None
    alike = defaultdict(list)
    for name, grade in grades.items():
        alike[grade.value, grade.mistakes].append(name)
    for group in alike.values():
        names, grade = ", ".join(group), grades[group[0]]
        costs = wording.account(grade, rules, most)
        lines = [f"  {each.cost: .{places}f}  {each}" for each in costs]
        gap = f"the gap to best play is {grade.gap:.{places}f}"
        _print_part(f"{names}: {gap if lines else wording.FLAWLESS}", lines)


def _print_faults(marked: MarkedClass) -> None:
    lines = []
    for mark in marked.marks:
        if fault := mark.fault:
            lines.append(f"{mark.pupil.name}: {fault.in_one_line()}")
            if fault.printed and len(marked.marks) == 1:
                lines.append("For that hand it printed:" if fault.view else "It printed:")
                lines += [f"  {printable(line)}" for line in fault.printed.splitlines()]
    if lines:
        _print_part("Not marked", lines)


def _print_notes(marked: MarkedClass) -> None:
    if lines := [f"{mark.pupil.name}: {note}" for mark in marked.marks for note in mark.notes]:
        _print_part("Notes", lines)
