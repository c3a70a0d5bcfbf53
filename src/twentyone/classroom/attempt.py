"""Runs one pupil's code, and sees what it does. It needs no process or thread of its own."""

import ast
import io
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from typing import Any, NamedTuple

from twentyone.classroom.code_notes import is_a_game, notes_on
from twentyone.classroom.exam import Exam, Pupil
from twentyone.classroom.exercise import Check, check_game
from twentyone.classroom.loading import CodeFile, printout, run_whole
from twentyone.classroom.marking import Grade
from twentyone.classroom.not_playing import (
    no_window_and_no_pause,
    playing_statements,
    run_without_playing,
)
from twentyone.classroom.observing import Observation, observe
from twentyone.rules.classic import ClassicRules
from twentyone.rules.view import View
from twentyone.simulation.faults import Fault, Place, StrategyError, described, last_own_line
from twentyone.simulation.hints import hint_for_error

MOST_PRINTED = 1000
SPARE_MEMORY = 2**24
A_GAME = "This is a whole game, with no strategy in it."
MARK_AS_A_GAME = (
    "Mark it as a pupil's own game (in a terminal, add --exercise game). "
    "Or write a function that starts with "
    'def strategy(view) and returns "hit" or "stay".'
)


class PupilMark(NamedTuple):
    """How one pupil did. Running their code gives a fault, checks or an observation."""

    pupil: Pupil
    fault: Fault | None = None
    checks: tuple[Check, ...] = ()
    observation: Observation | None = None
    code_notes: tuple[str, ...] = ()
    grade: Grade | None = None
    """`ranking.rank` works this out from the observation, with the rank and the score."""
    rank: int | None = None
    score: int | None = None

    @property
    def notes(self) -> tuple[str, ...]:
        return self.pupil.notes + self.code_notes


def out_of_time(seconds: float) -> Fault:
    cause = f"It was still running at the {seconds:g}-second time limit."
    return Fault(cause, "Look for a loop that never ends.")


class Attempt:
    """One run of one pupil's code."""

    def __init__(self, pupil: Pupil, exam: Exam) -> None:
        self.pupil, self.exam = pupil, exam
        self.view: View | None = None
        """The hand that the strategy was last asked about."""
        self.printed = ""
        self._output = printout(self._keep)
        self._notes: list[str] = []
        is_game = exam.exercise == "game"
        runner = partial(run_without_playing, self._notes) if is_game else run_whole
        self._file = CodeFile(pupil.path, pupil.source, runner)

    def run(self) -> PupilMark:
        random.seed(self.exam.seed)  # code that plays by chance gets the same mark in every run
        spare = bytes(SPARE_MEMORY)
        keyboard, sys.stdin = sys.stdin, io.TextIOWrapper(io.BytesIO(), "utf-8")
        try:
            with self._file.imports(), redirect_stdout(self._output), redirect_stderr(self._output):
                try:
                    found = self._check() if self.exam.exercise == "game" else self._observe()
                except BaseException as error:
                    del spare  # if the code used up the memory, naming its line takes some
                    found = PupilMark(self.pupil, self._fault(error)._replace(printed=self.printed))
                return found._replace(code_notes=self.notes())
        finally:
            sys.stdin = keyboard

    def notes(self) -> tuple[str, ...]:
        is_game = self.exam.exercise == "game"
        return tuple(self._notes if is_game else notes_on(self._file.sources.copy()))

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Every call of the pupil's code goes through here."""
        self.printed = ""
        return function(*arguments)

    def _check(self) -> PupilMark:
        assert isinstance(self.exam.rules, ClassicRules)
        with no_window_and_no_pause():
            main = self.call(self._file.run)
            helpers = [each for each in vars(main).values() if self._file.is_helper(each)]
            checks = check_game([main, *helpers], self.exam.rules, self.call)
            return PupilMark(self.pupil, checks=checks)

    def _observe(self) -> PupilMark:
        with suppress(SyntaxError):  # running it will explain that
            if self._is_a_game() and playing_statements(ast.parse(self.pupil.source)):
                raise StrategyError(Fault(A_GAME))  # now, before its window opens
        strategy = self.call(self._file.strategy, self.pupil.function)

        def ask(view: View) -> Any:
            self.view = view
            return self.call(strategy, view)

        seen = observe(self.exam.new_table(), ask, self.exam.rounds_to_play)
        return PupilMark(self.pupil, observation=seen)

    def _is_a_game(self) -> bool:
        is_meant_as_strategy = self.exam.exercise == "strategy" and not self.pupil.function
        return is_meant_as_strategy and is_a_game(self.pupil.source)

    def _keep(self, text: str) -> None:
        self.printed = (self.printed + text)[-MOST_PRINTED:]

    def _fault(self, error: BaseException) -> Fault:
        if self._is_a_game() and not isinstance(error.__cause__, SyntaxError):
            return Fault(A_GAME, MARK_AS_A_GAME, Place(str(self.pupil.path)))
        if isinstance(error, StrategyError):
            return error.fault
        return Fault(described(error), hint_for_error(error), self._line_of(error), self.view)

    def _line_of(self, error: BaseException) -> Place:
        """The pupil's line that failed. With memory gone, only the first error is theirs."""
        place = last_own_line(traceback.extract_tb(error.__traceback__), str(self.pupil.path))
        return place if place.line or not error.__context__ else self._line_of(error.__context__)
