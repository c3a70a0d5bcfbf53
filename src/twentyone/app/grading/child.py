"""What runs in a pupil's own process. It guards against slips, and is no sandbox."""

import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import NamedTuple, NoReturn, Protocol

from twentyone.app.grading.loading import StrategyFile
from twentyone.app.grading.observing import Observation, observe
from twentyone.app.grading.pupils import Pupil, main_file
from twentyone.rules.table import Table
from twentyone.rules.view import Action, View
from twentyone.simulation.faults import Fault, Place, StrategyError, described

MOST_MEMORY = 2**30
PULSE_SECONDS = 0.1
ENDLESS = "Look for a loop that never ends."


class Exam(NamedTuple):
    """The same for every pupil. Each process gets a copy of the table, and so the same cards."""

    table: Table
    rounds: int
    seconds: float


class Sender(Protocol):
    def send(self, message: Observation | Fault | None, /) -> None: ...


def sit(pupil: Pupil, exam: Exam, parent: Sender) -> NoReturn:
    """Sends None as a sign of life, again and again, and at last an Observation or a Fault."""
    _fence_in()
    sitting = _Sitting(pupil, exam, parent)
    threading.Thread(target=sitting.keep_time, daemon=True).start()
    sitting.finish(sitting.work())


def _fence_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl+C, and ends us
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115, PTH123
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115, PTH123
    if sys.platform != "win32":
        import resource  # Windows has none

        os.setsid()  # so that whatever the pupil starts can be ended along with us
        with suppress(ValueError, OSError):  # not every system takes the limit
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


class _Sitting:
    def __init__(self, pupil: Pupil, exam: Exam, parent: Sender) -> None:
        self._pupil, self._exam, self._parent = pupil, exam, parent
        self._file = pupil.path
        self._sending = threading.Lock()
        self._view: View | None = None
        # Only the pupil's own time counts, not ours in dealing.
        self._spent = 0.0
        self._asked_at: float | None = time.perf_counter()

    def work(self) -> Observation | Fault:
        try:
            self._file = main_file(self._pupil).absolute()
            file = StrategyFile(self._file)
            os.chdir(self._file.parent)  # where its own data files are
            with file.imports():
                self._strategy = file.load(self._pupil.function)
                self._stop_the_clock()
                return observe(self._exam.table, self._timed, self._exam.rounds)
        except StrategyError as error:
            return error.fault
        except BaseException as error:
            return Fault(f"{described(error)}.", place=Place(str(self._file)), view=self._view)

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
        while self._spent + self._waited() < self._exam.seconds:
            with self._sending:
                self._send(None)
            time.sleep(PULSE_SECONDS)
        is_stuck = self._waited() > self._spent
        hint = ENDLESS if is_stuck else "It answers, but slowly. A longer --timeout may do."
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        self.finish(Fault(out_of_time(self._exam), hint, self._place_in(frame), self._view))

    def _place_in(self, frame: FrameType) -> Place:
        """The innermost line that is the pupil's own."""
        for each, line in traceback.walk_stack(frame):
            file = Path(each.f_code.co_filename)
            if self._file.parent == file.parent:
                return Place(str(file), line)
        return Place(str(self._file))

    def finish(self, outcome: Observation | Fault) -> NoReturn:
        with self._sending:
            self._send(outcome)
            os._exit(0)  # at once, whatever threads the pupil left running

    def _send(self, message: Observation | Fault | None) -> None:
        try:
            self._parent.send(message)
        except OSError:  # the parent was killed, and can't end us
            if sys.platform != "win32":
                os.killpg(0, signal.SIGKILL)
            os._exit(1)


def out_of_time(exam: Exam) -> str:
    return f"It was still running at the {exam.seconds:g}-second time limit."
