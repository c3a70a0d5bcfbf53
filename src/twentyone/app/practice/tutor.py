"""Starts each kind of sitting, and keeps what the player has answered from one to the next."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from heapq import merge
from random import Random

from twentyone.app.coach.rules_of_thumb import CELLS
from twentyone.app.history.entries import DRILL_TABLE, Answer
from twentyone.app.history.keeper import History
from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.practice.chart_sitting import ChartSitting, ReadinessTest
from twentyone.app.practice.counting import RUNNING, TRUE, WHOLE_DECK, Drill
from twentyone.app.practice.index_drill import INDEX_PLAY, IndexDrill
from twentyone.app.practice.memory import Memory
from twentyone.app.practice.plan import DRILLS, Plan, Topic, check_plan
from twentyone.app.practice.sitting import Setup
from twentyone.app.tables import spec_of
from twentyone.odds import chart, chart_cell
from twentyone.rules.view import Rules

ANSWERS_REPLAYED = 20
"""Of each cell: its first, and this many of its latest. Older ones would hardly change anything."""
RECENT_ANSWERS = 50
LATELY = "{name}: you got {right} of your last {asked} right."
PRACTICE = "Practice"
DRILL_NAMES = {
    RUNNING: "Running count",
    WHOLE_DECK: "Whole decks",
    TRUE: "True count",
    INDEX_PLAY: "Index plays",
}


class Tutor:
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
        self._memories: dict[str, Memory] = {}
        self._mistakes_counted: dict[str, set[Answer]] = {}

    def start(self, rules: Rules, plan: Plan) -> ChartSitting | Drill | IndexDrill:
        check_plan(rules, plan)
        setup = Setup(plan, self._random, self._clock, self._record)
        if plan.topic is Topic.INDICES:
            return IndexDrill(setup, rules, self._drill_answers(INDEX_PLAY))
        if plan.topic in DRILLS:
            return Drill(setup, self._drill_answers(WHOLE_DECK))
        kind = ReadinessTest if plan.topic is Topic.TEST else ChartSitting
        return kind(setup, self._memory(rules))

    def map(self, rules: Rules) -> ChartMap:
        return self._memory(rules).map(self._clock())

    def progress(self, rules: Rules, with_drills: bool = True) -> list[str]:
        """Lines for Progress. What was never practised has none."""
        lines = []
        if answers := self._answers_at(spec_of(rules).name):
            lines += [_lately(PRACTICE, answers), *self.map(rules).sentences]
        for row, name in DRILL_NAMES.items():
            if with_drills and (answers := self._drill_answers(row)):
                lines.append(_lately(name, answers))
        return lines

    def _answers_at(self, table: str) -> list[Answer]:
        """The answers at this table, oldest first. The history is read only once."""
        if table not in self._answers:
            self._answers[table] = self._history.answers(table) if self._reads_history else []
        return self._answers[table]

    def _drill_answers(self, row: str) -> list[Answer]:
        return [answer for answer in self._answers_at(DRILL_TABLE) if answer.row == row]

    def _record(self, answer: Answer) -> None:
        self._answers_at(answer.table).append(answer)
        self._history.add(answer, self._cards_known)

    def _memory(self, rules: Rules) -> Memory:
        """What the player knows. It is built again only if the rules change or time goes back."""
        table, now = spec_of(rules).name, self._clock()
        memory, mistakes = self._memories.get(table), list(self._mistakes_in_play(rules))
        if memory and memory.rules == rules and memory.latest <= now:
            news = [each for each in mistakes if each not in self._mistakes_counted[table]]
        else:
            self._mistakes_counted[table] = set()
            memory = self._memories[table] = Memory(rules)
            answers = _in_time_order(_worth_replaying(self._answers_at(table)), now, now)
            # A mistake with no date to trust goes first, so that any right answer can mend it.
            dated = _in_time_order(mistakes, now, answers[0].time if answers else now)
            news = list(merge(dated, answers, key=lambda answer: answer.time))
        for answer in news:
            memory.add(answer._replace(time=min(answer.time, now)))
        self._mistakes_counted[table].update(mistakes)
        return memory

    def _mistakes_in_play(self, rules: Rules) -> Iterator[Answer]:
        """Mistakes of real play, as wrong answers, unless today's rules have made them right."""
        found, table = chart(rules), spec_of(rules).name
        for when, (view, played) in self._history.mistakes(table) if self._reads_history else ():
            row, column = chart_cell(view) or ("", "")
            code = found.rows.get(row, {}).get(column)
            if code and played != found.move(view):
                yield Answer(
                    time=int(when),  # as it will be once it is stored
                    table=table,
                    row=row,
                    column=column,
                    code=code,
                    hand=" ".join(card.code for card in view.hand),
                    played=played,
                    right=False,
                    fell_back=CELLS[code][0] not in view.actions,
                )


def _lately(name: str, answers: list[Answer]) -> str:
    recent = answers[-RECENT_ANSWERS:]
    return LATELY.format(name=name, right=sum(each.right for each in recent), asked=len(recent))


def _worth_replaying(answers: list[Answer]) -> list[Answer]:
    cells = [(answer.row, answer.column, answer.code) for answer in answers]
    every, so_far = Counter(cells), Counter[tuple[str, str, str]]()
    kept = []
    for answer, cell in zip(answers, cells, strict=True):
        so_far[cell] += 1
        if so_far[cell] == 1 or so_far[cell] > every[cell] - ANSWERS_REPLAYED:
            kept.append(answer)
    return kept


def _in_time_order(answers: list[Answer], now: float, otherwise: float) -> list[Answer]:
    """Moves times back, so that no answer is later than the next one, or than now.

    A clock may have been wrong. `otherwise` is the time to use if all of them lie in the future.
    """
    latest = max((answer.time for answer in answers if answer.time <= now), default=otherwise)
    mended = []
    for answer in reversed(answers):
        latest = min(latest, answer.time)
        mended.append(answer._replace(time=latest))
    return mended[::-1]
