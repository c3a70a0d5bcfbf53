"""Sentences about a folder of pictures, for the window and the command line alike."""

from pathlib import PurePath

from twentyone.app.pictures.scan_result import ScanResult
from twentyone.rules.cards import PACK, RANK_NAMES, RANKS, Card, Suit

BUILT_IN_AGAIN = "The game uses its built-in cards."
ORDER_NEEDED = "These pictures are numbered, and numbers don't tell which card is which."
NOTHING_CHANGED = "Nothing was changed."
_FOUND = {
    (False, True): "Found all 52 cards.",
    (False, False): "Found {count} of the 52 cards.",
    (True, True): "Found all 13 ranks, each serving its four suits.",
    (True, False): "Found {count} of the 13 ranks, each serving its four suits.",
}
_BACK_FOUND = {True: "There is a back too.", False: "There is no back, so the built-in one stays."}
_HOW_TO_NAME = (
    "Give each card a file of its own, named like AS.png or ten_of_hearts.png, "
    "or number them 1 to 13 or 1 to 52."
)


def shown(name: PurePath | str) -> str:
    """A file name as typed, with escapes for what would garble a line or can't be encoded."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(name))


def summary(found: ScanResult) -> str:
    count, whole = len(found.cards), len(PACK)
    if not count:
        return "No card has a picture yet."
    if found.serves_four_suits:
        count, whole = count // len(Suit), len(RANKS)
    cards = _FOUND[found.serves_four_suits, count == whole].format(count=count)
    return f"{cards} {_BACK_FOUND[found.back is not None]}"


def remarks(found: ScanResult) -> list[str]:
    """What else the player should know before using these pictures."""
    if not found.cards or not found.missing:
        return found.notes
    return [f"Built-in cards stand in for: {_card_list(found.missing)}.", *found.notes]


def installed(found: ScanResult) -> str:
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


def exported(folder: PurePath) -> str:
    return f"The pictures are saved in {shown(folder)}, under names that need no instructions."


def unreadable(path: PurePath, fault: str) -> str:
    return f"{shown(path)} {fault}."


def which_file(one: PurePath, other: PurePath) -> str:
    return f"that could be {shown(one)} or {shown(other)}. Give its whole path."


def no_such_file(name: str, root: PurePath) -> str:
    return f"there is no file {shown(name)}, here or in {shown(root)}."


def closed_folder(folder: PurePath) -> str:
    return f"The subfolder {shown(folder)} can't be opened."


def cannot_open(root: PurePath, error: OSError) -> str:
    if isinstance(error, NotADirectoryError):
        return f"{shown(root)} is a file, not a folder. Choose a folder or a zip file of pictures."
    if isinstance(error, FileNotFoundError):
        return f"There is no folder {shown(root)}. Check the name, and that its drive is connected."
    return f"Can't open {shown(root)} ({error.strerror or error})."


def too_many_files(root: PurePath, limit: int) -> str:
    return (
        f"{shown(root)} holds more than {limit:,} files or folders, which is too many to search. "
        "Choose the folder that holds just the cards."
    )


def too_deep(root: PurePath, limit: int) -> str:
    return (
        f"{shown(root)} has folders more than {limit} deep, which is too deep to search. "
        "Choose the folder that holds just the cards."
    )


def damaged_zip(path: PurePath) -> str:
    return f"{shown(path)} is damaged, or is not a zip file. Get a new copy of it."


def closed_zip(path: PurePath) -> str:
    return (
        f"{shown(path)} has a password, or is packed in a way that the game can't read. "
        "Unzip it, and choose the folder."
    )


def zip_too_large(path: PurePath, limit: int) -> str:
    return (
        f"{shown(path)} unpacks to more than {limit // 10**6} MB, which is too much for a deck. "
        "Unzip it, and choose the folder that holds just the cards."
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


def one_svg_deck(deck: PurePath) -> str:
    return (
        f"{shown(deck)} is a compressed SVG file of the kind that holds a whole deck, as in KDE's "
        f"and GNOME's card games. Export the cards from it with Inkscape. {_HOW_TO_NAME}"
    )


def only_a_zip(root: PurePath, inside: PurePath) -> str:
    return (
        f"No cards were found in {shown(root)}. If they are in {shown(inside)}, choose that file."
    )


def zip_in_a_zip(root: PurePath, inside: PurePath) -> str:
    return f"No cards were found in {shown(root)}. If they are in {shown(inside)}, unzip it first."


def one_picture(root: PurePath, picture: PurePath) -> str:
    return (
        f"No cards were found in {shown(root)}: its only picture is {shown(picture)}. "
        f"{_HOW_TO_NAME}"
    )


def nameless_pictures(root: PurePath) -> str:
    return (
        f"No cards were found in {shown(root)}: the names of its pictures don't tell which is "
        f"which. {_HOW_TO_NAME}"
    )


def no_pictures(root: PurePath) -> str:
    return (
        f"No cards were found in {shown(root)}. Choose a folder of PNG, JPEG, GIF, BMP, WebP or "
        f"SVG pictures. {_HOW_TO_NAME}"
    )
