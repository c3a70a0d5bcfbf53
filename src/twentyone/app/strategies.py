"""Strategies by name, and what can be said of their results."""

import math
import os
import runpy
import sys
import traceback
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from twentyone.app.numbers import signed
from twentyone.odds import chart
from twentyone.rules.classic import COMPUTER_DRAWS_UP_TO
from twentyone.rules.view import Action, Rules, View
from twentyone.simulation.asking import Checked, Strategy
from twentyone.simulation.rounds import Z_95, Result

FEWEST_ROUNDS_TO_JUDGE = 30
"""Below this, the standard error is itself too rough to lean on."""


def like_the_dealer(view: View) -> Action:
    return Action.HIT if view.hand.total <= COMPUTER_DRAWS_UP_TO else Action.STAY


def always_stay(view: View) -> Action:
    return Action.STAY


def find_strategy(name: str, rules: Rules) -> Strategy:
    """`chart`, `dealer`, `stay` or `file.py:function`. Raises ValueError."""
    match name.lower():
        case "chart":
            return chart(rules).move
        case "dealer":
            return like_the_dealer
        case "stay":
            return always_stay
    file, _, function = name.rpartition(":")
    if name.endswith(".py"):
        file, function = name, ""
    elif not file or not function.isidentifier():
        raise ValueError(f"{name!r} is no strategy. Use chart, dealer, stay or file.py:function.")
    if not Path(file).suffix and os.path.isfile(f"{file}.py"):  # noqa: PTH113 (never raises)
        file += ".py"
    names = _run_file(Path(file))
    if not callable(names.get(function)):
        own = [key for key, value in names.items() if _defined_in(value, file)]
        lack = f"{file} has no function {function!r}" if function else f"Write {file}:function"
        raise ValueError(f"{lack}. It has: {', '.join(own) or 'none'}.")
    strategy: Strategy = names[function]  # type: ignore[assignment]
    return Checked(strategy)


def _defined_in(value: object, file: str) -> bool:
    code = getattr(value, "__code__", None)
    return code is not None and code.co_filename == str(Path(file))


def _run_file(path: Path) -> dict[str, object]:
    try:
        if path.is_file():
            sys.path.append(str(path.resolve().parent))  # so that it can import its neighbours
            return runpy.run_path(str(path), run_name=path.stem)
    except SyntaxError as error:
        raise ValueError(f"{error.filename}, line {error.lineno}: {error.msg}") from error
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f", line {frame.lineno}" for frame in frames if frame.filename == str(path)]
        where = f"{path}{lines[-1] if lines else ''}"
        raise ValueError(f"{where}: {type(error).__name__}: {error}") from error
    raise ValueError(f"There is no file {path}.")


def comparisons(results: Sequence[tuple[str, Result]]) -> list[str]:
    """For each pair of strategies, whether the rounds so far tell them apart."""
    sentences = []
    for pair in combinations(results, 2):
        (worse, low), (better, high) = sorted(pair, key=lambda named: named[1].mean)
        gap, noise = high.mean - low.mean, Z_95 * math.hypot(high.error, low.error)
        if min(high.rounds, low.rounds) < FEWEST_ROUNDS_TO_JUDGE:
            said = f"{better} and {worse} can't be told apart yet: that is too few rounds."
        elif gap > noise:
            said = (
                f"{better} and {worse} can be told apart: {better} is ahead by {gap:.4f} a round, "
                f"and luck explains {noise:.4f} at most."
            )
        else:
            said = (
                f"{better} and {worse} can't be told apart yet: they differ by {gap:.4f} a round, "
                f"and luck alone could make {noise:.4f}."
            )
        sentences.append(said)
    return sentences


def verdict(name: str, result: Result) -> str:
    low, high = result.interval
    if result.rounds < FEWEST_ROUNDS_TO_JUDGE or low <= 0 <= high:
        return f"It takes more rounds to tell whether {name} wins or loses in the long run."
    return f"In the long run {name} {'wins' if low > 0 else 'loses'}: luck can't explain this."


def interval(result: Result) -> str:
    if math.isinf(result.error):
        return "unknown"
    return " to ".join(signed(end, 4) for end in result.interval)
