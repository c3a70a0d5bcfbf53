"""Questions to the file. Each goes by an index, so a long history answers as fast as a short."""

import json
from datetime import date, datetime
from decimal import Decimal
from sqlite3 import Connection, Row

from twentyone.app.history.encoding import UNREADABLE, decode_round
from twentyone.app.history.entries import Answer, PlayedRound
from twentyone.app.progress.tally import RECENT_ROUNDS, Accuracy, Habit, Marks, RecentRound, Results
from twentyone.rules.record import Move
from twentyone.rules.view import Action

LINE_STEPS = 240


def results(db: Connection, table: str) -> Results:
    row = db.execute("SELECT * FROM results WHERE table_name = ?", (table,)).fetchone()
    if row is None:
        return Results()
    figures = dict(row)
    del figures["table_name"]
    figures.update({name: Decimal(str(row[name])) for name in ("net", "highest", "lowest")})
    return Results(**figures)


def marks(db: Connection, table: str) -> Marks:
    found = Marks()
    for row in db.execute("SELECT * FROM accuracy WHERE table_name = ?", (table,)):
        key = date.fromisoformat(row["week"]), row["kind"]
        found.moves[key], found.mistakes[key] = row["moves"], row["mistakes"]
    for row in db.execute("SELECT * FROM habits WHERE table_name = ?", (table,)):
        moves = Action(row["played"]), Action(row["better"])
        found.add_habit(Habit(row["hand"], row["against"], *moves, row["times"], row["cost"]))
    return found


def answers(db: Connection, table: str) -> list[Answer]:
    query = "SELECT * FROM answers WHERE table_name = ? AND NOT cards_known ORDER BY id"
    return [
        Answer(
            time=datetime.fromisoformat(row["time"]).timestamp(),
            table=table,
            row=row["chart_row"],
            column=row["chart_column"],
            code=row["code"],
            hand=row["hand"],
            played=row["played"],
            right=bool(row["is_right"]),
            cost=row["cost"],
            fell_back=bool(row["fell_back"]),
        )
        for row in db.execute(query, (table,))
    ]


def practice(db: Connection, table: str) -> Accuracy:
    query = """SELECT count(*), total(NOT is_right) FROM answers
        WHERE table_name = ? AND NOT cards_known"""
    return Accuracy(*map(int, db.execute(query, (table,)).fetchone()))


def mistakes(db: Connection, table: str, last: int) -> list[tuple[float, Move]]:
    query = """SELECT * FROM rounds WHERE table_name = ? AND mistakes IS NOT NULL
        ORDER BY id DESC LIMIT ?"""
    found = [
        (round_.time.timestamp(), round_.record.moves[index])
        for row in reversed(db.execute(query, (table, last)).fetchall())
        if (round_ := _if_readable(row))
        for index in _mistakes_in(row)
    ]
    return found[-last:]


def line(db: Connection, table: str, rounds: int) -> tuple[float, ...]:
    """The winnings so far, at even steps from the first round to the last."""
    numbers = {rounds * step // LINE_STEPS for step in range(LINE_STEPS + 1)}
    query = "SELECT running_net FROM rounds WHERE table_name = ? AND number = ?"
    rows = (db.execute(query, (table, number)).fetchone() for number in sorted(numbers))
    return (0.0, *(float(row[0]) for row in rows if row))


def recent(db: Connection, table: str) -> tuple[RecentRound, ...]:
    query = """SELECT * FROM rounds WHERE table_name = ? AND number IS NOT NULL
        ORDER BY number DESC LIMIT ?"""
    return tuple(
        RecentRound(round_.record, None if row["unmarked"] else len(_mistakes_in(row)), round_.time)
        for row in db.execute(query, (table, RECENT_ROUNDS))
        if (round_ := _if_readable(row))
    )


def _mistakes_in(row: Row) -> list[int]:
    return list(json.loads(row["mistakes"] or "[]"))


def unmarked(db: Connection, table: str, most: int) -> list[Row]:
    query = "SELECT * FROM rounds WHERE table_name = ? AND unmarked = 1 ORDER BY id LIMIT ?"
    return db.execute(query, (table, most)).fetchall()


def count_unmarked(db: Connection, table: str) -> int:
    query = "SELECT count(*) FROM rounds WHERE table_name = ? AND unmarked = 1"
    return int(db.execute(query, (table,)).fetchone()[0])


def span(db: Connection, table: str | None, last: int | None) -> tuple[int, int]:
    """The `last` rounds, or all, have ids above the first of these and up to the second."""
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


def decoded(row: Row) -> PlayedRound:
    rules, moves, last = (json.loads(row[name]) for name in ("rules", "moves", "last"))
    record = decode_round(row["table_name"], rules, moves, last, bet=row["bet"], net=row["net"])
    return PlayedRound(datetime.fromisoformat(row["time"]), record)


def _if_readable(row: Row) -> PlayedRound | None:
    """None for a round that this version can't play through, such as one with a later rule."""
    try:
        return decoded(row)
    except UNREADABLE:
        return None
