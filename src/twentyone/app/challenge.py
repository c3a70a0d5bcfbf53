"""The challenge: twenty hands of Classic, the same for everyone who has its code."""

import unicodedata
from dataclasses import dataclass
from datetime import date

from twentyone.rules.classic import Classic
from twentyone.rules.record import RoundRecord
from twentyone.rules.view import IllegalAction, Score

HANDS = 20
LONGEST_CODE = 24
COPIED_ALONG = "\"'“”‘’.,:"  # noqa: RUF001
"""Marks that get copied with a code, from the board or from a shared result."""
BAD_CODE = f"A challenge code is one word or number, of up to {LONGEST_CODE} characters."


@dataclass(frozen=True)
class ChallengeResult:
    code: str
    score: Score
    best_score: Score
    """What best play got from the same cards."""
    mistakes: dict[int, RoundRecord]
    """The hands that were played wrongly, by their number from 1."""
    is_retry: bool = False
    """This code was finished before, which showed its answers."""

    @property
    def best_moves(self) -> int:
        """How many hands were played with the best move."""
        return HANDS - len(self.mistakes)


@dataclass(frozen=True)
class Challenge:
    code: str
    hand: int
    """The number of the hand on the table, from 1."""
    result: ChallengeResult | None = None

    @property
    def is_over(self) -> bool:
        return self.result is not None


def read_code(typed: str | None) -> str:
    """The code in capitals. With nothing typed it is today's date."""
    word = (typed or "").strip().strip(COPIED_ALONG)
    # NFKC makes one spelling of letters that look the same, such as the two ways to write é.
    code = unicodedata.normalize("NFKC", word.casefold().upper())
    if len(code) > LONGEST_CODE or " " in code or not code.isprintable():
        raise IllegalAction(BAD_CODE)
    return code or date.today().isoformat()


def table_for(code: str) -> Classic:
    """A table with the default rules. Shared codes rely on its cards, so they must never change."""
    return Classic(seed=int.from_bytes(f"challenge {code}".encode()))
