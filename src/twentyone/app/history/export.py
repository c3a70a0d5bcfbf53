"""Stored rounds for other programs, written as they are read."""

import json
from collections.abc import Iterable, Iterator
from sqlite3 import Row
from typing import Any

from twentyone.app.history.encoding import UNREADABLE
from twentyone.app.history.entries import Unavailable

COLUMNS = (
    *("time", "table", "moves", "net", "abandoned", "cards_known"),
    *("bet", "chips", "hands", "dealer", "rules"),
)


def plain(row: Row) -> dict[str, Any]:
    """It builds no table, so it also serves for a round with rules that this version lacks."""
    try:
        last = json.loads(row["last"])
        return {
            "time": row["time"],
            "table": row["table_name"],
            "moves": [move["move"] for move in json.loads(row["moves"])],
            "net": row["net"],
            "abandoned": row["net"] is None,
            "cards_known": bool(row["cards_known"]),
            "bet": row["bet"],
            "chips": last.get("chips"),
            "hands": [hand["cards"].split() for hand in last["hands"]],
            "dealer": last["dealer"]["cards"].split(),
            "rules": dict(json.loads(row["rules"])),
        }
    except UNREADABLE as error:
        raise Unavailable(f"round {row['id']} has been altered") from error


def json_pieces(rows: Iterable[Row]) -> Iterator[str]:
    """One round to a line. Nothing is given before the first has been read."""
    lead, end = '{"rounds": [\n', '{"rounds": []}\n'
    for row in rows:
        yield lead + json.dumps(plain(row))
        lead, end = ",\n", "\n]}\n"
    yield end


def csv_cells(row: Row) -> list[object]:
    facts = plain(row)
    facts |= {
        "moves": " ".join(facts["moves"]),
        "abandoned": _word(facts["abandoned"]),
        "cards_known": _word(facts["cards_known"]),
        "hands": " / ".join(map(" ".join, facts["hands"])),
        "dealer": " ".join(facts["dealer"]),
        "rules": " ".join(f"{name}={_word(value)}" for name, value in facts["rules"].items()),
    }
    return [facts[column] for column in COLUMNS]


def _word(value: object) -> str:
    return str(value).lower()
