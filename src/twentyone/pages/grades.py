"""A marked class: the ranking for the teacher, then a sheet for each pupil."""

from typing import NamedTuple

from twentyone.app.coach import chart_words
from twentyone.classroom import wording
from twentyone.classroom.ladder import Rung
from twentyone.classroom.ranking import Marked, Ranking
from twentyone.odds import chart
from twentyone.pages.page import render

LINES_ON_A_SHEET = 39
"""For the chart's rows and the mistakes together. The chart still shows every wrong cell."""
YOURS = "your strategy"
"""The heading has the name. A long one here too would push the sheet over its page."""


class Sheet(NamedTuple):
    pupil: Marked
    verdict: str
    ladder: list[Rung]
    account: list[wording.Cost]
    wrong: set[tuple[str, str]]


def class_page(ranking: Ranking, passed_over: list[str]) -> str:
    best = chart(ranking.rules)
    return render(
        "class.html",
        ranking.rules,
        ranking=ranking,
        sheets=[_sheet(pupil, ranking) for pupil in ranking.marked],
        passed_over=passed_over and wording.passed_over(passed_over),
        method=wording.method(ranking),
        places=wording.places(ranking.rules),
        flawless=wording.FLAWLESS,
        chart=best,
        axes=chart_words.axes(ranking.rules),
        codes=chart_words.codes_in(best),
    )


def _sheet(pupil: Marked, ranking: Ranking) -> Sheet:
    grade, room = pupil.grade, LINES_ON_A_SHEET - len(chart(ranking.rules).rows)
    return Sheet(
        pupil,
        wording.in_a_hundred(grade, ranking.rules),
        ranking.ladder([pupil._replace(name=YOURS)]),
        wording.account(grade, ranking.rules, room),
        {(row, up) for each in grade.mistakes for row in each.rows for up in each.columns},
    )
