"""Reads a strategy's code, for things that a teacher should know and a mark doesn't show."""

import ast
import re
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path

from twentyone.classroom.exam import FUNCTIONS
from twentyone.simulation.faults import shortened

CALLS_OURS = "calls the game's own {}(), which gives the best move."
NO_NUMBERS = {
    r"view\.(hand|dealer)": "A hand is not a number. Write view.hand.total or view.dealer.total.",
    r"view\.(hand|dealer)\.cards": "The cards are not numbers or text. To find an ace, write "
    "view.hand.soft, or any(card.rank == 1 for card in view.hand.cards).",
    r"view\.(hand|dealer)(\.cards)?\[-?\d\]": "A card is not a number or text. "
    "Write card.value or card.rank, which is 1 for an ace.",
}
"""Patterns for what never equals a number or text, each with what to write instead."""
PLAIN_VALUE = r"range\(.*\)|[\[({]?(\d+|'\w*')(, (\d+|'\w*'))*,?[\])}]?"
"""A number or text, or a list or range of them."""


def notes_on(sources: Mapping[str, str]) -> Iterator[str]:
    """Notes on slips in the code. `sources` has the main file, and then its helpers."""
    for number, (file, source) in enumerate(sources.items()):
        try:
            tree = ast.parse(source)
            tree.body = [each for each in tree.body if not _is_main_guard(each)]
            notes = [*_calls_of_ours(tree), *_tests_that_never_change(tree)]
        except (SyntaxError, ValueError, RecursionError):  # its row will say so
            continue
        line = f"{shortened(Path(file).name)}, line" if number else "Line"
        yield from (f"{line} {note}" for note in notes)


def is_a_game(source: str) -> bool:
    """Whether the code is a whole game, with no strategy in it."""
    plays = re.search(rf"\b(input|mainloop|{'|'.join(FUNCTIONS)}) *\(", source)
    return bool(plays) and not re.search(r"\bstrategy *[(=]|\( *view\b|\.hand\.total", source)


def _is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)


def _calls_of_ours(tree: ast.Module) -> Iterator[str]:
    code = ast.unparse(tree)
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for name in ("chart", "advise"):
        if re.search(rf"import twentyone|from twentyone.*(\b{name}\b|\*|odds)", code):
            spellings = [name, *re.findall(rf"\b{name} as (\w+)", code)]
            found = [each for each in calls if ast.unparse(each.func).split(".")[-1] in spellings]
            if found and f"def {name}(" not in code:
                yield f"{found[0].lineno} {CALLS_OURS.format(name)}"


def _tests_that_never_change(tree: ast.Module) -> Iterator[str]:
    """Finds tests such as `view.dealer == 10`. A hand never equals a number."""
    settings = re.findall(r"(?m)^ *(\w+) = (.*)", ast.unparse(tree))  # such as up = view.dealer
    names = [name for name, _ in settings]
    names += [node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)]
    stands_for = {name: value for name, value in settings if names.count(name) == 1}
    for node in ast.walk(tree):
        match node:
            case ast.Compare(one, [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn() as op], [two]):
                sides = [stands_for.get(side, side) for side in map(ast.unparse, (one, two))]
                result = "false" if isinstance(op, ast.Eq | ast.In) else "true"
                for (ours, theirs), pattern in product([sides, sides[::-1]], NO_NUMBERS):
                    if re.fullmatch(pattern, ours) and re.fullmatch(PLAIN_VALUE, theirs):
                        test = shortened(ast.unparse(node))
                        yield f"{node.lineno}: {test} is always {result}. {NO_NUMBERS[pattern]}"
