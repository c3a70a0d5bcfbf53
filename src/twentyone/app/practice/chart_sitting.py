"""The sittings that ask about the chart: ordinary practice, and the test."""

from typing import NamedTuple

from twentyone.app.coach.marks import Decision, mark_by_chart
from twentyone.app.coach.opinion import RULE, shortfall
from twentyone.app.coach.rules_of_thumb import rule_of_thumb
from twentyone.app.numbers import percent
from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.practice.dealing import deal
from twentyone.app.practice.lessons import Lesson, one_of_each_rule
from twentyone.app.practice.memory import Memory
from twentyone.app.practice.order import Pick, QuestionOrder
from twentyone.app.practice.plan import Topic
from twentyone.app.practice.sitting import AnswerFeedback, Setup, Sitting, SittingSummary
from twentyone.app.replay import Event, Step
from twentyone.app.tables import spec_of
from twentyone.app.turn import Turn
from twentyone.app.words.hands import describe_hands
from twentyone.app.words.moves import offer
from twentyone.odds import advise
from twentyone.rules.view import TARGET, Action, View

LONGER_SHARE = 0.4
"""How often a hand that was asked before comes with three cards or more."""

PRICE = "Your move costs {price} on average."
PRICE_AT_A_BET = "On a bet of {bet}, your move costs {price} on average."
SAFE = "No card can take you over 21."
RISKY = "The chance that one more card takes you over 21 is {chance}."
DEALER_BUSTS = "The chance that the {dealer} goes over is {chance}."
EXCEPTION = "These exact cards are an exception to the rule."
NO_MISSES = "You have no mistakes to practise."
WHERE_MISSES_COME_FROM = "Get a hand wrong, here or at a table, and it is asked here."
NOT_FINISHED = "Answer all {length} questions to see if you are ready."
VERDICTS = {  # by the most misses that each allows
    2: "You are ready!",
    6: "You are nearly ready.",
}
NOT_READY = "You are not ready yet."
PASS_MARK = "Ready means {least} right or more."


class Question(NamedTuple):
    """A hand to choose a move for."""

    title: str
    view: View
    cell: tuple[str, str]
    true_count: str = ""
    """A sentence that gives the true count, where the move depends on it."""

    @property
    def lead(self) -> tuple[str, ...]:
        return tuple(line for line in (*describe_hands(self.view), self.true_count) if line)

    @property
    def turn(self) -> Turn:
        """The position, in the form that a front end shows a hand of play in."""
        return Turn(steps=(Step(Event.DONE, self.view),), cards=self.lead)

    @property
    def prompt(self) -> str:
        return offer(self.view.actions)

    def clue(self) -> str:
        """The two chances that a good player weighs."""
        advice, dealer = advise(self.view), spec_of(self.view.rules).opponent_noun
        goes_over = sum(chance for end, chance in advice.dealer.items() if end > TARGET)
        yours = RISKY.format(chance=percent(advice.bust)) if advice.bust else SAFE
        return f"{yours} {DEALER_BUSTS.format(dealer=dealer, chance=percent(goes_over))}"


class ChartSitting(Sitting):
    """Asks the hands that this player most needs."""

    def __init__(self, setup: Setup, memory: Memory) -> None:
        super().__init__(setup)
        self._memory, topic = memory, setup.plan.topic
        self._lessons = [lesson for lesson in memory.lessons if self._is_in(topic, lesson)]
        self._order = QuestionOrder(self._lessons, memory, self._random, topic is not Topic.MISSES)

    def ask(self) -> Question | None:
        """The next question, or None when the sitting is over."""
        if self.left == 0 or not (pick := self._next_pick()):
            return None
        self._pick, lesson = pick, pick.lesson
        self._view = deal(self._memory.rules, lesson, self._wants_more_cards(pick), self._random)
        return Question(self._title, self._view, (lesson.row, lesson.column))

    def answer(self, move: Action) -> AnswerFeedback:
        view, lesson = self._view, self._pick.lesson
        decision = mark_by_chart(view, move)
        answer = self._store(
            view.hand,
            move,
            table=spec_of(view.rules).name,
            row=lesson.row,
            column=lesson.column,
            code=lesson.code,
            right=not decision.is_mistake,
            cost=decision.gap if decision.is_mistake else 0.0,
            fell_back=lesson.has_fall_back and len(view.hand) > 2,
        )
        self._memory.add(answer)
        self._order.answered(self._pick, answer.right)
        if decision.is_mistake:
            self._missed[rule_of_thumb(view, widest=True)] += decision.gap
        return _feedback(decision)

    def map(self) -> ChartMap:
        return self._memory.map(self._clock())

    def summary(self) -> SittingSummary:
        if not self._lessons:
            return SittingSummary(NO_MISSES, (WHERE_MISSES_COME_FROM,))
        return super().summary()

    def _outlook(self) -> tuple[str, ...]:
        return tuple(self.map().sentences)

    def _next_pick(self) -> Pick | None:
        return self._order.next(self._clock(), self.left)

    def _is_in(self, topic: Topic, lesson: Lesson) -> bool:
        if topic is Topic.MISSES:
            trace = self._memory.traces.get(lesson)
            return bool(trace and trace.last_miss)
        return topic in (Topic.ALL, Topic.TEST, lesson.topic)

    def _wants_more_cards(self, pick: Pick) -> bool:
        """Whether to deal three cards or more. That would hide a wish to double or surrender."""
        if pick.lesson.has_fall_back:
            return pick.falls_back
        trace = self._memory.traces.get(pick.lesson)
        is_hit_or_stay = trace is not None and trace.slip in ("", Action.HIT, Action.STAY)
        return is_hit_or_stay and self._random.random() < LONGER_SHARE


class ReadinessTest(ChartSitting):
    """Am I ready? One question on each rule, with no returns, and a verdict at the end."""

    def __init__(self, setup: Setup, memory: Memory) -> None:
        super().__init__(setup, memory)
        self._paper = one_of_each_rule(memory.lessons, setup.plan.length or 0, setup.random)

    def summary(self) -> SittingSummary:
        summary, length = super().summary(), len(self._paper)
        if self.left:
            return summary._replace(lines=(NOT_FINISHED.format(length=length),))
        earned = (words for most, words in VERDICTS.items() if length - self.right <= most)
        lines = summary.headline, PASS_MARK.format(least=length - min(VERDICTS))
        return SittingSummary(next(earned, NOT_READY), lines, summary.rules)

    def _next_pick(self) -> Pick:
        return Pick(self._paper[self.answered])


def _feedback(decision: Decision) -> AnswerFeedback:
    rule = RULE.format(rule=decision.rule)
    if not decision.is_mistake:
        return AnswerFeedback(True, rule, (decision.remark or decision.reason,), decision.played)
    bet = decision.view.bet
    price = (PRICE_AT_A_BET if bet else PRICE).format(price=decision.price, bet=bet)
    exception = [EXCEPTION] if shortfall(decision.advice, decision.by_chart) else []
    return AnswerFeedback(False, rule, (*exception, decision.reason, price), decision.best)
