"""Sentences about a folder of pictures, for the window and the command line alike."""

from pathlib import PurePath

from twentyone.app.pictures.found import Found
from twentyone.rules.cards import RANK_NAMES, RANKS, Card, Suit

BUILT_IN_AGAIN = "The game uses its built-in cards."
ORDER_NEEDED = "These pictures are numbered, and numbers don't tell which card is which."
SUITS_UNKNOWN = (
    "There are several pictures of each rank, but no name tells a suit. "
    "To use them all, put spades, hearts, diamonds or clubs in each name."
)
NOTHING_CHANGED = "Nothing was changed."
_HOW_TO_NAME = (
    "Give each card a file of its own, named like AS.png or ten_of_hearts.png, "
    "or number them 1 to 13 or 1 to 52."
)


def shown(name: PurePath | str) -> str:
    """A file name as typed, with escapes for what would garble a line or can't be encoded."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(name))


def summary(found: Found) -> str:
    back = "and a back" if found.back else "but no back, so the built-in one stays"
    if found.serves_four_suits:
        count = len(set(found.cards.values()))
        return f"Found {_share(count, 13)} ranks, each serving its four suits, {back}."
    return f"Found {_share(len(found.cards), 52)} cards, {back}."


def _share(count: int, whole: int) -> str:
    return f"all {whole}" if count == whole else f"{count} of the {whole}"


def remarks(found: Found) -> list[str]:
    """What else the player should know before using these pictures."""
    lines = []
    if found.missing:
        stand_in = "card stands" if len(found.missing) == 1 else "cards stand"
        lines.append(f"The built-in {stand_in} in for: {_card_list(found.missing)}.")
    lines += [f"{shown(path)} {fault}." for path, fault in found.unreadable.items()]
    return lines + found.notes


def installed(found: Found) -> str:
    if found.missing:
        return f"Your pictures are in use for {len(found.cards)} of the 52 cards."
    return "Your card pictures are in use."


def _card_list(cards: list[Card]) -> str:
    """Whole suits and whole ranks go by one name, to keep a long list readable."""
    suits = [suit for suit in Suit if all(Card(rank, suit) in cards for rank in RANKS)]
    ranks = [rank for rank in RANKS if all(Card(rank, suit) in cards for suit in Suit)]
    return ", ".join(
        [f"all the {suit.name.lower()}" for suit in suits]
        + [f"every {RANK_NAMES[rank]}" for rank in ranks]
        + [card.name for card in cards if card.suit not in suits and card.rank not in ranks]
    )


def numbered_from(first: PurePath, last: PurePath) -> str:
    return f"The cards are taken to run from {shown(first)} to {shown(last)}."


def counted_from_zero(ace: PurePath) -> str:
    return f"The ranks are numbered 0 to 12, so {shown(ace)} is taken to be an ace."


def closed_folder(folder: PurePath) -> str:
    return f"The subfolder {shown(folder)} can't be opened."


def cannot_open(root: PurePath, error: OSError) -> str:
    if isinstance(error, NotADirectoryError):
        cure = "Unzip it, and choose" if root.suffix.lower() == ".zip" else "Choose"
        return f"{shown(root)} is a file, not a folder. {cure} the folder that holds the pictures."
    if isinstance(error, FileNotFoundError):
        return f"There is no folder {shown(root)}. Check the name, and that its drive is connected."
    return f"Can't open {shown(root)} ({error.strerror or error})."


def too_many_files(root: PurePath, limit: int) -> str:
    return (
        f"{shown(root)} holds more than {limit:,} files or folders, which is too many to search. "
        "Choose the folder that holds just the cards."
    )


def only_metafiles(root: PurePath) -> str:
    return (
        f"The pictures in {shown(root)} are WMF or EMF files, which the game can't read. "
        "Convert them to PNG or SVG (LibreOffice and Inkscape can), and try again."
    )


def none_readable(root: PurePath, example: PurePath, fault: str) -> str:
    return (
        f"No card in {shown(root)} can be read: for one, {shown(example)} {fault}. "
        "Save the pictures as PNG or JPEG files of up to 50 megapixels, and try again."
    )


def one_sheet(sheet: PurePath) -> str:
    return (
        f"{shown(sheet)} looks like one sheet of all the cards, and the game needs them apart. "
        f"Cut it up in a picture editor. {_HOW_TO_NAME}"
    )


def no_cards(root: PurePath, pictures: int, has_zip: bool) -> str:
    start = f"No cards were found in {shown(root)}"
    if has_zip:
        return f"{start}. If they are in the zip file there, unzip it first."
    if pictures:
        return f"{start}: the names of its pictures don't tell which is which. {_HOW_TO_NAME}"
    return f"{start}. Choose a folder of PNG, JPEG, GIF, BMP, WebP or SVG pictures. {_HOW_TO_NAME}"
