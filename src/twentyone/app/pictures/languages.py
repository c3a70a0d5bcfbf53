"""The table of spellings in `languages.toml`, as dictionaries."""

import tomllib
import unicodedata
from collections.abc import Iterable
from importlib.resources import files
from typing import NamedTuple, TypeVar

from twentyone.rules.cards import ACE, JACK, KING, QUEEN, RANKS, Suit

T = TypeVar("T")


class Numbering(NamedTuple):
    ranks: dict[str, int]
    first: int
    only_with: set[str]
    assumed: str


def folded(text: str) -> str:
    """Without capitals or accents."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _table(cells: list[str], meanings: Iterable[T]) -> dict[str, T]:
    pairs = zip((cell.replace("/", " ").split() for cell in cells), meanings, strict=True)
    return {folded(word): meaning for words, meaning in pairs for word in words if word != "-"}


def _words(key: str, meanings: Iterable[T]) -> dict[str, T]:
    tables = [_table(each[key], meanings) for each in _LANGUAGES if key in each]
    return {word: meaning for table in tables for word, meaning in table.items()}


def _all(key: str) -> list[str]:
    return [folded(entry) for each in _LANGUAGES for entry in each.get(key, [])]


_DATA = tomllib.loads(files(__package__).joinpath("languages.toml").read_text(encoding="utf-8"))
_LANGUAGES = list(_DATA["language"].values())

SUIT_WORDS, RANK_WORDS = _words("suits", Suit), _words("ranks", RANKS)
SUIT_LETTERS = [_table(row.split(), Suit) for row in _all("suit_letters")]
COURT_LETTERS = [_table(row.split(), (ACE, JACK, QUEEN, KING)) for row in _all("court_letters")]
ENGLISH_SUITS = _table(_LANGUAGES[0]["suits"], Suit) | SUIT_LETTERS[0]
ENGLISH_RANKS = _table(_LANGUAGES[0]["ranks"], RANKS) | COURT_LETTERS[0]
NUMBERINGS = [
    Numbering(ranks, min(map(int, ranks)), set(each.get("only_with", [])), each["assumed"])
    for each in _DATA["numbering"]
    if (ranks := _table(each["row"].split(), RANKS))
]
BACKS, MAYBE_BACKS = _all("backs"), _all("maybe_backs")
