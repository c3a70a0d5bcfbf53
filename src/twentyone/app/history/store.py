"""Reads and writes the history. Each call waits for the disk, or raises Unavailable."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile
from sqlite3 import Connection, Row

from twentyone.app.coach.marks import is_mistake
from twentyone.app.history import reading, writing
from twentyone.app.history.database import Database
from twentyone.app.history.encoding import UNREADABLE
from twentyone.app.history.entries import Answer, Entry, Unavailable
from twentyone.app.progress.overview import Overview
from twentyone.app.progress.report import Report, empty_report
from twentyone.app.progress.tally import Accuracy, Marks
from twentyone.app.tables import TABLES
from twentyone.rules.record import Move

PAGE = 500
"""Rounds read at a time. Between pages the file is free for a game to write to."""
MARKED_AT_A_TIME = 100


class Store(Database):
    def add(self, entries: Sequence[Entry], lock_wait: float) -> None:
        self.write(partial(writing.add_entries, entries=entries), lock_wait)

    def mark(self, table: str, should_stop: Callable[[], bool]) -> None:
        """Counts the moves of the rounds that wait for it, from this run or any other.

        A round is stored first and marked later, so a kill in between loses nothing.
        """
        unmarked = partial(reading.unmarked, table=table, most=MARKED_AT_A_TIME)
        while not should_stop() and (rows := self.read(unmarked)):
            marked = [_marked(row) for row in takewhile(lambda _: not should_stop(), rows)]
            self.write(partial(writing.add_marks, table=table, marked=marked))

    def lifetime(self, table: str) -> Report:
        """The figures of all time at this table. Rounds whose cards were known are left out."""
        blank = empty_report(TABLES[table].unit)

        def read(db: Connection) -> Report:
            results = reading.results(db, table)
            return blank._replace(
                results=results,
                marks=reading.marks(db, table),
                line=reading.line(db, table, results.rounds),
                recent=reading.recent(db, table),
                unmarked=reading.count_unmarked(db, table),
            )

        return self.read(read) or blank

    def overview(self) -> Overview:
        return self.read(reading.overview) or Overview()

    def answers(self, table: str) -> list[Answer]:
        return self.read(lambda db: reading.answers(db, table)) or []

    def practice(self, table: str) -> Accuracy:
        return self.read(lambda db: reading.practice(db, table)) or Accuracy()

    def mistakes(self, table: str, last: int) -> list[tuple[float, Move]]:
        return self.read(lambda db: reading.mistakes(db, table, last)) or []

    def rows(self, table: str | None, last: int | None) -> Iterator[Row]:
        """The stored rounds, oldest first. They are read a page at a time, to save memory."""
        after, upto = self.read(partial(reading.span, table=table, last=last)) or (0, 0)
        return self._pages(table, after, upto)

    def _pages(self, table: str | None, after: int, upto: int) -> Iterator[Row]:
        while after < upto:
            page = partial(reading.page, table=table, after=after, upto=upto, most=PAGE)
            if not (rows := self.read(page)):
                raise Unavailable("it was damaged or cleared before all of it was read")
            yield from rows
            after = rows[-1]["id"]


def _marked(row: Row) -> writing.MarkedRound:
    """Marks a stored round. One that can't be read gets no marks, and holds up no other."""
    marks, mistakes = Marks(), []
    try:
        for index, (view, action) in enumerate(reading.record_in(row).moves):
            if was_wrong := is_mistake(view, action):
                mistakes.append(index)
            marks.add(reading.time_in(row).date(), Move(view, action), was_wrong)
    except UNREADABLE:
        return writing.MarkedRound(row, Marks(), [])
    return writing.MarkedRound(row, marks, mistakes)
