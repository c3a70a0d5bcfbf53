"""Checks the three functions that a pupil's own Game of 21 is built on, with every input."""

import traceback
from collections.abc import Callable, Iterator
from itertools import product
from types import ModuleType
from typing import Any, NamedTuple

from twentyone.classroom.exam import FUNCTIONS
from twentyone.classroom.not_playing import EndlessLoop, counting_steps
from twentyone.rules.cards import ACE, RANK_NAMES, RANKS
from twentyone.rules.classic import COMPUTER_DRAWS_UP_TO, ClassicRules, must_draw, outcome
from twentyone.rules.view import Hand, Outcome
from twentyone.simulation.faults import described, last_own_line, quoted

WINNERS = {Outcome.WIN: "player", Outcome.LOSE: "computer", Outcome.DRAW: "draw"}
PLAIN_TOTALS = ((20, 18), (18, 19), (18, 18), (25, 18), (13, 25), (25, 23), (25, 25), (21, 20))
"""Tried first, so that a failure is shown by totals that a real hand has."""
MISSING = "{name} is missing. Write it outside any loop, if or function: {start}."
NO_RETURN = " Is a return missing? Printing the answer isn't enough."
ON_ITS_OWN = " The check doesn't play the game, so the function must work from what it is given."


class Check(NamedTuple):
    """How one of the three functions did."""

    function: str
    passed: bool
    detail: str


class Trial(NamedTuple):
    """One input for a function, with the answers that are right and the reason."""

    arguments: tuple[int, ...]
    right: tuple[Any, ...]
    reason: str


def check_game(
    modules: list[ModuleType], rules: ClassicRules, call: Callable[..., object]
) -> tuple[Check, ...]:
    """Checks the functions in `modules`, a pupil's files. Each is called through `call`."""
    all_trials = _card_trials(rules), _draw_trials(rules), _winner_trials(rules)
    checks = []
    for name, trials in zip(FUNCTIONS, map(list, all_trials), strict=True):
        home = next((each for each in modules if callable(vars(each).get(name))), None)
        if home is None:
            failure = MISSING.format(name=name, start=FUNCTIONS[name])
        else:
            failure = next(filter(None, (_failure(home, name, each, call) for each in trials)), "")
        checks.append(Check(name, not failure, failure or f"All {len(trials):,} inputs work."))
    return tuple(checks)


def _failure(home: ModuleType, name: str, trial: Trial, call: Callable[..., object]) -> str:
    """What went wrong with this input, or "" if nothing did."""
    asked = f"{name}({', '.join(map(str, trial.arguments))})"
    try:
        with counting_steps(str(home.__file__)):
            answer = call(vars(home)[name], *trial.arguments)
    except EndlessLoop:
        return f"{asked} gave no answer. Look for a loop that never ends."
    except (Exception, SystemExit) as error:
        line = last_own_line(traceback.extract_tb(error.__traceback__), str(home.__file__)).line
        if line is None:  # it never started
            return f"{asked} raised {described(error)} Start it with: {FUNCTIONS[name]}."
        needs_the_game = isinstance(error, EOFError) or "StandIn" in str(error)
        return f"{asked} failed at line {line}, with {described(error)}" + (
            ON_ITS_OWN if needs_the_game else ""
        )
    if (answer.strip().lower() if isinstance(answer, str) else answer) in trial.right:
        return ""
    right = " or ".join(map(repr, trial.right))
    sentence = f"{asked} gave {quoted(answer)}. {trial.reason}, so it should give {right}."
    return sentence + NO_RETURN if answer is None else sentence


def _card_trials(rules: ClassicRules) -> Iterator[Trial]:
    for rank in RANKS:
        right = (1, 11) if rank == ACE and rules.aces == "1or11" else (rules.value(rank),)
        yield Trial((rank,), right, f"Card {rank} is the {RANK_NAMES[rank]}")


def _draw_trials(rules: ClassicRules) -> Iterator[Trial]:
    draws, stays = f"on {COMPUTER_DRAWS_UP_TO} or less", f"on {COMPUTER_DRAWS_UP_TO + 1} or more"
    for total in _totals(rules, cards=2):
        if must_draw(Hand(total=total)):
            yield Trial((total,), (True,), f"The computer draws {draws}")
        else:
            yield Trial((total,), (False,), f"The computer stays {stays}")


def _winner_trials(rules: ClassicRules) -> Iterator[Trial]:
    for totals in dict.fromkeys([*PLAIN_TOTALS, *product(_totals(rules, cards=3), repeat=2)]):
        player, computer = (Hand(total=total) for total in totals)
        yield Trial(totals, (WINNERS[outcome(player, computer)],), _reason(player, computer))


def _totals(rules: ClassicRules, cards: int) -> range:
    """Every total that so many cards can make, or fewer."""
    values = [value for trial in _card_trials(rules) for value in trial.right]
    return range(2 * min(values), cards * max(values) + 1)


def _reason(player: Hand, computer: Hand) -> str:
    if player.bust and computer.bust:
        return "Both are over 21"
    if player.bust:
        return "Only the player is over 21"
    if computer.bust:
        return "Only the computer is over 21"
    if player.total == computer.total:
        return "The totals are equal"
    if player.total > computer.total:
        return "Neither is over 21, and the player has more"
    return "Neither is over 21, and the computer has more"
