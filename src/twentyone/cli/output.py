"""How commands show their work: a progress bar, a table of figures, a page."""

import os
import sys
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from twentyone.app.system.storage import check_replaceable
from twentyone.cli.options import CommandFunction, Refusal, check_one_format
from twentyone.pages.page import SAVED_PAGE, save_page
from twentyone.simulation.faults import printable

FILE_TO_WRITE = click.Path(dir_okay=False, readable=False, writable=True, path_type=Path)


def html_option(command: CommandFunction) -> CommandFunction:
    help_text = "Write a page to print or hand out."
    return click.option("--html", type=FILE_TO_WRITE, metavar="FILE", help=help_text)(command)


def check_output(html: Path | None, **formats: bool) -> None:
    """Checks the flags for output before the work starts, so that a slip doesn't waste it."""
    check_one_format(**formats, html=html)
    if html:
        check_file(html, SAVED_PAGE, "--html takes the page's name, such as page.html")


def check_file(path: Path, earlier: str, usage: str) -> None:
    """Refuses a file that can't be written, or is someone's work, as in `grade --html *`."""
    if path.suffix.lower() == ".py":
        raise Refusal(f"{usage}, not {path}.")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (never raises)
        raise Refusal(f"Can't write {path}: there is no folder {path.parent}.")
    try:
        check_replaceable(path, earlier)
    except OSError as error:
        raise Refusal(f"Can't write {path}: {error.strerror}. {usage}.") from error


def write_page(path: Path, page: str) -> None:
    with writing(path):
        save_page(path, page)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Says whether the file that is written inside this was saved."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"Can't write {path}: {error.strerror}.") from error
    click.echo(f"Wrote {printable(str(path))}.", err=True)


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Shows a progress bar, in a terminal only. Call what it gives with `(done, total)`."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=100, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield lambda done, total: bar.update(100 * done // total - bar.pos)


def print_table(lines: list[list[str]], text_columns: Container[int] = (0,)) -> None:
    """Prints rows in columns: text to the left of its column, and figures to the right."""
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = [
            cell.ljust(widths[column]) if column in text_columns else cell.rjust(widths[column])
            for column, cell in enumerate(line)
        ]
        click.echo("  ".join(cells).rstrip())
