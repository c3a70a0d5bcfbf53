"""A marked class for other programs."""

import math
from collections.abc import Iterator
from typing import Any

from twentyone.classroom.mistakes import Mistake
from twentyone.classroom.ranking import Failed, Marked, Ranking

COLUMNS = ("name", "rank", "value", "exact", "low", "high", "best_play", "problem", "mistakes")


def as_json(ranking: Ranking) -> dict[str, Any]:
    results = [*map(_marked, ranking.marked), *map(_failed, ranking.failed)]
    return {"best_play": ranking.best_play.value, "results": results}


def as_rows(ranking: Ranking) -> Iterator[list[object]]:
    """A header, then one row for each pupil, with the mistakes in words."""
    habits = [" | ".join(each.habit for each in pupil.grade.mistakes) for pupil in ranking.marked]
    habits += [""] * len(ranking.failed)
    yield list(COLUMNS)
    for result, mistakes in zip(as_json(ranking)["results"], habits, strict=True):
        exact, best = str(result["exact"]).lower(), ranking.best_play.value
        row = result | {"exact": exact, "best_play": best, "mistakes": mistakes}
        yield [row.get(column) for column in COLUMNS]


def _marked(pupil: Marked) -> dict[str, Any]:
    grade = pupil.grade
    result: dict[str, Any] = {
        "name": pupil.name,
        "rank": pupil.rank,
        "value": grade.value,
        "exact": grade.exact,
        "problem": None,
        "mistakes": [*map(_mistake, grade.mistakes)],
    }
    if grade.interval:  # JSON has no infinity, which is the reach of a single round
        result["low"], result["high"] = (None if math.isinf(end) else end for end in grade.interval)
    return result


def _failed(pupil: Failed) -> dict[str, Any]:
    return {
        "name": pupil.name,
        "rank": None,
        "value": None,
        "exact": False,
        "problem": pupil.fault.in_one_line(),
        "mistakes": [],
    }


def _mistake(mistake: Mistake) -> dict[str, Any]:
    return {name: getattr(mistake, name) for name in ("hand", "up", "played", "best", "cost")}
