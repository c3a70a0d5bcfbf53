"""Asks someone's strategy for a move. Anything but a legal move is explained as a Fault."""

import re
import traceback
from collections.abc import Callable

from twentyone.rules.view import Action, View
from twentyone.simulation.faults import (
    Fault,
    Place,
    StrategyError,
    described,
    last_own_line,
    line_of,
    quoted,
)
from twentyone.simulation.hints import (
    SPELLINGS,
    hint_for_answer,
    hint_for_arguments,
    hint_for_error,
)

Strategy = Callable[[View], Action]
"""A function that always gives a legal move."""
AnyStrategy = Callable[[View], object]


class Checked:
    """Wraps anyone's function, so that it gives a legal move or raises StrategyError."""

    def __init__(self, strategy: AnyStrategy) -> None:
        if not callable(strategy):
            raise TypeError(
                f"strategy must be a function of a View, not {strategy!r}. "
                "Give the function's name, with no quotes and no () after it."
            )
        self._strategy = strategy

    def __call__(self, view: View) -> Action:
        try:
            answer = self._strategy(view)
        except (Exception, SystemExit) as error:
            raise StrategyError(self._raised(error, view)) from error
        move = SPELLINGS.get(answer.strip().lower()) if isinstance(answer, str) else None
        if move is None or move not in view.actions:
            raise StrategyError(self._returned(answer, view))
        return move

    def _raised(self, error: BaseException, view: View) -> Fault:
        cause = f"The strategy raised {described(error)}"
        frames = traceback.extract_tb(error.__traceback__)[1:]
        if not frames:  # it never started
            hint = hint_for_arguments(self._strategy)
            return Fault(cause, hint, where_defined(self._strategy), view)
        place = last_own_line(frames, frames[0].filename)
        return Fault(cause, hint_for_error(error, view), place, view)

    def _returned(self, answer: object, view: View) -> Fault:
        return Fault(
            cause=f"The strategy returned {quoted(answer)}, which is not a legal move.",
            hint=hint_for_answer(answer, view),
            place=_where_returned(self._strategy, answer) or where_defined(self._strategy),
            view=view,
        )


def where_defined(function: object) -> Place | None:
    code = getattr(function, "__code__", None)
    return line_of(code.co_filename, code.co_firstlineno) if code else None


def _where_returned(function: object, answer: object) -> Place | None:
    """The line that gave a wrong answer, if only one of the function's `return`s can have."""
    code = getattr(function, "__code__", None)
    if code is None or answer is None:
        return None
    suspects = []
    for number in {number for _, _, number in code.co_lines() if number}:
        place = line_of(code.co_filename, number)
        if returned := re.search(r"\breturn\b([^#]*)", place.source):
            plain = re.fullmatch(r"""Action\.(\w+)|["'](\w+)["']""", returned[1].strip())
            if not plain or (plain[1] or plain[2]).lower() == str(answer).lower():
                suspects.append(place)
    return suspects[0] if len(suspects) == 1 else None
