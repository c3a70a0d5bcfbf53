"""A marked class as JSON and CSV, for other programs."""

import io
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from twentyone.app.system.spreadsheet import write_csv
from twentyone.app.system.storage import save_report
from twentyone.classroom.attempt import PupilMark
from twentyone.classroom.exam import FUNCTIONS
from twentyone.classroom.ranking import MarkedClass
from twentyone.odds import chart

COLUMNS = ("name", "rank", "value", "exact", "low", "high", "best_play", "problem", "mistakes")
SAVED_COLUMNS = ("name", "score", *COLUMNS[1:], "file", "notes")
GAME_COLUMNS = ("name", *FUNCTIONS, "details", "problem", "file", "notes")
SAVED_CSV = f".?({'|'.join(map(','.join, (COLUMNS, SAVED_COLUMNS, GAME_COLUMNS)))})\n"
"""How a file of ours starts. Once a teacher has added a column, it is theirs."""
MISTAKE_KEYS = ("hand", "up", "played", "best", "cost")


def as_json(marked: MarkedClass) -> dict[str, Any]:
    if marked.exam.exercise == "game":
        return {"results": [_game(mark) for mark in marked.marks]}
    results = [_strategy(mark) for mark in marked.best_first()]
    return {"best_play": chart(marked.exam.rules).value, "results": results}


def as_rows(marked: MarkedClass) -> Iterator[list[object]]:
    """What `--csv` prints: a header, then a row for each pupil, the best first."""
    return _rows(marked, marked.best_first(), COLUMNS)


def save_csv(path: Path, marked: MarkedClass) -> None:
    """Saves a file for a markbook, in order of name. Raises OSError."""
    text = io.StringIO()
    text.write("\N{BYTE ORDER MARK}")  # without it, Excel misreads accents
    write_csv(text, _rows(marked, marked.marks, SAVED_COLUMNS))
    save_report(path, text.getvalue(), SAVED_CSV)


def _rows(
    marked: MarkedClass, marks: list[PupilMark], columns: tuple[str, ...]
) -> Iterator[list[object]]:
    is_game = marked.exam.exercise == "game"
    columns = GAME_COLUMNS if is_game else columns
    yield list(columns)
    for mark in marks:
        row = _game(mark) if is_game else _strategy(mark)
        row |= {check.function: check.passed for check in mark.checks}
        failures = dict.fromkeys(check.detail for check in mark.checks if not check.passed)
        row["details"] = " | ".join(failures)
        row["mistakes"] = mark.grade and " | ".join(each.habit for each in mark.grade.mistakes)
        row["notes"] = " | ".join(mark.notes)
        row["best_play"] = chart(marked.exam.rules).value
        cells = (row.get(column) for column in columns)
        yield [str(cell).lower() if isinstance(cell, bool) else cell for cell in cells]


def _strategy(mark: PupilMark) -> dict[str, Any]:
    grade = mark.grade
    mistakes = grade.mistakes if grade else ()
    row: dict[str, Any] = {
        "name": mark.pupil.name,
        "rank": mark.rank,
        "value": grade.value if grade else None,
        "exact": grade.exact if grade else False,
        "problem": mark.fault.in_one_line() if mark.fault else None,
        "mistakes": [{key: getattr(each, key) for key in MISTAKE_KEYS} for each in mistakes],
    }
    if grade and grade.interval:  # after a single round it is infinite, which JSON can't hold
        row["low"], row["high"] = (None if math.isinf(end) else end for end in grade.interval)
    return row | {"score": mark.score, "file": mark.pupil.file, "notes": list(mark.notes)}


def _game(mark: PupilMark) -> dict[str, Any]:
    return {
        "name": mark.pupil.name,
        "checks": [check._asdict() for check in mark.checks],
        "problem": mark.fault.in_one_line() if mark.fault else None,
        "file": mark.pupil.file,
        "notes": list(mark.notes),
    }
