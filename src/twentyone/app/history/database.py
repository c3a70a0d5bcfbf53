"""Opens the history file for one short transaction at a time, and handles each way it can fail.

No connection stays open, so the file may be moved or deleted while a game runs. It has SQLite's
usual journal, since a write-ahead log doesn't work in a home folder on a network.
"""

import logging
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from twentyone.app.history import schema
from twentyone.app.history.entries import Locked, Unavailable
from twentyone.app.system.log import log_path

T = TypeVar("T")
Query = Callable[[sqlite3.Connection], T]

LOCK_WAIT_SECONDS = 2.0
CAUSES = {
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_CANTOPEN: "it can't be opened",
}
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
LOCKED = "another program has locked it"
NO_LOCKS = "its disk has no file locks, which the history needs"
OUR_BUG = "the game has a bug, not the file. The details are in {log}"
LATER_VERSION = "it is from a newer version of the game"
SET_ASIDE = "The history file was damaged, so the history starts again. It is kept as {kept}."


class Damaged(Exception):
    """The file is not a history, or is one no longer."""


class Database:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path, self._tell = path, tell

    def read(self, job: Query[T]) -> T | None:
        """Runs a query, or gives None if nothing is stored yet. It never makes a file."""
        return self._run(partial(self._transact, job, LOCK_WAIT_SECONDS, writing=False))

    def write(self, job: Query[object], lock_wait: float = LOCK_WAIT_SECONDS) -> None:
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
        except Unavailable:
            raise
        except Exception as error:
            logging.getLogger(__name__).exception("The history failed")
            raise Unavailable(OUR_BUG.format(log=log_path())) from error

    def _transact(self, job: Query[T], lock_wait: float, writing: bool) -> T | None:
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            return None
        try:
            with closing(_connect(self.path, lock_wait)) as db:
                # A writer takes its lock first, so that two games can't both read an old total.
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                version = _version(db)
                if writing and version < schema.VERSION:
                    schema.upgrade(db)
                elif not schema.names_in(db):
                    return None
                result = job(db)
                db.commit()
                return result
        except UnicodeDecodeError as error:  # SQLite's own message quotes the damaged part
            raise Damaged from error
        except sqlite3.Error as error:
            if not (code := _code(error)):
                raise  # not from SQLite itself, so we used it wrongly
            if code in DAMAGE:
                raise Damaged from error
            if _is_about_locks(error):
                raise (Locked(LOCKED) if self._has_locks else Unavailable(NO_LOCKS)) from error
            raise Unavailable(CAUSES.get(code, str(error))) from error

    @cached_property
    def _has_locks(self) -> bool:
        """Whether this disk has locks. It tries a new file, which nobody else can have locked."""
        try:
            with (
                TemporaryDirectory(dir=self.path.parent) as folder,
                closing(_connect(Path(folder, "trial"), lock_wait=0)) as db,
            ):
                db.execute("SELECT * FROM sqlite_master")
        except (OSError, sqlite3.Error) as error:
            return not _is_about_locks(error)
        return True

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


def _connect(path: Path, lock_wait: float) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=lock_wait, isolation_level=None)
    db.row_factory = sqlite3.Row
    db.text_factory = partial(bytes.decode, errors="replace")  # one bad cell must stop no query
    return db


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest is detail


def _is_about_locks(error: Exception) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith("SQLITE_BUSY") or name.endswith("LOCK")


def _version(db: sqlite3.Connection) -> int:
    """The file's version. It is 0 if the file is blank, or was restored from an SQL dump."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > schema.VERSION:
        raise Unavailable(LATER_VERSION)
    needed = schema.TABLES if version == schema.VERSION else schema.FIRST_TABLES
    if not (names := schema.names_in(db)):
        return 0
    if not names >= set(needed):
        raise Damaged
    return version
