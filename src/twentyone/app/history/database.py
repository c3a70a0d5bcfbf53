"""The file: one short transaction at a time, and what is done about each way that it can fail.

No connection stays open, so the file may be moved or deleted while a game runs. It has SQLite's
usual journal, since a write-ahead log doesn't work in a home folder on a network.
"""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from twentyone.app.history import schema
from twentyone.app.history.encoding import UNREADABLE
from twentyone.app.history.entries import Locked, Unavailable

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

LOCK_WAIT_SECONDS = 2.0
CAUSES = {
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_CANTOPEN: "it can't be opened",
}
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
LOCKED = "another program has locked it"
LATER_VERSION = "it is from a newer version of the game"
SET_ASIDE = "The history file was damaged, so the history starts again. It is kept as {kept}."


class Damaged(Exception):
    pass


class Database:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path, self._tell = path, tell

    def read(self, job: Job[T]) -> T | None:
        """None if nothing has been stored yet. It never makes a file."""
        return self._run(partial(self._transact, job, LOCK_WAIT_SECONDS, writing=False))

    def write(self, job: Job[object], lock_wait: float = LOCK_WAIT_SECONDS) -> None:
        """All of the job's changes are made, or none."""
        self._run(partial(self._transact, job, lock_wait, writing=True))

    def clear(self, table: str | None) -> None:
        """Forgets one table of the game, or all of them."""

        def delete(db: sqlite3.Connection) -> None:
            for name in schema.TABLES:
                only = " WHERE table_name = :table" if table else ""
                db.execute(f"DELETE FROM {name}{only}", {"table": table})
            db.commit()
            with suppress(sqlite3.OperationalError):
                db.execute("VACUUM")  # or the deleted rows could still be found in the file

        if self.read(lambda _: True):
            self.write(delete)

    def _run(self, transact: Callable[[], T]) -> T:
        try:
            found = self._identity()
            try:
                return transact()
            except Damaged:
                if found is not None and self._identity() == found:  # or another game saw to it
                    self._set_aside()
                return transact()
        except Damaged as error:
            raise Unavailable("it is damaged") from error
        except OSError as error:
            raise Unavailable(error.strerror or str(error)) from error
        except UNREADABLE as error:
            raise Unavailable(f"it holds something that can't be read ({error})") from error

    def _transact(self, job: Job[T], lock_wait: float, writing: bool) -> T | None:
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            return None
        try:
            with closing(sqlite3.connect(self.path, lock_wait, isolation_level=None)) as db:
                db.row_factory = sqlite3.Row
                # A writer takes its lock first, so that two games can't both read an old total.
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if _is_blank(db):
                    if not writing:
                        return None
                    _create(db)
                result = job(db)
                db.commit()
                return result
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest is detail
            if code in DAMAGE:
                raise Damaged from error
            if code == sqlite3.SQLITE_BUSY:
                raise Locked(LOCKED) from error
            raise Unavailable(CAUSES.get(code, str(error))) from error

    def _identity(self) -> int | None:
        with suppress(FileNotFoundError):
            return self.path.stat().st_ino
        return None

    def _set_aside(self) -> None:
        names = (self.path.with_stem(f"{self.path.stem}.broken-{number}") for number in count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        with suppress(FileNotFoundError):  # another game was quicker
            self.path.rename(kept)
            self._tell(SET_ASIDE.format(kept=kept))


def _is_blank(db: sqlite3.Connection) -> bool:
    """Raises unless the file is either blank or a history that this version knows."""
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > schema.VERSION:
        raise Unavailable(LATER_VERSION)
    names = {row["name"] for row in db.execute("SELECT name FROM sqlite_master")}
    if names and not (version == schema.VERSION and names >= set(schema.TABLES)):
        raise Damaged
    return not names


def _create(db: sqlite3.Connection) -> None:
    for name, columns in schema.TABLES.items():
        db.execute(f"CREATE TABLE {name} {columns}")
    for name, columns in schema.INDEXES.items():
        db.execute(f"CREATE INDEX {name} ON {columns}")
    db.execute(f"PRAGMA user_version = {schema.VERSION}")
