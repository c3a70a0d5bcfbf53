"""Asks someone's strategy for a move, and makes a Fault of anything but a legal one."""

import reprlib
import sys
import traceback
from collections.abc import Callable
from types import FrameType

from twentyone.rules.view import Action, View
from twentyone.simulation.faults import (
    Fault,
    Place,
    StrategyError,
    described,
    last_own_line,
    line_of,
    shortened,
)
from twentyone.simulation.hints import SPELLINGS, hint_for_answer, hint_for_error

Strategy = Callable[[View], Action]
"""One that can be trusted to give a legal move."""
AnyStrategy = Callable[[View], object]


class Checked:
    """Anyone's function as a Strategy. It gives a legal move, or raises StrategyError."""

    def __init__(self, strategy: AnyStrategy) -> None:
        if not callable(strategy):
            raise TypeError(
                f"strategy must be a function of a View, not {strategy!r}. "
                "Give the function's name, with no quotes and no () after it."
            )
        self._strategy = strategy
        self._frame: FrameType | None = None

    def __call__(self, view: View) -> Action:
        # A return leaves no traceback, but the frame of a finished call knows its last line.
        self._frame = None
        if sys.getprofile() is None:
            sys.setprofile(self._keep_frame)
        try:
            answer = self._strategy(view)
        except (Exception, SystemExit) as error:
            raise StrategyError(self._raised(error, view)) from error
        move = SPELLINGS.get(answer.strip().lower()) if isinstance(answer, str) else None
        if move is None or move not in view.actions:
            raise StrategyError(self._returned(answer, view))
        return move

    def _keep_frame(self, frame: FrameType, event: str, _: object) -> None:
        sys.setprofile(None)
        if event == "call" and frame.f_globals is not globals():
            self._frame = frame

    def _raised(self, error: BaseException, view: View) -> Fault:
        cause = f"The strategy raised {described(error)}"
        frames = traceback.extract_tb(error.__traceback__)[1:]
        if not frames:  # it never started
            hint = "It must take one argument, as in: def strategy(view)."
            return Fault(cause, hint, where_defined(self._strategy), view)
        place = last_own_line(frames, frames[0].filename)
        return Fault(cause, hint_for_error(error, view), place, view)

    def _returned(self, answer: object, view: View) -> Fault:
        shown = shortened(reprlib.repr(str(answer) if isinstance(answer, str) else answer))
        frame = self._frame
        place = line_of(frame.f_code.co_filename, frame.f_lineno) if frame else None
        return Fault(
            cause=f"The strategy returned {shown}, which is not a legal move.",
            hint=hint_for_answer(answer, view),
            place=place or where_defined(self._strategy),
            view=view,
        )


def where_defined(function: object) -> Place | None:
    code = getattr(function, "__code__", None)
    return line_of(code.co_filename, code.co_firstlineno) if code else None
