"""Runs a pupil's code, in a Python of its own which the page can end."""

import json

from twentyone.app.tables import TABLES
from twentyone.classroom.exam import Exam
from twentyone.classroom.feedback import feedback_on


def answer(work: str) -> str:
    """The answer is plain data, so whatever the code does, its text reaches the page as text."""
    exercise, source = json.loads(work)
    exam = Exam(TABLES[exercise].rules()) if exercise in TABLES else Exam(exercise="game")
    return json.dumps(feedback_on(source, exam))
