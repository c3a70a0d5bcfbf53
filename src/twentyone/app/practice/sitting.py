"""A sitting of questions on the chart."""

from collections import defaultdict
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from twentyone.app.coach.marks import Decision, mark_by_chart
from twentyone.app.coach.opinion import RULE, shortfall
from twentyone.app.history.entries import Answer
from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.practice.dealing import deal
from twentyone.app.practice.feedback import NO_QUESTION, Feedback, Scorecard, SittingSummary
from twentyone.app.practice.lessons import Lesson, lessons
from twentyone.app.practice.memory import Memory
from twentyone.app.practice.order import Pick, QuestionOrder
from twentyone.app.practice.plan import Plan, Topic
from twentyone.app.replay import Event, Step
from twentyone.app.tables import spec_of
from twentyone.app.turn import Turn
from twentyone.app.words.hands import describe_hands
from twentyone.app.words.moves import MOVES, offer
from twentyone.rules.table import check_move
from twentyone.rules.view import Action, IllegalAction, Rules, View

LONGER_SHARE = 0.25
"""Of the hands that are played alike with any number of cards, those dealt three or more."""
RULES_LISTED = 5

PRICE = "{Played} costs {price} on average."
PRICE_AT_A_BET = "{Played} costs {price} on average, at a bet of {bet}."
EXCEPTION = "These very cards are an exception to the rule."
BEFORE = "Before this sitting it was {figure}."
NO_MISSES = "You have no misses to practise."
WHERE_MISSES_COME_FROM = "Wrong answers, and mistakes at the table, gather here."


class Question(NamedTuple):
    title: str
    view: View
    cell: tuple[str, str]

    @property
    def lead(self) -> tuple[str, ...]:
        return tuple(describe_hands(self.view))

    @property
    def turn(self) -> Turn:
        """The position, in the form that a front end shows a hand of play in."""
        return Turn(steps=(Step(Event.DONE, self.view),), cards=self.lead)

    @property
    def prompt(self) -> str:
        return offer(self.view.actions)


class Sitting:
    """It works out odds, so a window calls it on the coach's worker."""

    def __init__(
        self,
        rules: Rules,
        plan: Plan,
        memory: Memory,
        random: Random,
        clock: Callable[[], float],
        record: Callable[[Answer], None],
    ) -> None:
        self._rules, self._memory, self._random = rules, memory, random
        self._clock, self._record = clock, record
        self._lessons = [lesson for lesson in lessons(rules) if self._is_in(plan.topic, lesson)]
        self._order = QuestionOrder(
            self._lessons, memory, random, endless=plan.topic is not Topic.MISSES
        )
        self._open: tuple[Pick, Question] | None = None
        self._cost_by_rule: defaultdict[str, float] = defaultdict(float)
        self._map_before = self.map()
        self.tally = Scorecard(plan.questions)

    def ask(self) -> Question | None:
        """The question that is open, or else a new one. None when the sitting is over."""
        if not self._open and self.tally.left != 0:
            pick = self._order.next(self._clock(), self.tally.left)
            self._open = (pick, self._question(pick)) if pick else None
        return self._open[1] if self._open else None

    def answer(self, move: Action) -> Feedback:
        if not self._open:
            raise IllegalAction(NO_QUESTION)
        pick, (_, view, _) = self._open
        check_move(view, move)
        self._open, decision = None, mark_by_chart(view, move)
        right, lesson = not decision.is_mistake, pick.lesson
        answer = Answer(
            time=self._clock(),
            table=spec_of(self._rules).name,
            row=lesson.row,
            column=lesson.column,
            code=lesson.code,
            hand=" ".join(card.code for card in view.hand),
            played=str(move),
            right=right,
            cost=0.0 if right else decision.gap,
            fell_back=lesson.has_fall_back and len(view.hand) > 2,
        )
        self._memory.add(answer)
        self._order.answered(pick, right)
        self._record(answer)
        self.tally.add(right)
        if not right:
            self._cost_by_rule[decision.rule] += decision.gap
        return _verdict(decision)

    def map(self) -> ChartMap:
        return self._memory.map(self._rules, self._clock())

    def summary(self) -> SittingSummary:
        if not self._lessons:
            return SittingSummary(NO_MISSES, (WHERE_MISSES_COME_FROM,))
        now, before = self.map(), self._map_before
        change = [BEFORE.format(figure=before.figure)] if now.figure != before.figure else []
        costliest = sorted(self._cost_by_rule, key=lambda rule: -self._cost_by_rule[rule])
        lines = (now.cost_in_words, *change, now.tally)
        return SittingSummary(self.tally.result, lines, tuple(costliest[:RULES_LISTED]))

    def _is_in(self, topic: Topic, lesson: Lesson) -> bool:
        if topic is Topic.MISSES:
            trace = self._memory.trace(lesson)
            return bool(trace and trace.last_miss)
        return topic in (Topic.ALL, lesson.topic)

    def _question(self, pick: Pick) -> Question:
        lesson = pick.lesson
        longer = pick.falls_back if lesson.has_fall_back else self._random.random() < LONGER_SHARE
        view = deal(self._rules, lesson, longer, self._random)
        return Question(self.tally.question, view, (lesson.row, lesson.column))


def _verdict(decision: Decision) -> Feedback:
    rule = RULE.format(rule=decision.rule)
    if not decision.is_mistake:
        return Feedback(True, rule, (decision.remark or decision.reason,), decision.played)
    price = (PRICE_AT_A_BET if decision.view.bet else PRICE).format(
        Played=MOVES[decision.played].doing.capitalize(),
        price=decision.price,
        bet=decision.view.bet,
    )
    exception = [EXCEPTION] if shortfall(decision.advice, decision.by_chart) else []
    return Feedback(False, rule, (*exception, decision.reason, price), decision.best)
