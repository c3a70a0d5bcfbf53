"""The history as the game uses it. A fault of the disk becomes a notice, and play goes on."""

import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from twentyone.app.coach.marks import is_mistake
from twentyone.app.history.entries import Answer, Entry, Locked, Storable, Unavailable
from twentyone.app.jobs import InlineJobs, Jobs
from twentyone.app.numbers import ROUNDS, Unit, in_unit
from twentyone.app.progress.overview import Overview
from twentyone.app.progress.report import Report, empty_report
from twentyone.app.system import storage
from twentyone.app.tables import TABLES
from twentyone.rules.record import Move, RoundRecord

if TYPE_CHECKING:
    from twentyone.app.history.store import Store

T = TypeVar("T")

MOMENT_SECONDS, PATIENCE_SECONDS = 0.05, 2.0
"""How long one write waits for a lock, and how long a lock may last before it is a fault."""
EXIT_WAIT_SECONDS, MOST_EXIT_WAITS = 5.0, 12
"""How long quitting waits for a lock, and how often it waits again for games that are writing."""
PROGRESS_WAIT_SECONDS, PRACTICE_WAIT_SECONDS = 0.2, 1.5
"""How long each may be kept waiting while rounds are marked."""
ROUNDS_WITHOUT_A_FILE = 200
"""With the history switched off, practice still gets the mistakes of this many rounds."""
CANT_SAVE = "Can't save your history to {path}: {cause}. The game plays on."
CANT_READ = "Can't read your history in {path}: {cause}."
CANT_CLEAR = "Can't clear your history in {path}: {cause}."
LOST = "Not saved in your history: {lost}."
ANSWERS = Unit("practice answer", "practice answers")
SWITCHED_OFF = "No history is kept, since the settings say history = false."


def history_path() -> Path:
    return storage.data_folder() / "history.sqlite"


class History:
    """Stores rounds and answers, and reads them back.

    It has two queues of jobs. One writes. The other marks what is written, which is slower,
    since it takes the odds of each move.
    """

    def __init__(self, enabled: bool = True, jobs: Callable[[], Jobs] = InlineJobs) -> None:
        self.enabled = enabled
        self._path = history_path()
        self._writer, self._marker = jobs(), jobs()
        self._last_write: Future[None] | None = None
        self._waiting: deque[Entry] = deque()
        self._never_stored: deque[Entry] = deque(maxlen=ROUNDS_WITHOUT_A_FILE)
        self._failing_since: float | None = None
        self._last_fault = Unavailable()
        self._notices: deque[str] = deque()
        self._has_told_of_fault = self._is_closed = False

    def add(self, what: Storable, cards_known: bool = False) -> None:
        entry = Entry(what, datetime.now().astimezone(), cards_known)
        if not self.enabled:
            if isinstance(what, RoundRecord):
                self._never_stored.append(entry)
        elif not self._is_closed:
            self._waiting.append(entry)
            earlier, self._last_write = self._last_write, self._writer.submit(self._write_now)
            if earlier:
                earlier.cancel()  # if it hasn't started: one write takes all that is waiting

    def clear(self) -> Future[bool | None]:
        """Deletes everything, and answers whether that could be done."""
        return self._writer.submit(self._clear)

    def flush(self) -> None:
        """Waits until everything is written, unless the disk is failing."""
        if self._waiting and self._failing_since is None and not self._is_closed:
            wait([self._writer.submit(lambda: None)], PATIENCE_SECONDS)

    def take_notices(self) -> list[str]:
        """What the player should be told and hasn't been yet."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def close(self) -> None:
        """Writes what is left. Whatever can't be written is counted in a notice."""
        self._is_closed = True
        self._marker.stop(wait=False)
        self._writer.stop(wait=True)
        for _ in range(MOST_EXIT_WAITS):
            before = self._last_change()
            may_pass = self._failing_since is None or isinstance(self._last_fault, Locked)
            self._write(EXIT_WAIT_SECONDS if may_pass else MOMENT_SECONDS)
            if not self._waiting or self._last_change() == before:
                break  # a file that goes on changing has other games taking their turns
        self._give_up_waiting_entries()

    # Reading waits for the disk, so a window calls these as jobs.

    def lifetime(self, table: str) -> Report:
        """The figures of all time. If they can't be had, the report's `why_empty` says why."""
        nothing = empty_report(TABLES[table].unit)
        if not self.enabled:
            return nothing._replace(why_empty=SWITCHED_OFF)
        self._let_it_mark(table, PROGRESS_WAIT_SECONDS)
        try:
            return self._store.lifetime(table)
        except Unavailable as cause:
            return nothing._replace(why_empty=CANT_READ.format(path=self._path, cause=cause))

    def overview(self) -> Overview:
        return self._read(lambda: self._store.overview(), Overview())

    def answers(self, table: str) -> list[Answer]:
        """The answers given in practice, oldest first."""
        return self._read(lambda: self._store.answers(table), [])

    def mistakes(self, table: str, last: int = 200) -> list[tuple[float, Move]]:
        """The last mistakes of real play, each with its time. Oldest first."""
        self._let_it_mark(table, PRACTICE_WAIT_SECONDS)
        stored: list[tuple[float, Move]] = self._read(lambda: self._store.mistakes(table, last), [])
        only_in_memory = (
            (when.timestamp(), move)
            for what, when, cards_known in (*self._never_stored.copy(), *self._waiting.copy())
            if isinstance(what, RoundRecord) and what.table == table
            if not (cards_known or what.abandoned)
            for move in what.moves
            if is_mistake(*move)
        )
        return [*stored, *only_in_memory][-last:]

    def mark(self, table: str) -> Future[bool | None]:
        """Marks the rounds that wait for it, and answers whether that could be done."""
        return self._marker.submit(partial(self._mark, table))

    @cached_property
    def _store(self) -> "Store":
        from twentyone.app.history.store import Store  # a seam: the launch needn't load SQLite

        return Store(self._path, self._notices.append)

    def _write_now(self) -> None:
        self._write(MOMENT_SECONDS)
        if self._waiting:
            self._writer.when_quiet(self._write_now)
        else:
            self._marker.when_quiet(lambda: [self._mark(table) for table in TABLES])

    def _write(self, lock_wait: float) -> None:
        """Writes the waiting entries. They stay in the queue until they are on the disk."""
        if not (entries := self._waiting.copy()):
            return
        try:
            self._store.add(entries, lock_wait)
        except Unavailable as cause:
            self._failed_to_write(cause)
            return
        self._failing_since = None
        for _ in entries:
            self._waiting.popleft()

    def _failed_to_write(self, cause: Unavailable) -> None:
        """Tells the player, except of a short lock: that is only another game taking its turn."""
        self._last_fault = cause
        self._failing_since = self._failing_since or time.monotonic()
        has_lasted = time.monotonic() - self._failing_since > PATIENCE_SECONDS
        if (has_lasted and not self._is_closed) or not isinstance(cause, Locked):
            self._tell_of_fault(CANT_SAVE, cause)

    def _last_change(self) -> int | None:
        with suppress(OSError):
            return self._path.stat().st_mtime_ns
        return None

    def _give_up_waiting_entries(self) -> None:
        if not (left := [entry.what for entry in self._waiting]):
            return
        self._waiting.clear()
        self._tell_of_fault(CANT_SAVE, self._last_fault)
        rounds = sum(isinstance(what, RoundRecord) and not what.abandoned for what in left)
        answers = sum(isinstance(what, Answer) for what in left)
        for count, unit in ((rounds, ROUNDS), (answers, ANSWERS)):
            if count:
                self._notices.append(LOST.format(lost=in_unit(count, unit)))

    def _clear(self) -> bool:
        try:
            self._store.clear(None)
        except Unavailable as cause:
            self._notices.append(CANT_CLEAR.format(path=self._path, cause=cause))
            return False
        self._waiting.clear()
        self._never_stored.clear()
        return True

    def _let_it_mark(self, table: str, seconds: float) -> None:
        if self.enabled and not self._is_closed:
            self.flush()
            wait([self.mark(table)], seconds)

    def _mark(self, table: str) -> bool:
        try:
            self._store.mark(table, should_stop=lambda: self._is_closed)
        except Unavailable:  # the rounds wait for another try, and the writer tells of faults
            return False
        except Exception:  # a Future would keep it to itself
            logging.getLogger(__name__).exception("Marking failed")
            return False
        return not self._is_closed

    def _read(self, read: Callable[[], T], nothing: T) -> T:
        self.flush()
        try:
            return read() if self.enabled else nothing
        except Unavailable as cause:
            self._tell_of_fault(CANT_READ, cause)
            return nothing

    def _tell_of_fault(self, sentence: str, cause: Unavailable) -> None:
        if not self._has_told_of_fault:
            self._has_told_of_fault = True
            self._notices.append(sentence.format(path=self._path, cause=cause))
