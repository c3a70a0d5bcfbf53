"""Reads one file's name: every card that it could mean, and whether it means the back.

One name proves little: `cards1` may be the ace of spades. So each possible reading is given with
its pattern, and `match_by_name.py` trusts the patterns that many files share.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from pathlib import PurePosixPath
from typing import NamedTuple

from twentyone.app.pictures import languages as known

_RANKS = sorted(set(known.RANKS).union(*known.COURT_LETTERS))
_SUITS = sorted(set(known.SUITS).union(*known.SUIT_LETTERS))
_FOREIGN_RANKS = set(_RANKS) - set(known.ENGLISH_RANKS)
SUIT_NAME = re.compile("|".join(w for w in known.ENGLISH_SUITS if len(w) > 3 or not w.isalpha()))
_PICTURE_SUFFIX = re.compile(r"(?i)(\.(png|jpe?g|jfif|gif|bmp|webp|svgz?|wmf|emf|tiff?))+$")
# Emoji sets name a card by its place in Unicode: 1f0a1 is the ace of spades.
_CODE_POINT = re.compile(r"(?<![0-9a-f])1f0[a-d][0-9a-f](?![0-9a-f])")
_SAYS_BACK = "|".join([r"(?<!feed)(?<!play)back(?! ?(ground|gr|gnd|drop|up))", *known.BACKS])
# `b1fv` is back 1, full, vertical, in a much copied deck.
_SHORT_FOR_BACK = r"(card )?(b|\d b|b \d+ fv|bg|bk|rear|deck)( card)?( \d+)?"

_Word = tuple[int, int, str]  # its start, its end and its text


class NameReading(NamedTuple):
    """One way to read a file's name as a card."""

    path: PurePosixPath
    rank: str  # as spelled, since it takes the whole deck to tell what `14` or `C` means
    suit: str
    shape: str  # the name with its rank and suit blanked out, such as `<rank> of <suit> #`
    home: tuple[str, ...]  # the folder of its deck: subfolders by suit or rank belong together
    certainty: int = 0  # 2 for `king of clubs`, 1 for `KC`, 0 if it needs others like it

    def family(self) -> object:
        """What similar names share: their shape and, if they name no suit, their folder."""
        return self.shape if self.suit else (self.shape, self.home)

    def style(self) -> str:
        """What the files of one set share, and what tells `AS@2x.png` from `AS@3x.png`."""
        numbers = [str(int(number)) for number in re.findall(r"[0-9]+", self.path.stem)]
        if self.rank in numbers:
            numbers.remove(self.rank)
        return " ".join([self.shape, *numbers, self.path.suffix.lower()])


@lru_cache(20_000)
def plain(name: str) -> str:
    """The name as lower-case words and numbers: `Card_Hearts10.PNG` gives `card hearts 10`."""
    name = known.folded(_PICTURE_SUFFIX.sub("", name))
    name = _CODE_POINT.sub(lambda code: unicodedata.name(chr(int(code[0], 16)), "").lower(), name)
    return " ".join(re.findall(r"[0-9]+|[♠-♧]|[^\W\d_]+", name.replace("card", " card ")))


def is_picture(path: PurePosixPath) -> bool:
    return bool(_PICTURE_SUFFIX.search(path.name))


def says_back(path: PurePosixPath) -> bool:
    in_folder_of_backs = re.fullmatch(r"(card )?backs?", plain(path.parent.name))
    return bool(in_folder_of_backs or re.search(_SAYS_BACK, plain(path.name)))


def hints_at_back(path: PurePosixPath) -> bool:
    name = plain(path.name)
    return bool(re.fullmatch(_SHORT_FOR_BACK, name) or set(name.split()) & set(known.MAYBE_BACKS))


def suited_readings(path: PurePosixPath) -> Iterator[NameReading]:
    """Each way to find a rank and a suit in the file's name, or in that and its folder's."""
    name, folders = plain(path.name), [plain(part) for part in path.parent.parts]
    folder_suits = [_suit_of_folder(folder) for folder in folders]
    home = tuple(part for part, suit in zip(path.parts, folder_suits, strict=False) if not suit)
    ranks, suits = [] if SUIT_NAME.fullmatch(name) else _ranks_in(name), _find(_SUITS, name)
    for rank, suit in product(ranks, suits):
        if (certainty := _certainty(name, rank, suit)) is not None:
            is_english = suit[2] in known.ENGLISH_SUITS and rank[2] not in _FOREIGN_RANKS
            shape = _shape(name, rank=rank, suit=suit)
            yield NameReading(path, rank[2], suit[2], shape, home, certainty=certainty * is_english)
    for folder_suit, rank in product(filter(None, folder_suits), ranks):
        shape = _shape(name, rank=rank)
        is_bare = folder_suit in folders and shape == "<rank>"
        yield NameReading(
            path, rank[2], folder_suit, f"<suit>/{shape}", home, certainty=int(is_bare)
        )
    for rank in _ranks_in(folders[-1]) if folders else ():
        for suit in suits if _shape(folders[-1], rank=rank).strip(" es") == "<rank>" else ():
            shape = f"<rank>/{_shape(name, suit=suit)}"
            yield NameReading(path, rank[2], suit[2], shape, path.parts[:-2])


def suitless_readings(path: PurePosixPath, with_folder: bool = False) -> Iterator[NameReading]:
    folder, home = f"{path.parent.name}/" * with_folder, path.parts[: -1 - with_folder]
    for rank in _ranks_in(name := plain(path.name)):
        yield NameReading(path, rank[2], "", folder + _shape(name, rank=rank), home)


def _certainty(name: str, rank: _Word, suit: _Word) -> int | None:
    """How sure it is that these words are the rank and suit: 0 to 2, or None if they can't be."""
    first, second = (rank, suit) if rank < suit else (suit, rank)
    between = name[first[1] : second[0]].strip()
    if first[1] > second[0] or between not in ("", "of", "o", "de", "di"):
        return 0 if rank[0] != suit[0] and _apart(name, rank) and _apart(name, suit) else None
    if not _apart(name, (first[0], second[1], "")):
        return 0
    if between == "of" and first is rank:
        return 2
    is_whole_name = first[0] == 0 and not re.search(r"[^\d ]", name[second[1] :])
    return int(bool(SUIT_NAME.fullmatch(suit[2])) or is_whole_name)


def _apart(name: str, word: _Word) -> bool:
    return not name[word[0] - 1 : word[0]].strip() and not name[word[1] : word[1] + 1].strip()


@lru_cache(20_000)
def _ranks_in(name: str) -> list[_Word]:
    return [(*m.span(), str(int(m[0]))) for m in re.finditer("[0-9]+", name)] + _find(_RANKS, name)


def _find(words: list[str], name: str) -> list[_Word]:
    """Each place where one of the words stands, even inside another, as in `aceofspades`."""
    return [(*m.span(), word) for word in words if word in name for m in re.finditer(word, name)]


def _shape(name: str, **blanks: _Word) -> str:
    for label, (start, end, _) in sorted(blanks.items(), key=lambda item: -item[1][0]):
        name = f"{name[:start]} <{label}> {name[end:]}"
    return " ".join(word for word in re.sub(r"[0-9]+", "#", name).split() if word != "card")


def _suit_of_folder(folder: str) -> str:
    named = SUIT_NAME.findall(folder) or [w for w in folder.split() if w[2:] and w in known.SUITS]
    return named[0] if named else folder if folder in _SUITS else ""
