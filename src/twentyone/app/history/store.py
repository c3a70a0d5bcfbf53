"""All that can be done with the history. Each call waits for the disk, or raises Unavailable."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection, Row

from twentyone.app.coach.marks import Mark, mark_of
from twentyone.app.coach.report import ALL_TIME_LINES, Report
from twentyone.app.coach.tally import Marks, Results, as_habit
from twentyone.app.history import reading, writing
from twentyone.app.history.database import Database
from twentyone.app.history.entries import Answer, Entry, Unavailable
from twentyone.app.tables import TABLES
from twentyone.odds import advise, chart_move
from twentyone.rules.record import Move

PAGE = 500
"""Rounds read at a time. Between pages the file is free for a game to write to."""
MARKED_AT_A_TIME = 100


class Store:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.database = Database(path, tell)
        self._marked_up_to: Counter[str] = Counter()
        """By table. An earlier round that is still unmarked is one that this version can't read."""

    def add(self, entries: Sequence[Entry]) -> None:
        self.database.write(lambda db: writing.add_entries(db, entries))

    def mark(self, table: str, should_stop: Callable[[], bool]) -> None:
        """Counts the moves of the rounds that wait for it, from this run or any other.

        A round is stored first and marked later, so a kill in between loses nothing.
        """
        while not should_stop() and (rows := self._unmarked(table)):
            marked = []
            for row in rows:
                if one := _marked(row):
                    marked.append(one)
                if should_stop():
                    break
            self.database.write(partial(writing.add_marks, table=table, marked=marked))
            self._marked_up_to[table] = row["id"]

    def catch_up(self, table: str, seconds: float) -> None:
        """Marks for so long at most. A file that can't be written may still be read."""
        deadline = time.monotonic() + seconds
        with suppress(Unavailable):
            self.mark(table, lambda: time.monotonic() >= deadline)

    def lifetime(self, table: str) -> Report:
        """All time at this table, but for the runs whose cards were known."""
        unit = TABLES[table].unit
        blank = Report(unit, Results(), Marks(), ALL_TIME_LINES[unit], line=(0,), all_time=True)

        def read(db: Connection) -> Report:
            results = reading.results(db, table)
            return blank._replace(
                results=results,
                marks=reading.marks(db, table),
                line=reading.line(db, table, results.rounds),
                recent=reading.recent(db, table),
                unmarked=reading.count_unmarked(db, table, self._marked_up_to[table]),
            )

        return self.database.read(read) or blank

    def answers(self, table: str) -> list[Answer]:
        return self.database.read(lambda db: reading.answers(db, table)) or []

    def mistakes(self, table: str, last: int) -> list[tuple[float, Move]]:
        return self.database.read(lambda db: reading.mistakes(db, table, last)) or []

    def rows(self, table: str | None, last: int | None) -> Iterator[Row]:
        """The rounds that are stored now, oldest first, and never many in memory."""
        after, upto = self.database.read(partial(reading.span, table=table, last=last)) or (0, 0)
        while after < upto:
            page = partial(reading.page, table=table, after=after, upto=upto, most=PAGE)
            if not (rows := self.database.read(page)):
                raise Unavailable("it was damaged or cleared before all of it was read")
            yield from rows
            after = rows[-1]["id"]

    def _unmarked(self, table: str) -> list[Row] | None:
        after = self._marked_up_to[table]
        return self.database.read(lambda db: reading.unmarked(db, table, after, MARKED_AT_A_TIME))


def _marked(row: Row) -> writing.MarkedRound | None:
    if not (played := reading.played(row)):
        return None
    marks, mistakes = Marks(), []
    for index, (view, action) in enumerate(played.record.moves):
        advice, habit = advise(view), None
        if mark_of(advice, action, chart_move(view)) is Mark.MISTAKE:
            habit = as_habit(view, action, advice)
            mistakes.append(index)
        marks.add(played.time.date(), view, habit)
    return writing.MarkedRound(row["id"], marks, mistakes)
