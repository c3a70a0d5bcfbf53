"""Queries of the history. They use indexes, so a long history answers as fast as a short one.

A row that can't be read, such as one that was edited, is passed over.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import fields
from datetime import date, datetime
from decimal import Decimal
from math import isfinite
from sqlite3 import Connection, Row
from typing import Any, TypeVar

from twentyone.app.challenge import HANDS
from twentyone.app.history import schema
from twentyone.app.history.encoding import UNREADABLE, decode_round
from twentyone.app.history.entries import Answer
from twentyone.app.progress.overview import Overview
from twentyone.app.progress.tally import (
    KINDS,
    RECENT_ROUNDS,
    Accuracy,
    Habit,
    Marks,
    RecentRound,
    Results,
)
from twentyone.app.tables import TABLES
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.view import Action

T = TypeVar("T")

LINE_STEPS = 240


def results(db: Connection, table: str) -> Results:
    def sums(row: Row) -> Results:
        figures: dict[str, Any] = {
            field.name: (_amount if field.type is Decimal else int)(row[field.name])
            for field in fields(Results)
        }
        return Results(**figures)

    stored = db.execute("SELECT * FROM results WHERE table_name = ?", (table,))
    if found := next(_readable(sums, stored), None):
        return found
    # The sums are missing or can't be read, so the rounds are added up again.
    again = Results()
    query = "SELECT * FROM rounds WHERE table_name = ? AND number IS NOT NULL ORDER BY number"
    for record in _readable(record_in, db.execute(query, (table,))):
        again.add(record.last)
    return again


def marks(db: Connection, table: str) -> Marks:
    found = Marks()
    for row in db.execute("SELECT * FROM accuracy WHERE table_name = ?", (table,)):
        with suppress(*UNREADABLE):
            key = date.fromisoformat(row["week"]), row["kind"]
            moves, mistakes = int(row["moves"]), int(row["mistakes"])
            if row["kind"] in KINDS and moves >= max(mistakes, 1):
                found.moves[key], found.mistakes[key] = moves, mistakes
    for row in db.execute("SELECT * FROM habits WHERE table_name = ?", (table,)):
        with suppress(*UNREADABLE):
            place = str(row["hand"]), str(row["against"])
            played, better = Action(row["played"]), Action(row["better"])
            found.add_habit(Habit(*place, played, better, int(row["times"]), _real(row["cost"])))
    return found


def overview(db: Connection) -> Overview:
    schema.stand_in_for_upgrade(db)
    rows = db.execute("SELECT code, best_moves, points FROM challenges")
    challenges = list(_readable(lambda row: (row[0], int(row[1]), int(row[2])), rows))
    tables = [results(db, table) for table in TABLES]
    matches, won = db.execute("SELECT count(*), total(player > computer) FROM matches").fetchone()
    days = db.execute("SELECT day FROM days WHERE day BETWEEN '2000' AND '9000'")
    return Overview(
        hands=sum(table.hands for table in tables) + HANDS * len(challenges),
        hands_won=sum(table.won for table in tables) + sum(wins for _, _, wins in challenges),
        most_wins_in_a_row=max(table.longest_winning for table in tables),
        matches=matches,
        matches_won=int(won),
        challenges={code: best_moves for code, best_moves, _ in challenges},
        days=set(_readable(lambda row: date.fromisoformat(row["day"]), days)),
    )


def answers(db: Connection, table: str) -> list[Answer]:
    def answer(row: Row) -> Answer:
        return Answer(
            time=time_in(row).timestamp(),
            table=table,
            row=str(row["chart_row"]),
            column=str(row["chart_column"]),
            code=str(row["code"]),
            hand=str(row["hand"]),
            played=str(row["played"]),
            right=bool(row["is_right"]),
            cost=_real(row["cost"]),
            fell_back=bool(row["fell_back"]),
        )

    query = "SELECT * FROM answers WHERE table_name = ? AND NOT cards_known ORDER BY id"
    return list(_readable(answer, db.execute(query, (table,))))


def practice(db: Connection, table: str) -> Accuracy:
    query = """SELECT count(*), total(NOT is_right) FROM answers
        WHERE table_name = ? AND NOT cards_known"""
    return Accuracy(*map(int, db.execute(query, (table,)).fetchone()))


def mistakes(db: Connection, table: str, last: int) -> list[tuple[float, Move]]:
    def made_in(row: Row) -> list[tuple[float, Move]]:
        time, moves = time_in(row).timestamp(), record_in(row).moves
        return [(time, moves[index]) for index in _mistakes_in(row)]

    query = """SELECT * FROM rounds WHERE table_name = ? AND mistakes IS NOT NULL
        ORDER BY id DESC LIMIT ?"""
    rows = reversed(db.execute(query, (table, last)).fetchall())
    return [mistake for made in _readable(made_in, rows) for mistake in made][-last:]


def line(db: Connection, table: str, rounds: int) -> tuple[float, ...]:
    """The winnings so far, at even steps from the first round to the last."""
    numbers = {rounds * step // LINE_STEPS for step in range(LINE_STEPS + 1)}
    query = "SELECT running_net FROM rounds WHERE table_name = ? AND number = ?"
    rows = (db.execute(query, (table, number)).fetchone() for number in sorted(numbers))
    return (0.0, *_readable(lambda row: _real(row[0]), filter(None, rows)))


def recent(db: Connection, table: str) -> tuple[RecentRound, ...]:
    def recent_round(row: Row) -> RecentRound:
        return RecentRound(record_in(row), len(_mistakes_in(row)), time_in(row))

    query = """SELECT * FROM rounds WHERE table_name = ? AND number IS NOT NULL
        ORDER BY number DESC LIMIT ?"""
    return tuple(_readable(recent_round, db.execute(query, (table, RECENT_ROUNDS))))


def _mistakes_in(row: Row) -> list[int]:
    return list(json.loads(row["mistakes"] or "[]"))


def unmarked(db: Connection, table: str, most: int) -> list[Row]:
    query = "SELECT * FROM rounds WHERE table_name = ? AND unmarked = 1 ORDER BY id LIMIT ?"
    return db.execute(query, (table, most)).fetchall()


def count_unmarked(db: Connection, table: str) -> int:
    query = "SELECT count(*) FROM rounds WHERE table_name = ? AND unmarked = 1"
    return int(db.execute(query, (table,)).fetchone()[0])


def span(db: Connection, table: str | None, last: int | None) -> tuple[int, int]:
    """Where the `last` rounds are: the id just before them, and the id of the newest."""
    query = f"SELECT id FROM rounds WHERE {_at(table)} ORDER BY id DESC LIMIT 1 OFFSET :back"
    before, newest = (
        back is not None and db.execute(query, {"table": table, "back": back}).fetchone()
        for back in (last, 0)
    )
    return before["id"] if before else 0, newest["id"] if newest else 0


def page(db: Connection, table: str | None, after: int, upto: int, most: int) -> list[Row]:
    query = f"""SELECT * FROM rounds WHERE {_at(table)} AND id > :after AND id <= :upto
        ORDER BY id LIMIT :most"""
    values = {"table": table, "after": after, "upto": upto, "most": most}
    return db.execute(query, values).fetchall()


def _at(table: str | None) -> str:
    return "table_name = :table" if table else "TRUE"


def record_in(row: Row) -> RoundRecord:
    rules, moves, last = (json.loads(row[name]) for name in ("rules", "moves", "last"))
    return decode_round(row["table_name"], rules, moves, last, bet=row["bet"], net=row["net"])


def time_in(row: Row) -> datetime:
    return datetime.fromisoformat(row["time"])


def _readable(read: Callable[[Row], T], rows: Iterable[Row]) -> Iterator[T]:
    for row in rows:
        try:
            yield read(row)
        except UNREADABLE:
            continue


def _real(cell: Any) -> float:
    if not isfinite(cell):
        raise ValueError(cell)
    return float(cell)


def _amount(cell: Any) -> Decimal:
    return Decimal(str(_real(cell)))
