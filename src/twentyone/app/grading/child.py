"""What runs in a pupil's own process."""

import os
import random
import sys
import threading
import time
import traceback
from contextlib import suppress
from typing import NamedTuple, NoReturn, Protocol

from twentyone.app.grading.fence import die_in, end_group, fence_in
from twentyone.app.grading.observing import Observation, observe
from twentyone.app.grading.pupils import Pupil
from twentyone.app.strategy_files.finding import main_file
from twentyone.app.strategy_files.loading import StrategyFile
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


Message = Observation | Fault | float
"""The outcome, or until then the seconds that are left."""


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
            place = last_own_line(traceback.extract_tb(error.__traceback__), str(self._file))
            return Fault(described(error), hint_for_error(error), place, self._view)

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
            die_in(round(left) + 2 * SECONDS_OF_GRACE)
            with self._sending:
                self._send(left)
            time.sleep(PULSE_SECONDS)
        hint = ENDLESS if self._waited() > self._spent else SLOW
        cause = OUT_OF_TIME.format(seconds=self._exam.seconds)
        self.finish(Fault(cause, hint, self._line_now(), self._view))

    def _line_now(self) -> Place:
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        return last_own_line(traceback.extract_stack(frame), str(self._file))

    def finish(self, outcome: Observation | Fault) -> NoReturn:
        with self._sending:
            self._send(outcome)
            os._exit(0)  # at once, whatever threads the pupil left running

    def _send(self, message: Message) -> None:
        try:
            self._parent.send(message)
        except OSError:  # the parent was killed, and can't end us
            end_group(os.getpid())
            os._exit(1)
