"""What went wrong in someone's strategy, and where."""

import linecache
import os
import reprlib
from collections.abc import Sequence
from pathlib import Path
from traceback import FrameSummary
from typing import NamedTuple

from twentyone.rules.view import View

LONGEST_QUOTE = 200


class Place(NamedTuple):
    """A file, and perhaps a line in it."""

    file: str
    line: int | None = None
    source: str = ""

    def __str__(self) -> str:
        file = printable(self.file)
        return f"{file}, line {self.line}" if self.line else file


class Fault(NamedTuple):
    """Why someone's code can't be marked or played."""

    cause: str
    hint: str = ""
    """What to write instead."""
    place: Place | None = None
    view: View | None = None
    """The hand that the strategy was asked about, if it got that far."""
    printed: str = ""
    """The end of what the code printed for that hand."""

    @property
    def hand(self) -> str:
        """Such as `10H 6C (16) against 9S`."""
        if not self.view:
            return ""
        cards = " ".join(card.code for card in self.view.hand.cards)
        return f"{cards} ({self.view.hand.total}) against {self.view.dealer.cards[0].code}"

    def in_lines(self) -> str:
        lines = [self.cause]
        if self.view:
            lines += [f"Hand: {self.hand}", f"Legal moves: {', '.join(self.view.actions)}"]
        if self.place:
            lines.append(f"At {self.place}: {self.place.source}".removesuffix(": "))
        return "\n  ".join(filter(None, [*lines, self.hint]))

    def in_one_line(self) -> str:
        where = f"{self.place}:" if self.place else ""
        hand = f"The hand was {self.hand}." if self.view else ""
        return " ".join(filter(None, [where, self.cause, hand, self.hint]))


class StrategyError(ValueError):
    """A strategy can't be loaded, raised an exception, or chose a move that wasn't legal."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault

    def __str__(self) -> str:
        return self.fault.in_lines() if self.fault.view else self.fault.in_one_line()


def line_of(file: str, line: int | None) -> Place:
    return Place(file, line, shortened(linecache.getline(file, line or 0).strip()))


def last_own_line(frames: Sequence[FrameSummary], file: str) -> Place:
    """The innermost line in `file` or a file beside it, even if that called into a library."""
    for frame in reversed(frames):
        if frame.filename == file or _lies_beside(frame.filename, file):
            return line_of(frame.filename, frame.lineno)
    return Place(file)


def _lies_beside(one: str, other: str) -> bool:
    is_real = os.path.isfile(one)  # noqa: PTH113 (never raises)
    return is_real and Path(one).resolve().parent == Path(other).resolve().parent


def printable(text: str) -> str:
    """Makes someone's text safe to print: on one line, with no control characters."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def shortened(text: str) -> str:
    line = printable(text[:LONGEST_QUOTE])
    return f"{line}..." if len(text) > LONGEST_QUOTE else line


def quoted(answer: object) -> str:
    """What a function gave, as Python writes it, but never long."""
    return shortened(reprlib.repr(str(answer) if isinstance(answer, str) else answer))


def described(error: BaseException) -> str:
    """An error as one sentence, such as `ZeroDivisionError: division by zero.`"""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    if isinstance(error, ImportError):  # a pupil's page needn't show the way to the teacher's files
        message = message.removesuffix(f" ({error.path})")
    text = shortened(f"{type(error).__name__}: {message}").rstrip(": ")
    return text if text.endswith((".", "?")) else f"{text}."
