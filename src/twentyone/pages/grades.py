"""The page for a marked class: a summary for the teacher, then a sheet for each pupil."""

from twentyone.app.coach import chart_words
from twentyone.classroom import wording
from twentyone.classroom.exam import FUNCTIONS
from twentyone.classroom.marking import Grade
from twentyone.classroom.ranking import MarkedClass
from twentyone.odds import chart
from twentyone.pages.page import render

LINES_ON_A_SHEET = 38
"""For the chart's rows and the mistakes together. The chart still shows every wrong cell."""
MARK_SHEET = (
    (5, "A form with controls and card pictures", None),
    (10, "Random numbers for the cards", None),
    (10, "One case statement that turns the number into a face and a value", "card_value"),
    (10, "No repeated code: that statement is in a procedure of its own", None),
    (10, "The cards' pictures are shown", None),
    (10, "A running total for the player and for the computer", "computer_draws"),
    (10, "The choice of Hit or Stay", None),
    (10, "The player's total rises on a hit", None),
    (10, "A nested or chained if that finds the winner", "winner"),
    (5, "A label with the hand's result", None),
    (10, "A running score for each side, in a label", None),
)
"""The exercise's lines: the points, what they are for, and the function whose check helps."""


def class_page(marked: MarkedClass) -> str:
    rules = marked.exam.rules
    shared = {"marked": marked, "wording": wording}
    if marked.exam.exercise == "game":
        return render("games.html", rules, **shared, functions=FUNCTIONS, mark_sheet=MARK_SHEET)
    best = chart(rules)
    return render(
        "strategies.html",
        rules,
        **shared,
        most_mistakes=LINES_ON_A_SHEET - len(best.rows),
        wrong_cells=_wrong_cells,
        chart=best,
        axes=chart_words.axes(rules),
        codes=chart_words.codes_in(best),
    )


def _wrong_cells(grade: Grade) -> set[tuple[str, str]]:
    return {(row, up) for each in grade.mistakes for row in each.rows for up in each.columns}
