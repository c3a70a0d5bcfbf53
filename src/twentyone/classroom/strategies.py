"""Strategies by name, and what can be said of their results."""

import math
import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import combinations
from typing import NamedTuple

from twentyone.app.tables import spec_of
from twentyone.classroom.finding import is_python, main_file, split_function
from twentyone.classroom.ladder import Rung, ranks_of
from twentyone.classroom.loading import StrategyFile
from twentyone.odds import chart
from twentyone.rules.classic import COMPUTER_DRAWS_UP_TO
from twentyone.rules.view import Action, Rules, View
from twentyone.simulation.asking import Strategy
from twentyone.simulation.rounds import Z_95, Result

FEWEST_ROUNDS_TO_JUDGE = 30
"""Below this, the standard error is itself too rough to lean on."""
MOST_TO_COMPARE_IN_PAIRS = 3
WON = "{name} won {amount:.2f} {unit} for every 100 {stakes}."
LOST = "{name} lost {amount:.2f} {unit} for every 100 {stakes}."
EVEN = "{name} broke even."

Results = Sequence[tuple[str, Result]]


class Found(NamedTuple):
    strategy: Strategy
    imports: Callable[[], AbstractContextManager[None]] = nullcontext
    """Call the strategy inside this, so that its `helper` is its own."""


def like_the_dealer(view: View) -> Action:
    return Action.HIT if view.hand.total <= COMPUTER_DRAWS_UP_TO else Action.STAY


def always_stay(view: View) -> Action:
    return Action.STAY


def find_strategy(name: str, rules: Rules) -> Found:
    """`chart`, `dealer`, `stay`, a file, a folder or `file.py:function`. Raises ValueError."""
    match name.lower():
        case "chart":
            return Found(chart(rules).move)
        case "dealer":
            return Found(like_the_dealer)
        case "stay":
            return Found(always_stay)
    path, function = split_function(name)
    if not (function or is_python(name) or os.path.lexists(name)):
        raise ValueError(f"{name!r} is no strategy. Use chart, dealer, stay or file.py:function.")
    file = StrategyFile(main_file(path, function))
    with file.imports():
        return Found(file.load(function), file.imports)


def is_a_field(results: Results) -> bool:
    """Whether there are so many that a ranking says more than every pair would."""
    return len(results) > MOST_TO_COMPARE_IN_PAIRS


def best_first(results: Results) -> Results:
    return sorted(results, key=lambda named: -named[1].mean)


def rungs_of(results: Results) -> list[Rung]:
    ranks = ranks_of([result.mean for _, result in results])
    return [
        Rung(name, result.mean, result.interval, rank)
        for (name, result), rank in zip(results, ranks, strict=True)
    ]


def conclusions(results: Results, rules: Rules) -> list[str]:
    if is_a_field(results):
        leader, *others = best_first(results)
        return [_in_a_hundred(*leader, rules), _lead(leader, others)]
    told = _comparisons(results) or [_verdict(*named) for named in results]
    return [*(_in_a_hundred(*named, rules) for named in results), *told]


def _in_a_hundred(name: str, result: Result, rules: Rules) -> str:
    spec, amount = spec_of(rules), round(100 * result.mean, 2)
    sentence = WON if amount > 0 else LOST if amount < 0 else EVEN
    return sentence.format(name=name, amount=abs(amount), unit=spec.unit.many, stakes=spec.stakes)


def _luck(one: Result, other: Result) -> float:
    """The most by which luck alone would part two means, 19 times in 20."""
    if min(one.rounds, other.rounds) < FEWEST_ROUNDS_TO_JUDGE:
        return math.inf
    return Z_95 * math.hypot(one.error, other.error)


def _lead(leader: tuple[str, Result], others: Results) -> str:
    name, best = leader
    close = [other for other, result in others if best.mean - result.mean <= _luck(best, result)]
    if not close:
        return f"{name} is ahead of all the others by more than luck explains."
    return f"{name} can't be told apart yet from: {', '.join(close)}."


def _comparisons(results: Results) -> list[str]:
    """For each pair of strategies, whether the rounds so far tell them apart."""
    sentences = []
    for pair in combinations(results, 2):
        (worse, low), (better, high) = sorted(pair, key=lambda named: named[1].mean)
        gap, noise = high.mean - low.mean, _luck(high, low)
        if math.isinf(noise):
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


def _verdict(name: str, result: Result) -> str:
    low, high = result.interval
    if result.rounds < FEWEST_ROUNDS_TO_JUDGE or low <= 0 <= high:
        return f"It takes more rounds to tell whether {name} wins or loses in the long run."
    if low > 0:
        return f"In the long run {name} wins: luck can't explain this."
    return f"In the long run {name} loses: luck can't explain this."
