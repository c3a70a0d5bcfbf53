"""The table of spellings in `languages.toml`, as dictionaries from a spelling to its meaning."""

import tomllib
import unicodedata
from collections.abc import Iterable
from importlib.resources import files
from typing import TypeVar

from twentyone.rules import cards
from twentyone.rules.cards import ACE, JACK, KING, QUEEN, Suit

T = TypeVar("T")


def folded(text: str) -> str:
    """The text without capitals or accents."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _table(cells: list[str], meanings: Iterable[T]) -> dict[str, T]:
    pairs = zip((cell.replace("/", " ").split() for cell in cells), meanings, strict=True)
    return {folded(word): meaning for words, meaning in pairs for word in words if word != "-"}


def _all(key: str) -> list[str]:
    return [folded(entry) for each in _DATA["language"].values() for entry in each.get(key, [])]


_DATA = tomllib.loads(files(__package__).joinpath("languages.toml").read_text(encoding="utf-8"))

SUIT_LETTERS = [_table(row.split(), Suit) for row in _all("suit_letters")]
COURT_LETTERS = [_table(row.split(), (ACE, JACK, QUEEN, KING)) for row in _all("court_letters")]
ENGLISH_SUITS = _table(_DATA["language"]["English"]["suits"], Suit) | SUIT_LETTERS[0]
ENGLISH_RANKS = _table(_DATA["language"]["English"]["ranks"], cards.RANKS) | COURT_LETTERS[0]
# The spellings that speak for themselves: every language's words, and the English letters.
SUITS = _table([" ".join(_all("suits")[n::4]) for n in range(4)], Suit) | ENGLISH_SUITS
RANKS = _table([" ".join(_all("ranks")[n::13]) for n in range(13)], cards.RANKS) | ENGLISH_RANKS
NUMBERINGS = [n | {"ranks": _table(n["row"].split(), cards.RANKS)} for n in _DATA["numbering"]]
BACKS, MAYBE_BACKS = _all("backs"), _all("maybe_backs")
