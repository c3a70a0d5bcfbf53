"""Writes entries to the history, and keeps its running sums up to date."""

import json
from collections.abc import Iterable
from dataclasses import asdict, astuple
from datetime import datetime
from decimal import Decimal
from sqlite3 import Connection, Row
from typing import Any, NamedTuple

from twentyone.app.history import reading
from twentyone.app.history.encoding import encode_move, encode_view, number
from twentyone.app.history.entries import Answer, Entry
from twentyone.app.match import Match
from twentyone.app.progress.tally import Marks, Results
from twentyone.app.tables import MATCH_TABLE
from twentyone.rules.record import RoundRecord


class MarkedRound(NamedTuple):
    row: Row
    marks: Marks
    mistakes: list[int]
    """Which of its moves."""


def add_entries(db: Connection, entries: Iterable[Entry]) -> None:
    results: dict[str, Results] = {}
    for what, time, cards_known in entries:
        when = time.isoformat(timespec="seconds")
        if isinstance(what, RoundRecord):
            if what.table not in results:
                results[what.table] = reading.results(db, what.table)
            _add_round(db, what, when, cards_known, results[what.table])
        elif isinstance(what, Answer):
            _add_answer(db, what, cards_known)
        elif isinstance(what, Match):
            match = when, MATCH_TABLE.name, what.target, *what.score
            db.execute("INSERT INTO matches VALUES (?,?,?,?,?)", match)
        else:
            figures = what.best_moves, what.score.player, what.best_score.player
            challenge = when, MATCH_TABLE.name, what.code, *figures
            db.execute("INSERT OR IGNORE INTO challenges VALUES (?,?,?,?,?,?)", challenge)
    for table, sums in results.items():
        cells = [number(sum_) if isinstance(sum_, Decimal) else sum_ for sum_ in astuple(sums)]
        db.execute("REPLACE INTO results VALUES (?,?,?,?,?,?,?,?,?,?,?)", (table, *cells))


def _add_round(
    db: Connection, record: RoundRecord, time: str, cards_known: bool, results: Results
) -> None:
    rules: Any = record.rules
    counts = not (cards_known or record.abandoned)
    if counts:
        results.add(record.last)
    row = {
        "time": time,
        "table_name": record.table,
        "rules": _json(asdict(rules)),
        "cards_known": cards_known,
        "bet": record.bet,
        "net": number(record.last.net),
        "moves": _json([encode_move(move) for move in record.moves]),
        "last": _json(encode_view(record.last)),
        "number": results.rounds if counts else None,
        "running_net": number(results.net) if counts else None,
        "unmarked": counts and bool(record.moves),
    }
    db.execute(f"INSERT INTO rounds ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    if not record.abandoned:
        _add_day(db, record.table, time)


def _add_answer(db: Connection, answer: Answer, cards_known: bool) -> None:
    time = datetime.fromtimestamp(answer.time).astimezone().isoformat(timespec="milliseconds")
    asked = answer.row, answer.column, answer.code, answer.hand
    given = answer.played, bool(answer.right), answer.cost, bool(answer.fell_back)
    row = time, answer.table, cards_known, *asked, *given
    db.execute("INSERT INTO answers VALUES (NULL,?,?,?,?,?,?,?,?,?,?,?)", row)
    _add_day(db, answer.table, time)


def _add_day(db: Connection, table: str, time: str) -> None:
    db.execute("INSERT OR IGNORE INTO days VALUES (?, substr(?, 1, 10))", (table, time))


def add_marks(db: Connection, table: str, marked: Iterable[MarkedRound]) -> None:
    claim = """UPDATE rounds SET unmarked = 0, mistakes = ?
        WHERE id = ? AND moves = ? AND unmarked = 1"""
    for row, marks, mistakes in marked:
        found = _json(mistakes) if mistakes else None
        if not db.execute(claim, (found, row["id"], row["moves"])).rowcount:
            continue  # another game has marked it meanwhile, or the file is a new one
        for (week, kind), moves in marks.moves.items():
            db.execute(
                """INSERT INTO accuracy VALUES (?,?,?,?,?)
                ON CONFLICT (table_name, week, kind) DO UPDATE
                SET moves = moves + excluded.moves, mistakes = mistakes + excluded.mistakes""",
                (table, week.isoformat(), kind, moves, marks.mistakes[week, kind]),
            )
        for key, habit in marks.habits.items():
            db.execute(
                """INSERT INTO habits VALUES (?,?,?,?,?,?,?)
                ON CONFLICT (table_name, hand, against, played, better) DO UPDATE
                SET times = times + excluded.times, cost = cost + excluded.cost""",
                (table, *key, habit.times, habit.cost),
            )


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
