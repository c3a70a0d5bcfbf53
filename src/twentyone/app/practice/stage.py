"""One moment of a sitting, frozen, so that a window can show what its worker has worked out."""

from typing import NamedTuple

from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.practice.counting import CountQuestion, Drill
from twentyone.app.practice.outcome import Summary, Verdict
from twentyone.app.practice.sitting import Question, Sitting
from twentyone.rules.view import Action


class Stage(NamedTuple):
    sitting: Sitting | Drill
    so_far: str
    map: ChartMap | None
    question: Question | CountQuestion | None = None
    verdict: Verdict | None = None
    summary: Summary | None = None


def next_question(sitting: Sitting | Drill) -> Stage:
    question = sitting.ask()
    return _now(sitting)._replace(question=question) if question else the_end(sitting)


def answered(stage: Stage, answer: Action | int) -> Stage:
    sitting = stage.sitting
    if isinstance(sitting, Sitting):
        verdict = sitting.answer(Action(str(answer)))
    else:
        verdict = sitting.answer(int(answer))
    return _now(sitting)._replace(question=stage.question, verdict=verdict)


def the_end(sitting: Sitting | Drill) -> Stage:
    return _now(sitting)._replace(summary=sitting.summary())


def _now(sitting: Sitting | Drill) -> Stage:
    found = sitting.map() if isinstance(sitting, Sitting) else None
    return Stage(sitting, sitting.tally.so_far, found)
