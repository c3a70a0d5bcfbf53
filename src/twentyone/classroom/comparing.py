"""Says what simulated results show: which strategy is ahead, and whether luck explains it."""

import math
from collections.abc import Sequence
from itertools import combinations

from twentyone.app.tables import spec_of
from twentyone.classroom.ranking import RankingRow, rank_of
from twentyone.rules.view import Rules
from twentyone.simulation.rounds import Z_95, Result

FEWEST_ROUNDS_TO_JUDGE = 30
"""With fewer rounds, even the standard error is too rough to trust."""
MOST_TO_COMPARE_IN_PAIRS = 3
WON = "{name} won {amount:.2f} {unit} for every 100 {stakes}."
LOST = "{name} lost {amount:.2f} {unit} for every 100 {stakes}."
EVEN = "{name} broke even."

NamedResults = Sequence[tuple[str, Result]]


def should_rank(results: NamedResults) -> bool:
    """Whether there are too many strategies to compare each pair."""
    return len(results) > MOST_TO_COMPARE_IN_PAIRS


def best_first(results: NamedResults) -> NamedResults:
    return sorted(results, key=lambda named: -named[1].mean)


def ranking_rows(results: NamedResults) -> list[RankingRow]:
    means = [result.mean for _, result in results]
    return [
        RankingRow(name, result.mean, result.interval, rank_of(result.mean, means))
        for name, result in results
    ]


def conclusions(results: NamedResults, rules: Rules) -> list[str]:
    if should_rank(results):
        leader, *others = best_first(results)
        return [_in_a_hundred(*leader, rules), _lead(leader, others)]
    told = _comparisons(results) or [_verdict(*named) for named in results]
    return [*(_in_a_hundred(*named, rules) for named in results), *told]


def _in_a_hundred(name: str, result: Result, rules: Rules) -> str:
    spec, amount = spec_of(rules), round(100 * result.mean, 2)
    sentence = WON if amount > 0 else LOST if amount < 0 else EVEN
    return sentence.format(name=name, amount=abs(amount), unit=spec.unit.many, stakes=spec.stakes)


def _luck(one: Result, other: Result) -> float:
    """The largest gap that luck alone makes between two means, 19 times in 20."""
    if min(one.rounds, other.rounds) < FEWEST_ROUNDS_TO_JUDGE:
        return math.inf
    return Z_95 * math.hypot(one.error, other.error)


def _lead(leader: tuple[str, Result], others: NamedResults) -> str:
    name, best = leader
    close = [other for other, result in others if best.mean - result.mean <= _luck(best, result)]
    if not close:
        return f"{name} is ahead of all the others by more than luck explains."
    return f"{name} can't be told apart yet from: {', '.join(close)}."


def _comparisons(results: NamedResults) -> list[str]:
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
