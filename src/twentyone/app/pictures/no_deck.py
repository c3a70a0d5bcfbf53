"""Explains why a folder gave no cards, and what to do about it."""

from pathlib import PurePosixPath as Name

from twentyone.app.pictures import shown
from twentyone.app.pictures.file_names import is_picture
from twentyone.app.pictures.sizes import PictureSizes
from twentyone.app.pictures.source import Source, is_zip

FEW_PICTURES = 40
HOW_TO_NAME = (
    "Give each card a file of its own, named like AS.png or ten_of_hearts.png, "
    "or number them 1 to 13 or 1 to 52."
)


def why_no_deck(source: Source, sizes: PictureSizes) -> str:
    root, pictures = shown(source.root), list(filter(is_picture, source.files))
    if sum(path.suffix.lower() in (".wmf", ".emf") for path in pictures) > len(pictures) / 2:
        return (
            f"The pictures in {root} are WMF or EMF files, which the game can't read. "
            "Convert them to PNG or SVG (LibreOffice and Inkscape can), and try again."
        )
    if bad := next((path for path in pictures if path in sizes.faults), None):
        return (
            f"No card in {root} can be read: for one, {shown(bad)} {sizes.faults[bad]}. "
            "Save the pictures as PNG or JPEG files of up to 50 megapixels, and try again."
        )
    for path in pictures if len(pictures) < FEW_PICTURES else ():
        if path.suffix.lower() == ".svgz":
            return (
                f"{shown(path)} is a compressed SVG file of the kind that holds a whole deck, as "
                f"in KDE's and GNOME's card games. Export the cards with Inkscape. {HOW_TO_NAME}"
            )
        if _is_sheet(path, sizes, is_alone=len(pictures) == 1):
            return (
                f"{shown(path)} looks like one sheet of all the cards, and the game needs them "
                f"apart. Cut it up in a picture editor. {HOW_TO_NAME}"
            )
    if inside := next((shown(path) for path in source.files if path.suffix.lower() == ".zip"), ""):
        if is_zip(source.root):
            return f"No cards were found in {root}. If they are in {inside}, unzip it first."
        return f"No cards were found in {root}. If they are in {inside}, choose that file."
    if len(pictures) == 1:
        reason = f"No cards were found in {root}: its only picture is {shown(pictures[0])}."
    elif pictures:
        reason = f"No cards were found in {root}: the pictures' names don't tell which is which."
    else:
        reason = f"No cards were found in {root}: it has no PNG, JPEG, GIF, BMP, WebP or SVG files."
    return f"{reason} {HOW_TO_NAME}"


def _is_sheet(path: Name, sizes: PictureSizes, is_alone: bool) -> bool:
    says_sheet = any(word in path.stem.lower() for word in ("sheet", "sprite", "atlas"))
    says_cards = any(word in path.stem.lower() for word in ("card", "deck"))
    if says_sheet and says_cards:
        return True
    return (says_sheet or says_cards or is_alone) and sizes.is_shaped_like_a_sheet(path)
