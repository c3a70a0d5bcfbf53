"""Starts sittings for either front end, and keeps what they teach from one to the next."""

import time
from collections.abc import Callable, Iterator
from random import Random

from twentyone.app.coach.rules_of_thumb import CELLS
from twentyone.app.history.entries import Answer
from twentyone.app.history.keeper import History
from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.practice.counting import Drill
from twentyone.app.practice.memory import Memory
from twentyone.app.practice.plan import DRILLS, Plan, check_plan
from twentyone.app.practice.sitting import Sitting
from twentyone.app.tables import spec_of
from twentyone.odds import chart, chart_cell
from twentyone.rules.view import Rules


class Tutor:
    """It reads the history and works out odds, so a window calls it on the coach's worker."""

    def __init__(
        self,
        history: History,
        seed: int | None = None,
        cards_known: bool = False,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """With `cards_known`, answers are stored but count for this run alone."""
        self._history, self._cards_known, self._clock = history, cards_known, clock
        self._random = Random(None if seed is None else str(seed))
        # A seeded run must repeat, so it starts from nothing.
        self._reads_history = seed is None
        self._answers: dict[str, list[Answer]] = {}

    def start(self, rules: Rules, plan: Plan) -> Sitting | Drill:
        check_plan(rules, plan)
        if plan.topic in DRILLS:
            return Drill(plan, self._random, self._clock, self._record)
        memory = self._memory(rules)
        return Sitting(rules, plan, memory, self._random, clock=self._clock, record=self._record)

    def map(self, rules: Rules) -> ChartMap:
        return self._memory(rules).map(rules, self._clock())

    def _memory(self, rules: Rules) -> Memory:
        table = spec_of(rules).name
        if table not in self._answers:
            self._answers[table] = self._history.answers(table) if self._reads_history else []
        return Memory([*self._answers[table], *self._mistakes_in_play(rules)])

    def _record(self, answer: Answer) -> None:
        self._answers.setdefault(answer.table, []).append(answer)
        self._history.add_answer(answer, self._cards_known)

    def _mistakes_in_play(self, rules: Rules) -> Iterator[Answer]:
        """Each counts as a wrong answer, unless today's rules have made it right."""
        found, table = chart(rules), spec_of(rules).name
        for when, (view, played) in self._history.mistakes(table) if self._reads_history else ():
            row, column = chart_cell(view) or ("", "")
            code = found.rows.get(row, {}).get(column)
            if code and played != found.move(view):
                yield Answer(
                    time=when,
                    table=table,
                    row=row,
                    column=column,
                    code=code,
                    hand=" ".join(card.code for card in view.hand),
                    played=played,
                    right=False,
                    cost=0.0,
                    fell_back=CELLS[code][0] not in view.actions,
                )
