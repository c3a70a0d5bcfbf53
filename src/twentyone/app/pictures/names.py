"""Every way that one file's name could be read as a card.

One name proves little: `cards1` may be the ace of spades, and `10_of_clubs2` the two of clubs. So
this offers each reading with the shape of name that it implies, and `named.py` believes the
shapes that many files share.
"""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from twentyone.rules.cards import ACE, JACK, RANK_LABELS, RANK_NAMES, Suit

RANK_WORDS = (
    {name: rank for rank, name in RANK_NAMES.items()}
    | {label.lower(): rank for rank, label in RANK_LABELS.items() if label.isalpha()}
    | {"one": ACE, "deuce": 2, "t": 10, "knave": JACK}
)
_SUIT_SPELLINGS = {
    Suit.SPADES: "spades spade pikes spd spa ♠ ♤ s",
    Suit.HEARTS: "hearts heart hrt hea ♥ ♡ h",
    Suit.DIAMONDS: "diamonds diamond dimonds dimond tiles diam dia ♦ ♢ d",
    Suit.CLUBS: "clubs club clovers clover clb clu ♣ ♧ c",
}
SUIT_WORDS = {word: suit for suit, words in _SUIT_SPELLINGS.items() for word in words.split()}
SUIT_NAME = re.compile("|".join(word for word in SUIT_WORDS if len(word) > 3 or not word.isalpha()))

PICTURE_SUFFIX = re.compile(r"(\.(png|jpe?g|jfif|gif|bmp|webp|svg|wmf|emf|tiff?))+$", re.IGNORECASE)
# Pictures that come with decks, often in numbered runs, and are not cards.
CLUTTER = re.compile(r"(joker|shadow|chip|button|btn|arrow|screen ?shot)s?\b")
# Emoji sets name a card by its place in Unicode: 1f0a1 is the ace of spades.
_CODE_POINT = re.compile(r"(?<![0-9a-f])1f0[a-d][0-9a-f](?![0-9a-f])")


class Reading(NamedTuple):
    path: PurePosixPath
    rank: str
    """As spelled, since it takes the whole deck to tell what `0` or `14` means."""
    suit: Suit | None
    shape: str
    """The name with its rank and suit blanked out, such as `<rank> of <suit> #`."""
    home: tuple[str, ...]
    """The folder of its deck: subfolders by suit or by rank belong together."""
    certainty: int
    """2 for `king of clubs`, 1 for `KC` or `clubs king`, 0 if it needs others like it."""


class _Word(NamedTuple):
    text: str
    start: int
    end: int


def plain(name: str) -> str:
    """`Card_Hearts10.PNG` gives `card hearts 10`."""
    name = unicodedata.normalize("NFKC", PICTURE_SUFFIX.sub("", name)).casefold()
    name = _CODE_POINT.sub(_card_at_code_point, name)
    return " ".join(re.findall(r"[0-9]+|[♠-♧]|[^\W\d_]+", name.replace("card", " card ")))


def _card_at_code_point(found: re.Match[str]) -> str:
    return unicodedata.name(chr(int(found[0], 16)), "").lower()


def suited_readings(path: PurePosixPath) -> Iterator[Reading]:
    name = plain(path.name)
    folders = [plain(part) for part in path.parent.parts]
    folder_suits = [_suit_of_folder(folder) for folder in folders]
    home = tuple(part for part, suit in zip(path.parts, folder_suits, strict=False) if not suit)
    ranks, suits = _ranks_in(name), _find(SUIT_WORDS, name)

    for rank in ranks:
        for suit in suits:
            certainty = _certainty(name, rank, suit)
            if certainty is not None:
                shape = _shape(name, rank=rank, suit=suit)
                yield Reading(path, rank.text, SUIT_WORDS[suit.text], shape, home, certainty)

    for folder, folder_suit in zip(folders, folder_suits, strict=True):
        for rank in ranks if folder_suit else ():
            is_bare = folder in SUIT_WORDS and _shape(name, rank=rank) == "<rank>"
            shape = "<suit>/" + _shape(name, rank=rank)
            yield Reading(path, rank.text, folder_suit, shape, home, int(is_bare))

    if folders and (folder_rank := _rank_of_folder(folders[-1])):
        for suit in suits:
            shape = "<rank>/" + _shape(name, suit=suit)
            yield Reading(path, folder_rank, SUIT_WORDS[suit.text], shape, path.parts[:-2], 0)


def suitless_readings(path: PurePosixPath) -> Iterator[Reading]:
    name = plain(path.name)
    for rank in _ranks_in(name):
        yield Reading(path, rank.text, None, _shape(name, rank=rank), path.parent.parts, 0)


def _certainty(name: str, rank: _Word, suit: _Word) -> int | None:
    """None if these two can't be the card's rank and suit."""
    first, second = sorted((rank, suit), key=lambda word: word.start)
    if first.end > second.start:
        return None
    between = name[first.end : second.start].strip()
    if between not in ("", "of", "o"):
        return 0 if _stands_apart(name, *rank[1:]) and _stands_apart(name, *suit[1:]) else None
    if not _stands_apart(name, first.start, second.end):
        return 0
    if between == "of" and first is rank:
        return 2
    is_whole_name = first.start == 0 and not re.search(r"[^\d ]", name[second.end :])
    return int(bool(SUIT_NAME.fullmatch(suit.text)) or is_whole_name)


def _stands_apart(name: str, start: int, end: int) -> bool:
    return not name[start - 1 : start].strip() and not name[end : end + 1].strip()


def _ranks_in(name: str) -> list[_Word]:
    numbers = re.finditer(r"[0-9]+", name)
    return [_Word(str(int(m[0])), *m.span()) for m in numbers] + _find(RANK_WORDS, name)


def _find(words: dict[str, int] | dict[str, Suit], name: str) -> list[_Word]:
    """Inside other words too: `aceofspades` has no separators to go by."""
    return [
        _Word(word, *m.span()) for word in words if word in name for m in re.finditer(word, name)
    ]


def _shape(name: str, **blanks: _Word) -> str:
    for label, word in sorted(blanks.items(), key=lambda item: -item[1].start):
        name = f"{name[: word.start]} <{label}> {name[word.end :]}"
    return " ".join(word for word in re.sub(r"[0-9]+", "#", name).split() if word != "card")


def _suit_of_folder(folder: str) -> Suit | None:
    named = SUIT_NAME.search(folder)
    return SUIT_WORDS.get(named[0] if named else folder)


def _rank_of_folder(folder: str) -> str | None:
    word = folder.removesuffix("es" if folder == "sixes" else "s").strip()
    return str(int(word)) if word.isdecimal() else word if word in RANK_WORDS else None
