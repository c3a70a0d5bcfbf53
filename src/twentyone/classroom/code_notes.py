"""Reads a strategy's code, for things that a teacher should know and a mark doesn't show."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from twentyone.classroom.exercise import FUNCTIONS
from twentyone.simulation.faults import shortened

OUR_ANSWERS = ("chart", "advise")
CALLS_OURS = "{place} calls the game's own {name}(), which gives the best move."
NEVER_EQUAL = "{place}: {test} is always {result}. {advice}"
ADVICE = {
    "hand": "A hand is not a number. Write view.hand.total or view.dealer.total.",
    "cards": "The cards are not numbers or text. To find an ace, write view.hand.soft, or "
    "any(card.rank == 1 for card in view.hand.cards).",
    "card": "A card is not a number or text. Write card.value or card.rank, which is 1 for an ace.",
}


def notes_on(sources: Mapping[str, str]) -> list[str]:
    """`sources` holds the code of the main file, and then of its helpers."""
    notes = []
    for number, (file, source) in enumerate(sources.items()):
        try:
            tree = ast.parse(source)
        except (SyntaxError, ValueError, RecursionError):  # its row will say so
            continue
        tree.body = [each for each in tree.body if not _is_main_guard(each)]
        place = f"{shortened(Path(file).name)}, line {{}}" if number else "Line {}"
        notes += [*_calls_of_ours(tree, place), *_tests_that_never_change(tree, place)]
    return notes


def is_a_game(source: str) -> bool:
    """Whether the code is a whole game, with no strategy in it."""
    plays = re.search(rf"\b(input|mainloop|{'|'.join(FUNCTIONS)}) *\(", source)
    return bool(plays) and not re.search(r"\bstrategy *[(=]|\( *view\b|\.hand\.total", source)


def _is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)


def _calls_of_ours(tree: ast.Module, place: str) -> Iterator[str]:
    ours: dict[str, str] = {}  # what the pupil calls each
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(str(module), names) if module.startswith("twentyone"):
                ours |= {each.asname or each.name: each.name for each in names}
            case ast.Import(names):
                ours |= {
                    each.asname or "twentyone": "" for each in names if "twentyone" in each.name
                }
    lines: dict[str, int] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            first, *rest = ast.unparse(node.func).split(".")
            if first in ours or "*" in ours:
                lines.setdefault(rest[-1] if rest else ours.get(first, first), node.lineno)
    for name in OUR_ANSWERS:
        if name in lines:
            yield CALLS_OURS.format(place=place.format(lines[name]), name=name)


def _tests_that_never_change(tree: ast.Module, place: str) -> Iterator[str]:
    """Such as `view.dealer == 10`, which Python allows, though a hand never equals a number."""
    kinds = _kinds_of_variables(tree)
    for node in ast.walk(tree):
        match node:
            case ast.Compare(
                left, [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn() as op], [right]
            ):
                for ours, theirs in ((left, right), (right, left)):
                    if (kind := _kind(ours, kinds)) and _is_plain_value(theirs):
                        is_a_search = ours is right and isinstance(op, ast.In | ast.NotIn)
                        yield NEVER_EQUAL.format(
                            place=place.format(node.lineno),
                            test=shortened(ast.unparse(node)),
                            result="false" if isinstance(op, ast.Eq | ast.In) else "true",
                            advice=ADVICE["cards" if is_a_search else kind],
                        )


def _kinds_of_variables(tree: ast.Module) -> dict[str, str]:
    """The variables that only ever hold a hand, its cards or a card, as after `d = view.dealer`."""
    kinds: dict[str, str] = {}
    times_set = Counter(
        node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    )
    times_set.update(node.arg for node in ast.walk(tree) if isinstance(node, ast.arg))
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(name)], value) if times_set[name] == 1:
                kinds[name] = _kind(value, kinds)
            case ast.For(ast.Name(name), cards) | ast.comprehension(ast.Name(name), cards):
                kinds[name] = "card" if _kind(cards, kinds) and times_set[name] == 1 else ""
    return kinds


def _kind(node: ast.expr, variables: Mapping[str, str]) -> str:
    """The key in ADVICE for what this expression gives, or "" if it is something else."""
    match node:
        case ast.Attribute(ast.Name("view"), "hand" | "dealer"):
            return "hand"
        case ast.Attribute(owner, "cards") if _kind(owner, variables) == "hand":
            return "cards"
        case ast.Subscript(owner, ast.Constant()) if _kind(owner, variables) in ("hand", "cards"):
            return "card"
        case ast.Name(name):
            return variables.get(name, "")
    return ""


def _is_plain_value(node: ast.expr) -> bool:
    """Whether it is a number or text, or a list or range of them."""
    match node:
        case ast.Constant(int() | str()) | ast.Call(ast.Name("range")):
            return True
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return bool(items) and all(map(_is_plain_value, items))
    return False
