"""`twentyone pictures`: use your own card pictures."""

import json
import sys
from pathlib import Path

import click

from twentyone.app.pictures import PicturesError, store, wording
from twentyone.app.pictures.found import Found
from twentyone.app.pictures.orders import ORDER_HELP, parse_order
from twentyone.app.pictures.survey import survey
from twentyone.rules.cards import PACK


@click.command(short_help="Use your own card pictures.")
@click.argument("folder", metavar="[DIR]", required=False)
@click.option(
    "--order",
    metavar="ORDER",
    help="How 52 numbered pictures run, the faster-changing part first: A-K,HCDS is ace to king "
    "of hearts, then of clubs; CSHD,A-2 is four aces, then four kings. "
    "Rank runs: A-K, 2-A, A-2, K-A.",
)
@click.option("--dry-run", is_flag=True, help="Show which file is which card; change nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print what was found as JSON.")
@click.option("--reset", is_flag=True, help="Go back to the built-in cards.")
def pictures(
    folder: str | None, order: str | None, dry_run: bool, as_json: bool, reset: bool
) -> None:
    """Use the card pictures in DIR. They are copied, and DIR is never changed."""
    if reset and (folder is not None or order is not None or dry_run or as_json):
        raise click.UsageError("--reset takes no folder and no other option.")
    if not reset and not folder:
        raise click.UsageError("Name a folder of card pictures, or give --reset.")
    try:
        if not folder:
            store.reset()
            print(wording.BUILT_IN_AGAIN)
            return
        found = _find(Path(folder), order)
        if not dry_run:
            store.install(found.sources())
    except PicturesError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)

    if as_json:
        print(_as_json(found))
    elif dry_run:
        for card, path in found.sources().items():
            name = card.name if card else "back"
            print(f"{name:<18} {wording.shown(path.relative_to(found.root).as_posix())}")
    outcome = wording.NOTHING_CHANGED if dry_run else wording.installed(found)
    for line in [wording.summary(found), *wording.remarks(found), outcome]:
        print(line, file=sys.stderr if as_json else sys.stdout)


def _find(folder: Path, order_text: str | None) -> Found:
    try:
        order = None if order_text is None else parse_order(order_text)
    except PicturesError as error:
        raise PicturesError(f"--order: {error}") from error
    found = survey(folder, _measure)
    if found.numbered and order is None:
        raise PicturesError(
            f"{wording.ORDER_NEEDED} Look at the first few, then give --order. {ORDER_HELP}"
        )
    if order and not found.numbered:
        print("The names tell which card is which, so --order is not used.", file=sys.stderr)
    return found.in_order(order) if order else found


def _measure(path: Path) -> tuple[int, int]:
    try:
        from twentyone.window.pictures.headless import measure

        return measure(path)
    except ImportError as error:
        raise PicturesError(
            f"Reading pictures needs Qt, which won't load ({error}). "
            "Install PySide6-Essentials, or the system library that is named there."
        ) from error


def _as_json(found: Found) -> str:
    cards = {card.code: str(found.cards[card]) for card in PACK if card in found.cards}
    back = str(found.back) if found.back else None
    missing = [card.code for card in found.missing]
    return json.dumps({"cards": cards, "back": back, "missing": missing}, indent=2)
