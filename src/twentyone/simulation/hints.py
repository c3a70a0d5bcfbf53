"""What a beginner should write instead."""

import sys
from collections.abc import Iterable
from difflib import get_close_matches

from twentyone.rules.view import Action, View

SPELLINGS = {str(move): move for move in Action} | {"stand": Action.STAY}
LIBRARY_NAMES = (
    "Action", "Blackjack", "Card", "Classic", "View", "advise", "chart", "grade", "simulate",
)  # fmt: skip
A_MOVE = "Write a move, such as Action.HIT or Action.STAY."
NO_EXIT = "Take out the exit(), and return a move."
NOT_A_NUMBER = {
    "'View'": "The view is not a number. Write view.hand.total.",
    "'Hand'": "A hand is not a number. Write view.hand.total or view.dealer.total.",
    "'Card'": "A card is not a number. Write card.value or card.rank.",
    "'int' object is not callable": "Put no () after a number. Write view.hand.total.",
}
"""By what Python's message says, since a TypeError holds nothing else."""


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
        case TypeError():
            return next((hint for kind, hint in NOT_A_NUMBER.items() if kind in str(error)), "")
        case ModuleNotFoundError(name=str(name)):
            return f"Check the spelling, or put {name}.py beside this file."
        case ImportError(name="twentyone"):
            return f"A strategy can import: {', '.join(LIBRARY_NAMES)}."
        case ImportError() if "relative import" in str(error):
            return "Leave out the dot, as in: import helper."
        case SyntaxError(text=str(line)) if set(line) & set("“”’"):
            return 'Type straight quotes, as in "hit". A word processor curls them.'
        case SyntaxError(text=str(line)) if "\N{NO-BREAK SPACE}" in line:
            return "Type the spaces again. Those copied from a page can be of another kind."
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
    if name == "action":
        return "Write Action, with a capital A."
    if name in View._fields or name == "hand":
        return f"Write view.{name}."
    return NO_EXIT if name in ("exit", "quit") else ""  # a bundle's Python has neither


def _nearest(name: str, names: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name.lower(), list(names), n=1)), None)
