"""`twentyone pictures`: use your own card pictures."""

import json
import os
import sys
from pathlib import Path, PurePosixPath
from types import ModuleType

import click

from twentyone.app.pictures import PicturesError, shown, store, wording
from twentyone.app.pictures.export import export
from twentyone.app.pictures.orders import ORDER_HELP, CardOrder, DeckChoices, parse_order
from twentyone.app.pictures.scan_result import ScanResult
from twentyone.app.pictures.sizes import PictureSizes
from twentyone.app.pictures.source import Source
from twentyone.app.pictures.survey import survey
from twentyone.app.settings import Settings
from twentyone.app.settings.preferences import Preferences
from twentyone.cli.options import Refusal
from twentyone.rules.cards import RANK_NAMES

HOW_TO_CORRECT = (
    "If that is wrong, give --order, --first or --back, "
    "or put it right in the window: View > Use my card pictures."
)


@click.command(short_help="Use your own card pictures.")
@click.argument("folder", metavar="[DIR]", required=False)
@click.option("--order", metavar="ORDER", help=f"How numbered pictures run. {ORDER_HELP}")
@click.option("--first", type=click.IntRange(min=0), metavar="N", help="The first card's number.")
@click.option("--back", metavar="FILE", help="The picture for the back, in DIR or elsewhere.")
@click.option(
    "--export",
    "tidy",
    metavar="NEW_DIR",
    help="Save DIR's cards there as AS.png to KC.png. With no DIR, save the cards in use as "
    "1S.png to 13C.png, for pupils' programs.",
)
@click.option("--dry-run", is_flag=True, help="Show which file is which card; change nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print what was found as JSON.")
@click.option("--reset", is_flag=True, help="Go back to the built-in cards.")
def pictures(
    folder: str | None,
    order: str | None,
    first: int | None,
    back: str | None,
    tidy: str | None,
    dry_run: bool,
    as_json: bool,
    reset: bool,
) -> None:
    """Use the card pictures in DIR, a folder or a zip file. They are copied; DIR never changes."""
    if reset and (dry_run or as_json or {folder, order, first, back, tidy} != {None}):
        raise click.UsageError("--reset takes no folder and no other option.")
    if folder is None and tidy and (dry_run or as_json or {order, first, back} != {None}):
        raise click.UsageError("With no folder of pictures, --export takes no other option.")
    if not (reset or folder or (tidy and folder is None)):
        raise click.UsageError(
            "Name a folder or a zip file of card pictures, or give --export or --reset."
        )
    if tidy == "":
        raise click.UsageError("--export needs the name of a new folder.")
    try:
        if not folder:
            print(_export_cards_in_use(Path(tidy)) if tidy else _reset())
            return
        source, found = _find(Path(folder), _order(order), first, back)
        if dry_run:
            outcome = "Nothing was changed."
        elif tidy:
            outcome = export(source.files_of(found.deck), Path(tidy), _qt().as_png)
        else:
            store.install(source.files_of(found.deck))
            outcome = wording.installed(found)
    except PicturesError as error:
        raise Refusal(str(error)) from error

    if as_json:
        print(_as_json(found))
    elif dry_run:
        for name, path in _rows(found).items():
            print(f"{name:<18} {shown(path)}")
    if assumed := wording.assumptions(found):
        assumed.append(HOW_TO_CORRECT)
    for line in [wording.summary(found), *wording.remarks(found), *assumed, outcome]:
        print(line, file=sys.stderr if as_json else sys.stdout)


def _reset() -> str:
    store.reset()
    return wording.BUILT_IN_AGAIN


def _export_cards_in_use(folder: Path) -> str:
    _qt()
    from twentyone.window.pictures.class_folder import save_class_folder  # a seam: Qt

    return save_class_folder(folder, Preferences.read(Settings()))


def _order(text: str | None) -> CardOrder | None:
    try:
        return None if text is None else parse_order(text)
    except PicturesError as error:
        raise PicturesError(f"--order: {error}") from error


def _find(
    root: Path, order: CardOrder | None, first: int | None, back: str | None
) -> tuple[Source, ScanResult]:
    source = Source(root)

    def measure(name: PurePosixPath) -> tuple[tuple[int, int], bool]:
        picture = _qt().decode(source.file(name))
        return picture.full_size, picture.is_blank

    sizes = PictureSizes(measure)
    choices = DeckChoices(order, first, None if back is None else _back(back, source))
    found = survey(source, sizes, choices)
    if not found.cards:
        if first is not None and survey(source, sizes, choices._replace(first=None)).cards:
            raise PicturesError(f"--first: no picture has the number {first}, or one soon after.")
        raise PicturesError(" ".join(wording.remarks(found)))
    if found.needs_order:
        advice = f"Look at the first few, then give --order with ranks and suits. {ORDER_HELP}"
        raise PicturesError(" ".join([wording.ORDER_NEEDED, *found.assumed, advice]))
    if order and not order.is_followed_by(found.order, found.first):
        count = len(order.places())
        print(f"There is no run of {count} pictures, so --order is not used.", file=sys.stderr)
    if first is not None and found.first != first:
        print("The names tell where the cards start, so --first is not used.", file=sys.stderr)
    return source, found


def _back(text: str, source: Source) -> PurePosixPath:
    """The file that --back means: a path in the folder, a path from here, or a name alone."""
    typed, here = PurePosixPath(text.replace("\\", "/")), Path(os.path.realpath(text))
    if typed in source.files:
        return typed
    if os.path.isfile(here):  # noqa: PTH113 (never raises)
        root = os.path.realpath(source.root)
        inside = here.relative_to(root) if here.is_relative_to(root) else here
        return PurePosixPath(inside.as_posix())
    ending = f"/{typed}".casefold()
    match [path for path in source.files if f"/{path}".casefold().endswith(ending)]:
        case [only]:
            return only
        case [one, other, *_]:
            raise PicturesError(
                f"--back: that could be {shown(one)} or {shown(other)}. Give its whole path."
            )
    raise PicturesError(f"--back: there is no file {shown(text)}, here or in {shown(source.root)}.")


def _qt() -> ModuleType:
    try:
        from twentyone.window.pictures import decoding  # a seam: a refusal needn't wait for Qt
    except ImportError as error:
        raise PicturesError(
            f"Reading pictures needs Qt, which won't load ({error}). "
            "Install PySide6-Essentials, or the system library that is named there."
        ) from error
    decoding.start_qt_without_a_display()
    return decoding


def _rows(found: ScanResult) -> dict[str, PurePosixPath]:
    rows = {
        RANK_NAMES[card.rank] if found.serves_four_suits else card.name: path
        for card, path in found.cards.items()
    }
    return rows | ({"back": found.back} if found.back else {})


def _as_json(found: ScanResult) -> str:
    report = {
        "cards": {card.code: str(path) for card, path in found.cards.items()},
        "back": str(found.back) if found.back else None,
        "missing": [card.code for card in found.missing],
        "assumed": wording.assumptions(found),
    }
    return json.dumps(report, indent=2)
