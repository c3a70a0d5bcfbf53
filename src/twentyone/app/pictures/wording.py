"""Sentences about a deck of pictures, for the window and the command line alike."""

from pathlib import PurePosixPath as Name

from twentyone.app.numbers import naturally
from twentyone.app.pictures import shown
from twentyone.app.pictures.scan_result import Deck, ScanResult
from twentyone.rules.cards import PACK, RANK_NAMES, RANKS, Card, Suit

BUILT_IN_AGAIN = "The game uses its built-in cards."
ORDER_NEEDED = "These pictures are numbered, and numbers don't tell which card is which."
INVITATION = (
    "Choose a folder or a zip file of card pictures, or drop one here. "
    "You will see every card before anything changes."
)
HOW_TO_CHANGE = "Wrong card? Drag it, or click it and choose a picture."
CHOOSE_AN_ORDER = "Choose the order that puts each picture above its own name."
NOTHING_ASSUMED = "Nothing had to be assumed."
CHANGES_NOT_USED = "You changed some cards by hand. The game doesn't use those changes yet."
FILL_BY_HAND = "Or go on by hand: choose a card, and then its picture."
MOST_FILES_NAMED = 4
_FOUND = {  # by whether each picture serves four suits, and whether they are all there
    (False, True): "Found all 52 cards.",
    (False, False): "Found {count} of the 52 cards.",
    (True, True): "Found all 13 ranks, each used for all four suits.",
    (True, False): "Found {count} of the 13 ranks, each used for all four suits.",
}
_BACK_FOUND = {True: "There is a back too.", False: "There is no back, so the built-in one stays."}


def summary(found: ScanResult) -> str:
    count, whole = len(found.cards), len(PACK)
    if not count:
        return "No card has a picture yet."
    if found.serves_four_suits:
        count, whole = count // len(Suit), len(RANKS)
    cards = _FOUND[found.serves_four_suits, count == whole].format(count=count)
    return f"{cards} {_BACK_FOUND[found.back is not None]}"


def assumptions(found: ScanResult) -> list[str]:
    """What had to be assumed, ending with the pictures that were taken not to be cards."""
    unused = found.unused if found.deck else []
    if len(unused) > 1:
        return [*found.assumed, f"{len(unused):,} pictures are not used: {_file_list(unused)}."]
    return [*found.assumed, *(f"1 picture is not used: {shown(path)}." for path in unused)]


def remarks(found: ScanResult) -> list[str]:
    """What else the player should know before using these pictures."""
    lines = []
    if not found.cards:
        lines += [found.why_no_deck] if found.why_no_deck else []
    elif found.missing:
        lines.append(f"Built-in cards are used for: {_card_list(found.missing)}.")
    blank = sorted(found.blank.intersection(found.deck.values()), key=naturally)
    if len(blank) > 1:
        lines.append(f"{len(blank)} pictures come out blank: {', '.join(map(shown, blank))}.")
    elif blank:
        lines.append(f"{shown(blank[0])} comes out blank.")
    return lines + found.notes


def installed(found: ScanResult) -> str:
    if found.missing:
        return f"Your pictures are in use for {len(found.cards)} of the 52 cards."
    return "Your card pictures are in use."


def _file_list(paths: list[Name]) -> str:
    names = ", ".join(map(shown, paths[:MOST_FILES_NAMED]))
    more = len(paths) - MOST_FILES_NAMED
    return f"{names} and {more:,} more" if more > 0 else names


def _card_list(cards: list[Card]) -> str:
    """The cards' names. A whole suit or rank is named once, to keep a long list short."""
    suits = [suit for suit in Suit if all(Card(rank, suit) in cards for rank in RANKS)]
    ranks = [rank for rank in RANKS if all(Card(rank, suit) in cards for suit in Suit)]
    return ", ".join(
        [f"all the {suit.name.lower()}" for suit in suits]
        + [f"every {RANK_NAMES[rank]}" for rank in ranks]
        + [card.name for card in cards if card.suit not in suits and card.rank not in ranks]
    )


def card_name(card: Card | None) -> str:
    return card.name if card else "back"


def card_label(card: Card | None) -> str:
    return card_name(card).capitalize()


def card_shows(card: Card | None, picture: Name | None) -> str:
    return f"{card_label(card)}: {shown(picture) if picture else 'built-in'}"


def picture_serves(picture: Name, cards: list[Card | None]) -> str:
    if not cards:
        return f"{shown(picture)}, spare"
    if len(cards) > 1 and cards[0]:
        return f"{shown(picture)}, now the {RANK_NAMES[cards[0].rank]} of several suits"
    return f"{shown(picture)}, now the {card_name(cards[0])}"


def change(before: Deck, after: Deck, card: Card | None) -> str:
    """Says what a change by hand did to `card`, and to any others."""
    others = [c for c in before | after if c != card and before.get(c) != after.get(c)]
    if len(others) > 1:
        return f"{card_shows(card, after.get(card))}. {len(others)} other cards changed with it."
    return " ".join(f"{card_shows(each, after.get(each))}." for each in [card, *others])
