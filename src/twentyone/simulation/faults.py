"""What went wrong in someone's strategy, where, and what to write instead."""

import linecache
import sys
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from twentyone.rules.view import Action, View

SPELLINGS = {str(move): move for move in Action} | {"stand": Action.STAY}
LIBRARY_NAMES = ("Action", "Blackjack", "Classic", "View", "advise", "chart", "grade", "simulate")
LONGEST_QUOTE = 200


class Place(NamedTuple):
    file: str
    line: int | None = None

    @property
    def source(self) -> str:
        return shortened(linecache.getline(self.file, self.line or 0).strip())

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


class Fault(NamedTuple):
    cause: str
    hint: str = ""
    place: Place | None = None
    view: View | None = None
    """The hand that the strategy was asked about, if it got that far."""

    def in_lines(self) -> str:
        lines = [self.cause]
        if self.view:
            lines += [f"Hand: {_hand(self.view)}", f"Legal moves: {', '.join(self.view.actions)}"]
        if self.place:
            lines.append(f"At {self.place}: {self.place.source}".removesuffix(": "))
        return "\n  ".join(filter(None, [*lines, self.hint]))

    def in_one_line(self) -> str:
        where = f"{self.place}:" if self.place else ""
        hand = f"The hand was {_hand(self.view)}." if self.view else ""
        return " ".join(filter(None, [where, self.cause, self.hint, hand]))


class StrategyError(ValueError):
    """A strategy can't be loaded, raised an exception, or chose a move that wasn't legal."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault

    def __str__(self) -> str:
        return self.fault.in_lines()


def _hand(view: View) -> str:
    cards = " ".join(card.code for card in view.hand.cards)
    return f"{cards} ({view.hand.total}) against {view.dealer.cards[0].code}"


def shortened(text: str) -> str:
    """One line of someone else's text, with nothing in it that a terminal would obey."""
    line = "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_QUOTE])
    return f"{line}..." if len(text) > LONGEST_QUOTE else line


def described(error: BaseException) -> str:
    """Such as `ZeroDivisionError: division by zero`."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return shortened(f"{type(error).__name__}: {message}").rstrip(":. ")


def hint_for_answer(answer: object, view: View) -> str:
    if answer is None:
        return "Is a return missing? Every way through the function must return a move."
    if type(answer).__name__ == "bool":  # NumPy has one too
        return "Return a move, as in: return Action.HIT if view.hand.total < 17 else Action.STAY."
    if isinstance(answer, str) and answer.strip().lower() in SPELLINGS:
        return "Look in view.actions for the moves that this hand may make."
    return f"Return one of: {', '.join(f'Action.{move.name}' for move in view.actions)}."


def hint_for_error(error: BaseException) -> str:
    match error:
        case AttributeError(name=str(name), obj=owner):
            return _hint_for_attribute(name, owner)
        case NameError(name=str(name)):
            return _hint_for_name(name)
        case ModuleNotFoundError(name=str(name)):
            return f"Check the spelling, or put {name}.py beside this file."
        case ImportError(name="twentyone"):
            return f"A strategy can import: {', '.join(LIBRARY_NAMES)}."
        case EOFError():
            return "Nobody is there to answer input(). Decide from the view, and return a move."
        case SystemExit():
            return "Take out the exit(), and return a move."
        case MemoryError():
            return "It ran out of memory. Look for a list that grows without end."
    return ""


def _hint_for_attribute(name: str, owner: object) -> str:
    if owner is Action:
        spelling = _nearest(name, SPELLINGS)
        return f"Write Action.{SPELLINGS[spelling or 'hit'].name}."
    if isinstance(owner, View) and hasattr(owner.hand, name):
        return f"Write view.hand.{name}."
    meant = _nearest(name, (each for each in dir(owner) if not each.startswith("_")))
    return f"Write .{meant}, not .{name}." if meant else ""


def _hint_for_name(name: str) -> str:
    if name in LIBRARY_NAMES:
        return f"Add this line at the top: from twentyone import {name}."
    if name.lower() in SPELLINGS:
        return f'Write "{name.lower()}" in quotes, or Action.{SPELLINGS[name.lower()].name}.'
    if name in sys.stdlib_module_names or name == "twentyone":
        return f"Add this line at the top: import {name}."
    return ""


def _nearest(name: str, names: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name.lower(), list(names), n=1)), None)
