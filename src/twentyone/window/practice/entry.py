"""The count that the player is giving, by typing it or by steps."""

from twentyone.app.numbers import signed_chips
from twentyone.app.practice.counting import read_count
from twentyone.rules.view import IllegalAction

# Points too, so that "2.5" is refused rather than read as 25.
CHARACTERS = frozenset("0123456789+-.,")
MOST_CHARACTERS, HIGHEST = 4, 99


class Entry:
    def __init__(self, start: int = 0) -> None:
        """The first step is taken from `start`."""
        self.text, self._start = "", start
        self._typing_replaces = False

    @property
    def in_words(self) -> str:
        return {"": "Empty", "-": "Minus", "+": "Plus"}.get(self.text, self.text)

    def type(self, character: str) -> None:
        before = "" if self._typing_replaces else self.text
        self.text, self._typing_replaces = (before + character)[:MOST_CHARACTERS], False

    def clear(self) -> None:
        self.text = ""

    def rub_out(self) -> None:
        self.text, self._typing_replaces = self.text[:-1], False

    def nudge(self, step: int) -> None:
        try:
            count = max(-HIGHEST, min(read_count(self.text) + step, HIGHEST))
        except IllegalAction:  # nothing typed yet, or nothing that makes sense
            count = self._start + step
        self.text, self._typing_replaces = signed_chips(count), True
