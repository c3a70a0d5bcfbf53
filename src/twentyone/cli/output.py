"""How commands show their work: a progress bar, a table of figures, a page."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from twentyone.cli.options import Command, Refusal, check_one_format
from twentyone.pages.page import save_page


def html_option(command: Command) -> Command:
    path = click.Path(dir_okay=False, readable=False, writable=True, path_type=Path)
    help_text = "Write a page to print or hand out."
    return click.option("--html", type=path, metavar="FILE", help=help_text)(command)


def check_output(html: Path | None, **formats: bool) -> None:
    """Called before the work, so that a slip here doesn't waste it."""
    check_one_format(**formats, html=html)
    if html is None:
        return
    if html.suffix.lower() == ".py":  # as in `grade --html *.py`
        raise click.UsageError(f"--html takes the page's name, such as page.html, not {html}.")
    if not os.path.isdir(html.parent):  # noqa: PTH112 (never raises)
        raise Refusal(f"Can't write {html}: there is no folder {html.parent}.")


def write_page(path: Path, page: str) -> None:
    try:
        save_page(path, page)
    except OSError as error:
        raise Refusal(f"Can't write {path}: {error.strerror}.") from error
    click.echo(f"Wrote {path}.", err=True)


@contextmanager
def progress(steps: int, label: str) -> Iterator[Callable[[int], None]]:
    """Gives the function that moves the bar on. Only a terminal is shown one."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=steps, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield bar.update


def print_table(lines: list[list[str]], text_column: int = 0) -> None:
    """One column is text, and stands to the left. The others are figures."""
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = [cell.rjust(width) for cell, width in zip(line, widths, strict=True)]
        cells[text_column] = line[text_column].ljust(widths[text_column])
        click.echo("  ".join(cells))
