"""Drills in the Hi-Lo count: keeping it as cards go by, and sharing it among the decks left."""

import math
import re
from collections.abc import Callable
from itertools import accumulate
from random import Random
from typing import NamedTuple

from twentyone.app.history.entries import DRILL_TABLE, Answer
from twentyone.app.numbers import signed, signed_chips
from twentyone.app.practice.feedback import NO_QUESTION, Feedback, Scorecard, SittingSummary
from twentyone.app.practice.plan import Plan, Topic
from twentyone.app.words.narration import SHUFFLED
from twentyone.rules.cards import RANK_LABELS, Card
from twentyone.rules.decks import Shoe
from twentyone.rules.view import IllegalAction, hi_lo

DECKS, PENETRATION = 6, 75
FEWEST_CARDS, MOST_CARDS = 6, 12
HIGHEST_COUNT, HIGHEST_TYPED = 14, 99

HOW_TO = {
    Topic.RUNNING_COUNT: "Add 1 for each 2 to 6, nothing for 7 to 9, and take 1 off for each "
    "ten-card or ace.",
    Topic.TRUE_COUNT: "Divide the running count by the decks left, and round down: 2.5 makes 2, "
    "and -2.5 makes -3.",
}
WHY = {
    Topic.RUNNING_COUNT: "Low cards help the dealer, and high cards help you. The more low cards "
    "have gone, the higher the count, and the better the rest of the shoe is for you.",
    Topic.TRUE_COUNT: "A running count of +6 means little with six decks to come, and much with "
    "one. Each point of the true count is worth about half a chip in every 100 that you bet.",
}
STARTING_FROM = "The count starts at {count}."
PRESS_TO_START = "Press Enter, and the cards go by."
RUNNING_PROMPT = "What is the running count now?"
ONE_DECK_LEFT = "The running count is {count}, with 1 deck left."
DECKS_LEFT = "The running count is {count}, with {decks:g} decks left."
TRUE_PROMPT = "What is the true count, rounded down?"
RUNNING_IS, TRUE_IS = "The running count is {count}.", "The true count is {count}."
STEP_BY_STEP = "From {start}, card by card: {steps}."
STEP = "{card} makes {count}"
EVENLY = "{count} divided by {decks:g} is {true}."
ROUNDED = "{count} divided by {decks:g} is {exact}, which rounds down to {true}."
YOU_SAID = "You said {count}."
NOT_A_COUNT = "Type a whole number, such as 3, 0 or -2."


class CountQuestion(NamedTuple):
    title: str
    lead: tuple[str, ...]
    prompt: str
    running: int
    """The running count: before the cards if there are any, and else the one to divide."""
    cards: tuple[Card, ...] = ()
    decks: float = 0

    @property
    def counts(self) -> list[int]:
        """The running count after each card."""
        changes = (hi_lo(card.value) for card in self.cards)
        return list(accumulate(changes, initial=self.running))[1:]


def read_count(text: str) -> int:
    found = re.fullmatch(r"\s*([-+−–]?)\s*(\d{1,3})\s*", text)
    if not found:
        raise IllegalAction(NOT_A_COUNT)
    return int(found[2]) if found[1] in ("", "+") else -int(found[2])


def nudge(typed: str, step: int, question: CountQuestion) -> str:
    """The typed count, one higher or lower. With none typed, it starts where the count stood."""
    try:
        count = read_count(typed)
    except IllegalAction:
        count = question.running if question.cards else 0
    return signed_chips(max(-HIGHEST_TYPED, min(count + step, HIGHEST_TYPED)))


class Drill:
    def __init__(
        self,
        plan: Plan,
        random: Random,
        clock: Callable[[], float],
        record: Callable[[Answer], None],
    ) -> None:
        self._topic, self._random, self._clock, self._record = plan.topic, random, clock, record
        self._shoe = Shoe(DECKS, PENETRATION, random.getrandbits(64))
        self._open: tuple[CountQuestion, int, Feedback] | None = None
        self.tally = Scorecard(plan.questions)

    def ask(self) -> CountQuestion | None:
        """The question that is open, or else a new one. None when the sitting is over."""
        if not self._open and self.tally.left != 0:
            self._open = self._running() if self._topic is Topic.RUNNING_COUNT else self._true()
        return self._open[0] if self._open else None

    def answer(self, count: int) -> Feedback:
        if not self._open:
            raise IllegalAction(NO_QUESTION)
        (question, correct, verdict), self._open = self._open, None
        right = count == correct
        self.tally.add(right)
        self._record(
            Answer(
                time=self._clock(),
                table=DRILL_TABLE,
                row="running count" if question.cards else "true count",
                column="",
                code=str(correct),
                hand=" ".join(card.code for card in question.cards),
                played=str(count),
                right=right,
                cost=0.0,
                fell_back=False,
            )
        )
        # Whoever kept the count needn't hear every card again.
        return (
            Feedback(True, verdict.lesson)
            if right and question.cards
            else verdict._replace(right=right, given=YOU_SAID.format(count=signed_chips(count)))
        )

    def summary(self) -> SittingSummary:
        missed = self.tally.right < self.tally.answered
        return SittingSummary(self.tally.result, rules=(HOW_TO[self._topic],) if missed else ())

    def _running(self) -> tuple[CountQuestion, int, Feedback]:
        """The count carries on from question to question, as it does through a real shoe."""
        shoe = self._shoe
        shuffled = [SHUFFLED] if shoe.view.shuffle_due else []
        shoe.start_round()
        start = shoe.view.running_count
        cards = tuple(shoe.draw() for _ in range(self._random.randint(FEWEST_CARDS, MOST_CARDS)))
        lead = (*shuffled, STARTING_FROM.format(count=signed_chips(start)))
        question = CountQuestion(self.tally.question, lead, RUNNING_PROMPT, start, cards)
        steps = ", ".join(
            STEP.format(card=RANK_LABELS[card.rank], count=signed_chips(count))
            for card, count in zip(cards, question.counts, strict=True)
        )
        working = STEP_BY_STEP.format(start=signed_chips(start), steps=steps)
        end = question.counts[-1]
        return (
            question,
            end,
            Feedback(False, RUNNING_IS.format(count=signed_chips(end)), (working,)),
        )

    def _true(self) -> tuple[CountQuestion, int, Feedback]:
        # Mostly good counts, since those are the ones that change a bet.
        running = self._random.randint(1, HIGHEST_COUNT) * self._random.choice((1, 1, -1))
        decks = self._random.randint(2, 2 * DECKS - 1) / 2
        true = math.floor(running / decks)
        figures = {"count": signed_chips(running), "decks": decks, "true": signed_chips(true)}
        lead = (ONE_DECK_LEFT if decks == 1 else DECKS_LEFT).format(**figures)
        working = (ROUNDED if running % decks else EVENLY).format(
            exact=signed(running / decks, 2), **figures
        )
        return (
            CountQuestion(self.tally.question, (lead,), TRUE_PROMPT, running, decks=decks),
            true,
            Feedback(False, TRUE_IS.format(count=signed_chips(true)), (working,)),
        )
