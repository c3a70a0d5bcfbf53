"""A way of betting by the count, and how people write one."""

import re
import reprlib
from collections.abc import Mapping
from typing import NamedTuple

from twentyone.rules.cards import PACK

HIGHEST_COUNT = len(PACK)
"""The true count when every unseen card is a high one."""
MOST_UNITS = 1_000_000
BETS_ALLOWED = f"from 0 to {MOST_UNITS:,} units, to the hundredth at most"
EXAMPLE = '"1 2:2 3:4 4:8" bets 1 unit, but 2 from a true count of +2, 4 from +3 and 8 from +4'


class Spread(NamedTuple):
    base: float = 1
    steps: Mapping[int, float] = {}
    """The bet from each of these true counts up."""

    def bet_at(self, count: int) -> float:
        reached = [step for step in self.steps if step <= count]
        return self.steps[max(reached)] if reached else self.base

    def __str__(self) -> str:
        """As `read_spread` reads it."""
        steps = (f"{count}:{bet:.15g}" for count, bet in self.steps.items())
        return " ".join([f"{self.base:.15g}", *steps])


def read_limits(text: str) -> tuple[float, float]:
    """Read a lowest and a highest bet, as in `10-120`."""
    words = re.split(r"[-−–]|to", re.sub(r"\s|,(?=\d{3}\b)", "", text))
    if len(words) != 2 or not all(map(_is_bet, words)) or float(words[0]) >= float(words[1]):
        raise ValueError(
            f"give a lowest bet and a higher one, {BETS_ALLOWED}, such as 10-120, "
            f"not {reprlib.repr(text)}."
        )
    return float(words[0]), float(words[1])


def read_spread(text: str) -> Spread:
    """Read a first bet and then any `COUNT:BET` steps, parted by spaces, commas or semicolons."""
    words = re.findall(r"[^\s,;]+", re.sub(r"\s*:\s*", ":", " ".join(text.split())))
    if not words or ":" in words[0]:
        raise _unreadable("it must start with the bet for the lowest counts")
    steps: dict[int, float] = {}
    base = _bet(words[0])
    for word in words[1:]:
        step = re.fullmatch(r"([+-]?\d{1,9}):(.+)", re.sub("[−–]", "-", word))
        if not step:
            raise _unreadable(
                f"{reprlib.repr(word)} is not COUNT:BET, with a whole number as COUNT"
            )
        count = int(step[1])
        if abs(count) > HIGHEST_COUNT:
            raise _unreadable(f"a true count is never beyond {HIGHEST_COUNT}, so {count} can't be")
        if count in steps:
            raise _unreadable(f"it has two bets for a count of {count}")
        steps[count] = _bet(step[2])
    if not base and not any(steps.values()):
        raise _unreadable("it never bets anything")
    return Spread(base, dict(sorted(steps.items())))


def _is_bet(word: str) -> bool:
    return bool(re.fullmatch(r"\d+(\.\d{1,2})?|\.\d{1,2}", word)) and float(word) <= MOST_UNITS


def _bet(word: str) -> float:
    if not _is_bet(word):
        raise _unreadable(f"{reprlib.repr(word)} is not a bet {BETS_ALLOWED}")
    return float(word)


def _unreadable(cause: str) -> ValueError:
    return ValueError(f"{cause}. For example, {EXAMPLE}.")
