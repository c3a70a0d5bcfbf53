"""What runs in a pupil's own process."""

import os
import random
import sys
import threading
import time
import traceback
from contextlib import suppress
from typing import NamedTuple, NoReturn, Protocol

from twentyone.classroom.finding import main_file
from twentyone.classroom.loading import StrategyFile
from twentyone.classroom.observing import Observation, observe
from twentyone.classroom.process_limits import (
    NEVER,
    die_in,
    end_group,
    fence_in,
    lift_the_memory_limit,
)
from twentyone.classroom.pupils import Pupil
from twentyone.rules.table import Table
from twentyone.rules.view import Action, View
from twentyone.simulation.faults import Fault, Place, StrategyError, described, last_own_line
from twentyone.simulation.hints import hint_for_error

PULSE_SECONDS = 0.1
SECONDS_OF_GRACE = 2
OUT_OF_TIME = "It was still running at the {seconds:g}-second time limit."
ENDLESS = "Look for a loop that never ends."
SLOW = "It answers, but slowly. A longer --timeout may do."


class Exam(NamedTuple):
    """The same for every pupil. Each process gets a copy of the table, and so the same cards."""

    table: Table
    seed: int
    rounds: int
    seconds: float


class Pulse(NamedTuple):
    """A sign of life. One endless step, such as 9 ** 9 ** 9, stops these too."""

    seconds_left: float
    if_last: Fault


Message = Observation | Fault | Pulse


class Sender(Protocol):
    def send(self, message: Message, /) -> None: ...


def sit(pupil: Pupil, exam: Exam, parent: Sender) -> NoReturn:
    fence_in()
    random.seed(exam.seed)  # a strategy that plays by chance gets the same mark in every run
    sitting = _Sitting(pupil, exam, parent)
    threading.Thread(target=sitting.keep_time, daemon=True).start()
    sitting.finish(sitting.work())


class _Sitting:
    def __init__(self, pupil: Pupil, exam: Exam, parent: Sender) -> None:
        self._pupil, self._exam, self._parent = pupil, exam, parent
        self._file = pupil.path.absolute()
        self._sending = threading.Lock()
        self._view: View | None = None
        # Only the pupil's own time counts, not ours in dealing.
        self._spent = 0.0
        self._asked_at: float | None = time.perf_counter()

    def work(self) -> Observation | Fault:
        try:
            self._file = main_file(self._file, self._pupil.function)
            file = StrategyFile(self._file)
            with suppress(OSError):  # loading will name the cause
                os.chdir(self._file.parent)  # where its own data files are
            with file.imports():
                self._strategy = file.load(self._pupil.function)
                self._stop_the_clock()
                return observe(self._exam.table, self._timed, self._exam.rounds)
        except StrategyError as error:
            return error.fault
        except BaseException as error:
            lift_the_memory_limit()  # even naming the line takes some
            return Fault(described(error), hint_for_error(error), self._line_of(error), self._view)

    def _line_of(self, error: BaseException) -> Place:
        """With memory gone, one error leads to the next, and only the first was the pupil's."""
        place = last_own_line(traceback.extract_tb(error.__traceback__), str(self._file))
        return place if place.line or not error.__context__ else self._line_of(error.__context__)

    def _timed(self, view: View) -> Action:
        self._view, self._asked_at = view, time.perf_counter()
        move = self._strategy(view)
        self._stop_the_clock()
        return move

    def _stop_the_clock(self) -> None:
        waited, self._asked_at = self._waited(), None
        self._spent += waited

    def _waited(self) -> float:
        asked_at = self._asked_at
        return 0 if asked_at is None else time.perf_counter() - asked_at

    def keep_time(self) -> None:
        while (left := self._exam.seconds - self._spent - self._waited()) > 0:
            # Only a wait on one hand tells where the next pulse will have gone missing.
            is_held_up = self._view is not None and self._waited() > PULSE_SECONDS
            with self._sending:
                die_in(round(left) + 2 * SECONDS_OF_GRACE)
                self._send(Pulse(left, self._out_of_time(is_held_up)))
            time.sleep(PULSE_SECONDS)
        self.finish(self._out_of_time(is_here=True))

    def _out_of_time(self, is_here: bool) -> Fault:
        cause = OUT_OF_TIME.format(seconds=self._exam.seconds)
        if not is_here:
            return Fault(cause, ENDLESS, Place(str(self._file)))
        hint = ENDLESS if self._waited() > self._spent else SLOW
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        place = last_own_line(traceback.extract_stack(frame), str(self._file))
        return Fault(cause, hint, place, self._view)

    def finish(self, outcome: Observation | Fault) -> NoReturn:
        with self._sending:
            die_in(NEVER)  # the parent may be slow to listen
            self._send(outcome)
            os._exit(0)  # at once, whatever threads the pupil left running

    def _send(self, message: Message) -> None:
        try:
            self._parent.send(message)
        except OSError:  # the parent was killed, and can't end us
            end_group(os.getpid())
            os._exit(1)
