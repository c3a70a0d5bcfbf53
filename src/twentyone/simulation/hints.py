"""Hints that tell a beginner what to write instead, after an error or a wrong answer."""

import inspect
import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import FrozenInstanceError
from difflib import get_close_matches

from twentyone.rules.view import Action, View

SPELLINGS = {str(move): move for move in Action} | {"stand": Action.STAY}
LIBRARY_NAMES = (
    "Action", "Blackjack", "Card", "Classic", "View", "advise", "chart", "grade", "simulate",
)  # fmt: skip
A_MOVE = "Write a move, such as Action.HIT or Action.STAY."
NAME_THE_VIEW = "Call the argument view, as in: def strategy(view)."
NO_EXIT = "Take out the exit(), and return a move."
NOT_PYTHON_TEXT = "Save the code alone, as plain text, from a Python editor."
WRONG_TYPES = {
    "'View'": "The view is not a number. Write view.hand.total.",
    "'Hand'": "A hand is not a number. Write view.hand.total or view.dealer.total.",
    "'Card'": "A card is not a number. Write card.value or card.rank.",
    "'int' object is not callable": "Put no () after a number. Write view.hand.total.",
    "'bool' object is not callable": "Put no () after True or False. Write view.hand.soft.",
    "'Action' object is not callable": "Put no () after a move. Write Action.HIT.",
    "between .*('int' and 'str'|'str' and 'int')": 'Put no quotes round a number: 17, not "17".',
}
"""Hints for a TypeError, by a pattern in its message."""
WRONG_LINES = {
    "[“”’]": 'Type straight quotes, as in "hit". A word processor curls them.',
    "\N{NO-BREAK SPACE}": "Type the spaces again. Those copied from a page can be of another kind.",
    r"^\s*(else if|elseif|elsif)\b": "Write elif.",
    "=[<>]": "Write <= or >=, with the = last.",
    r"&&|\|\|": 'Write "and" for &&, and "or" for ||.',
    r"\b(and|or) *[<>=]": "Name the number on both sides, as in: total > 11 and total < 17.",
    "^```": "Take out the lines that start with ```.",
    r"^(Python \d|>>>)": "This is the shell's window. Save the code alone, in a new file.",
    r"^\{\\rtf": NOT_PYTHON_TEXT,
}
"""Hints for a SyntaxError, by a pattern in its line."""
MEANINGS = {
    "deal|comp|cpu|up|opp": "view.dealer.total",
    "soft|ace": "view.hand.soft",
    "cards": "view.hand.cards",
    "total|play|hand|score|sum|value|my|mine": "view.hand.total",
}
"""What an argument probably stands for, by a pattern in its name."""


def hint_for_answer(answer: object, view: View) -> str:
    if answer is None:
        return "Is a return missing? Every way through the function must return a move."
    if type(answer).__name__ == "bool":  # NumPy has one too
        return "Return a move, as in: return Action.HIT if view.hand.total < 17 else Action.STAY."
    if isinstance(answer, str) and answer.strip().lower() in SPELLINGS:
        return "Look in view.actions for the moves that this hand may make."
    if isinstance(answer, str) and answer.startswith("Action."):
        return f"Take the quotes off, as in: return Action.{view.actions[0].name}."
    if isinstance(answer, tuple) and len(answer) == 1:
        return "Take out the comma after the move."
    return f"Return one of: {', '.join(f'Action.{move.name}' for move in view.actions)}."


def hint_for_arguments(function: object) -> str:
    """For a function that doesn't take just the view, such as one of `(total, dealer)`."""
    names = inspect.signature(function).parameters if inspect.isfunction(function) else ()
    lines = [
        f"{name} = {value}"
        for name in names
        if (value := _first_fitting(MEANINGS, name.lower())) and name != "view"
    ]
    start = f" Start it with: {'; '.join(lines)}" if lines else ""
    return f"It must take one argument, as in: def strategy(view).{start}"


def hint_for_error(error: BaseException, view: View | None = None) -> str:
    """The hint, or "" if there is none. `view` is the hand that was being asked about, if any."""
    match error:
        case FrozenInstanceError():
            return "The view can't be changed. Return a move, and the table deals the card."
        case AttributeError(name=str(name), obj=owner):
            return _hint_for_attribute(name, owner)
        case NameError(name="view"):
            return NAME_THE_VIEW if view else "The game calls the function. Take out your own call."
        case NameError(name=str(name)):
            return _hint_for_name(name)
        case TypeError():
            return _first_fitting(WRONG_TYPES, str(error))
        case IndexError() if view and "tuple" in str(error):
            yours = len(view.hand)
            return f"Cards are numbered from 0. Your hand has {yours}, and view.dealer shows 1."
        case ModuleNotFoundError(name=str(name)) if _nearest(name, ["twentyone"]):
            return "Write twentyone, as one word in small letters."
        case ModuleNotFoundError(name=str(name)):
            return f"Check the spelling, put {name}.py beside this file, or do without it."
        case ImportError(name="twentyone"):
            return f"A strategy can import: {', '.join(LIBRARY_NAMES)}."
        case ImportError() if "relative import" in str(error):
            return "Leave out the dot, as in: import helper."
        case SyntaxError() if "null bytes" in str(error):  # a zip, or a word processor's file
            return NOT_PYTHON_TEXT
        case SyntaxError(text=line) if hint := _first_fitting(WRONG_LINES, line or ""):
            return hint
        case IndentationError():
            return "Indent the lines of a block alike: four spaces more after each colon, no tabs."
        case ValueError() if "valid Action" in str(error):
            return A_MOVE
        case EOFError():
            return "Nobody is there to answer input(). Decide from the view, and return a move."
        case SystemExit():
            return NO_EXIT
        case MemoryError():
            return "It ran out of memory. Look for a list that grows without end."
        case RecursionError():
            return "Look for a function that calls itself without end."
    return ""


def _hint_for_attribute(name: str, owner: object) -> str:
    if owner is Action:
        if spelling := _nearest(name, SPELLINGS):
            return f"Write Action.{SPELLINGS[spelling].name}."
        return A_MOVE
    if isinstance(owner, View) and hasattr(owner.hand, name):
        return f"Write view.hand.{name}."
    if isinstance(owner, View) and name == "computer":
        return "Write view.dealer."
    meant = _nearest(name, (each for each in dir(owner) if not each.startswith("_")))
    return f"Write .{meant}, not .{name}." if meant else ""


def _hint_for_name(name: str) -> str:
    if name in LIBRARY_NAMES:
        return f"Add this line at the top: from twentyone import {name}."
    if name.lower() in SPELLINGS:
        return f'Write "{name.lower()}" in quotes, or Action.{SPELLINGS[name.lower()].name}.'
    if name in sys.stdlib_module_names or name == "twentyone":
        return f"Add this line at the top: import {name}."
    if name in ("action", "true", "false", "none"):
        return f"Write {name.capitalize()}, with a capital {name[0].upper()}."
    if name in ("total", "soft"):
        return f"Write view.hand.{name}."
    if name in View._fields or name == "hand":
        return f"Write view.{name}."
    return NO_EXIT if name in ("exit", "quit") else ""  # a bundle's Python has neither


def _first_fitting(hints: Mapping[str, str], text: str) -> str:
    return next((hint for pattern, hint in hints.items() if re.search(pattern, text)), "")


def _nearest(name: str, names: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name.lower(), list(names), n=1)), None)
