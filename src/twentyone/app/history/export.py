"""Turns stored rounds into JSON or CSV, one round at a time."""

import json
from collections.abc import Callable, Iterable, Iterator
from sqlite3 import Row
from typing import Any

from twentyone.app.history.encoding import UNREADABLE, decimal, number

COLUMNS = (
    *("time", "table", "moves", "net", "abandoned", "cards_known"),
    *("bet", "chips", "hands", "dealer", "rules"),
)
LEFT_OUT = "Round {id} has been altered and can't be read, so it is left out."

Facts = dict[str, Any]


def facts_of(rows: Iterable[Row], tell: Callable[[str], None]) -> Iterator[Facts]:
    for row in rows:
        try:
            yield _facts(row)
        except UNREADABLE:
            tell(LEFT_OUT.format(id=row["id"]))


def _facts(row: Row) -> Facts:
    """One round's fields. This works even for a round with rules that this version lacks."""
    last = json.loads(row["last"])
    return {
        "time": str(row["time"]),
        "table": str(row["table_name"]),
        "moves": [str(move["move"]) for move in json.loads(row["moves"])],
        "net": number(decimal(row["net"])),
        "abandoned": row["net"] is None,
        "cards_known": bool(row["cards_known"]),
        "bet": number(decimal(row["bet"])),
        "chips": last.get("chips"),
        "hands": [hand["cards"].split() for hand in last["hands"]],
        "dealer": last["dealer"]["cards"].split(),
        "rules": dict(json.loads(row["rules"])),
    }


def json_pieces(rounds: Iterable[Facts]) -> Iterator[str]:
    """The JSON text, a round to a line. If the first round can't be read, it gives no text."""
    lead, end = '{"rounds": [\n', '{"rounds": []}\n'
    for facts in rounds:
        yield lead + json.dumps(facts)
        lead, end = ",\n", "\n]}\n"
    yield end


def csv_rows(rounds: Iterable[Facts]) -> Iterator[Iterable[object]]:
    yield COLUMNS
    for facts in rounds:
        cells = facts | {
            "moves": " ".join(facts["moves"]),
            "abandoned": _word(facts["abandoned"]),
            "cards_known": _word(facts["cards_known"]),
            "hands": " / ".join(map(" ".join, facts["hands"])),
            "dealer": " ".join(facts["dealer"]),
            "rules": " ".join(f"{name}={_word(value)}" for name, value in facts["rules"].items()),
        }
        yield [cells[column] for column in COLUMNS]


def _word(value: object) -> str:
    return str(value).lower()
