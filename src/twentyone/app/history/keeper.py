"""The history as a game uses it: nothing here holds up a move, or raises for a disk fault."""

import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import cached_property
from pathlib import Path
from threading import Event, Lock, Timer
from typing import TYPE_CHECKING, TypeVar

from twentyone.app import storage
from twentyone.app.coach.report import Report
from twentyone.app.history.entries import Answer, Entry, PlayedRound, Unavailable
from twentyone.rules.record import Move, RoundRecord

if TYPE_CHECKING:
    from twentyone.app.history.store import Store

T = TypeVar("T")

RETRY_SECONDS = 3.0
MARKING_DELAY_SECONDS = 1.0
"""Marking waits until the result has been shown, and doesn't start at all if the player quits."""
PROGRESS_WAIT_SECONDS, PRACTICE_WAIT_SECONDS = 0.3, 1.5
"""How long each may be kept waiting while rounds are marked."""
LAST_TRY_SECONDS = 0.1
CANT_SAVE = "Can't save your history to {path}: {cause}. The game plays on."
SWITCHED_OFF = "No history is kept, since the settings say history = false."
CANT_READ = "Can't read your history in {path}: {cause}."


def history_path() -> Path:
    return storage.data_folder() / "history.sqlite"


class History:
    """One thread writes, and another marks what is written. Neither starts before it is needed."""

    def __init__(self, enabled: bool = True, cards_known: bool = False) -> None:
        """A run whose cards can be known beforehand is stored, but counts in no lifetime figure."""
        self.enabled, self.cards_known = enabled, cards_known
        self._path = history_path()
        self._waiting: deque[Entry] = deque()
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="history")
        self._marker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="marks")
        self._tables_to_mark: set[str] = set()
        self._writing, self._closing = Lock(), Event()
        self._retry: Timer | None = None
        """Set for as long as writing fails."""
        self._notices: deque[str] = deque()
        self._has_told_of_fault = False

    def add_round(self, record: RoundRecord) -> None:
        self._add(PlayedRound(datetime.now().astimezone(), record))

    def add_answer(self, answer: Answer) -> None:
        self._add(answer)

    def take_notices(self) -> list[str]:
        """What the player should be told and hasn't been yet."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def close(self) -> None:
        """Writes what is left, which may leave a notice. The next run marks it."""
        self._closing.set()
        if self._retry:
            self._store.database.lock_wait = LAST_TRY_SECONDS
        self._writer.shutdown(cancel_futures=True)
        self._write()
        self._marker.shutdown(wait=False, cancel_futures=True)

    # Reading waits for the disk, so a window calls these on the coach's worker.

    def lifetime(self, table: str) -> Report | str:
        """The figures of all time, or else a sentence that says why they can't be had."""
        if not self.enabled:
            return SWITCHED_OFF
        try:
            return self._up_to_date(table, PROGRESS_WAIT_SECONDS).lifetime(table)
        except Unavailable as cause:
            return CANT_READ.format(path=self._path, cause=cause)

    def answers(self, table: str) -> list[Answer]:
        """Oldest first."""
        return self._list(lambda: self._up_to_date(table, 0).answers(table))

    def mistakes(self, table: str, last: int = 200) -> list[tuple[float, Move]]:
        """The last mistakes of real play, each with its time. Oldest first."""
        return self._list(
            lambda: self._up_to_date(table, PRACTICE_WAIT_SECONDS).mistakes(table, last)
        )

    def _list(self, read: Callable[[], list[T]]) -> list[T]:
        try:
            return read() if self.enabled else []
        except Unavailable as cause:
            self._tell_of_fault(CANT_READ, cause)
            return []

    @cached_property
    def _store(self) -> "Store":
        from twentyone.app.history.store import Store  # a seam: the launch needn't load SQLite

        return Store(self._path, self._notices.append)

    def _up_to_date(self, table: str, seconds: float) -> "Store":
        if not self._retry:
            self._write()
            self._store.catch_up(table, seconds)
        return self._store

    def _add(self, what: PlayedRound | Answer) -> None:
        if self.enabled and not self._closing.is_set():
            self._waiting.append(Entry(what, self.cards_known))
            if not self._retry:
                self._writer.submit(self._write)

    def _write(self) -> None:
        """Entries stay in the queue until they are on the disk."""
        with self._writing:
            while entries := self._waiting.copy():
                try:
                    self._store.add(entries)
                except Unavailable as cause:
                    self._tell_of_fault(CANT_SAVE, cause)
                    self._try_again_later()
                    return
                self._retry = None
                for what, cards_known in entries:
                    self._waiting.popleft()
                    if isinstance(what, PlayedRound) and not cards_known:
                        self._mark_soon(what.record.table)

    def _try_again_later(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = Timer(RETRY_SECONDS, self._write)
        self._retry.daemon = True
        if not self._closing.is_set():
            self._retry.start()

    def _mark_soon(self, table: str) -> None:
        if table not in self._tables_to_mark and not self._closing.is_set():
            self._tables_to_mark.add(table)
            self._marker.submit(self._mark, table)

    def _mark(self, table: str) -> None:
        self._closing.wait(MARKING_DELAY_SECONDS)
        self._tables_to_mark.remove(table)
        try:
            self._store.mark(table, self._closing.is_set)
        except Unavailable:
            return  # the rounds stay unmarked until another try, and the writer tells of faults
        except Exception:  # a Future would keep it to itself
            logging.getLogger(__name__).exception("Marking failed")

    def _tell_of_fault(self, sentence: str, cause: Unavailable) -> None:
        if not self._has_told_of_fault:
            self._has_told_of_fault = True
            self._notices.append(sentence.format(path=self._path, cause=cause))
