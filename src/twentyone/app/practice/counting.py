"""Drills in the Hi-Lo count: the running count as cards go by, and the true count."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from twentyone.app.history.entries import DRILL_TABLE, Answer
from twentyone.app.keeping_count import Tray, read_count
from twentyone.app.numbers import signed, signed_chips
from twentyone.app.practice.plan import HOW_TO, Topic
from twentyone.app.practice.sitting import AnswerFeedback, Setup, Sitting
from twentyone.app.words import spoken
from twentyone.app.words.narration import SHUFFLED
from twentyone.rules.cards import PACK, RANK_LABELS, Card
from twentyone.rules.decks import Shoe
from twentyone.rules.view import IllegalAction, hi_lo

DECKS, PENETRATION = 6, 75
FEWEST_CARDS, MOST_CARDS = 6, 12
HIGHEST_COUNT, HIGHEST_TYPED = 14, 99

RUNNING, WHOLE_DECK, TRUE = "running count", "whole deck", "true count"
"""As they are stored."""
KEPT_BACK = 3
"""Cards of a whole deck that are never shown. Without that, the answer would always be 0."""

STARTING_FROM = "The count starts at {count}."
A_WHOLE_DECK = "Count a deck as fast as you can. Three cards are left out."
RUNNING_PROMPT = "What is the running count now?"
ONE_DECK_LEFT = "The running count is {count}, with 1 deck left."
DECKS_LEFT = "The running count is {count}, with {decks:g} decks left."
ABOUT_THE_TRAY = (
    f"This tray holds the cards that are gone. The shoe had {DECKS} decks, and each mark is one "
    "deck. The empty part is what is left."
)
TRUE_PROMPT = "What is the true count, rounded down?"
RUNNING_IS, TRUE_IS = "The running count is {count}.", "The true count is {count}."
TOOK = "You took {seconds:.1f} seconds."
FASTEST_YET = "That is your fastest yet."
FASTEST = "Your fastest is {seconds:.1f} seconds."
KEPT = "A whole deck adds up to 0. The cards left out were {0}, {1} and {2}."
STEP_BY_STEP = "From {start}, card by card: {steps}."
STEP = "{card} makes {count}"
EVENLY = "{count} divided by {decks:g} is {true}."
ROUNDED = "{count} divided by {decks:g} is {exact}, which rounds down to {true}."
YOU_SAID = "You said {count}."


class CountQuestion(NamedTuple):
    """Either cards to count, or a running count and the decks left."""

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

    @property
    def beside_a_picture(self) -> str:
        """The lead, for a screen that draws the tray. The decks left are to be judged from that."""
        count_alone = RUNNING_IS.format(count=signed_chips(self.running))
        return spoken(self.lead) if self.cards else count_alone

    @property
    def tray(self) -> Tray:
        return Tray(DECKS - self.decks, DECKS)

    @property
    def right_answer(self) -> int:
        return self.counts[-1] if self.cards else math.floor(self.running / self.decks)


def nudge(typed: str, step: int, question: CountQuestion) -> str:
    """The typed count, one higher or lower. With none typed, it starts where the count stood."""
    try:
        count = read_count(typed)
    except IllegalAction:
        count = question.running if question.cards else 0
    return signed_chips(max(-HIGHEST_TYPED, min(count + step, HIGHEST_TYPED)))


class Drill(Sitting):
    """Asks for the running count, or for the true count."""

    def __init__(self, setup: Setup, whole_decks: Sequence[Answer]) -> None:
        """`whole_decks` are the player's earlier timed decks."""
        super().__init__(setup)
        self._shoe = Shoe(DECKS, PENETRATION, self._random.getrandbits(64))
        stored = (answer.column for answer in whole_decks if answer.right)
        self._times = [float(text) for text in stored if text.replace(".", "", 1).isdecimal()]
        self._started = self._seconds = 0.0

    def ask(self) -> CountQuestion | None:
        """The next question, or None when the sitting is over."""
        if self.left == 0:
            return None
        if self._plan.topic is Topic.TRUE_COUNT:
            self._question = self._true_count()
        else:
            self._question = self._whole_deck() if self._plan.times_a_deck else self._some_cards()
        return self._question

    def start_the_clock(self) -> None:
        self._started = self._clock()

    def stop_the_clock(self) -> None:
        self._seconds = self._clock() - self._started

    def answer(self, count: int) -> AnswerFeedback:
        question, is_timed = self._question, self._plan.times_a_deck
        right = count == question.right_answer
        self._store(
            question.cards,
            count,
            table=DRILL_TABLE,
            row=WHOLE_DECK if is_timed else RUNNING if question.cards else TRUE,
            column=f"{self._seconds:.1f}" if is_timed else "",
            code=str(question.right_answer),
            right=right,
        )
        if not right:
            self._missed[HOW_TO[self._plan.topic]] += 1
        if is_timed:
            reasons = self._about_the_deck(right)
        elif question.cards:  # whoever kept the count needn't hear every card again
            reasons = () if right else (_card_by_card(question),)
        else:
            reasons = *question.lead, _division(question)
        lesson = (RUNNING_IS if question.cards else TRUE_IS).format(
            count=signed_chips(question.right_answer)
        )
        return AnswerFeedback(
            right, lesson, reasons, given=YOU_SAID.format(count=signed_chips(count))
        )

    def _some_cards(self) -> CountQuestion:
        """The next cards to count. The count carries on between questions, as in a real shoe."""
        shoe, at_a_time = self._shoe, self._plan.dealing.at_a_time
        shuffled = [SHUFFLED] if shoe.view.shuffle_due else []
        shoe.start_round()
        start = shoe.view.running_count
        how_many = self._random.randrange(FEWEST_CARDS, MOST_CARDS + 1, at_a_time)
        cards = tuple(shoe.draw() for _ in range(how_many))
        lead = (*shuffled, STARTING_FROM.format(count=signed_chips(start)))
        return CountQuestion(self._title, lead, RUNNING_PROMPT, start, cards)

    def _whole_deck(self) -> CountQuestion:
        cards = tuple(self._random.sample(PACK, len(PACK) - KEPT_BACK))
        return CountQuestion(self._title, (A_WHOLE_DECK,), RUNNING_PROMPT, 0, cards)

    def _true_count(self) -> CountQuestion:
        # Mostly good counts, since those are the ones that change a bet.
        running = self._random.randint(1, HIGHEST_COUNT) * self._random.choice((1, 1, -1))
        decks = self._random.randint(2, 2 * DECKS - 1) / 2
        template = ONE_DECK_LEFT if decks == 1 else DECKS_LEFT
        lead = template.format(count=signed_chips(running), decks=decks)
        return CountQuestion(self._title, (lead,), TRUE_PROMPT, running, decks=decks)

    def _about_the_deck(self, right: bool) -> tuple[str, ...]:
        took = TOOK.format(seconds=self._seconds)
        if not right:
            kept = (RANK_LABELS[card.rank] for card in PACK if card not in self._question.cards)
            return KEPT.format(*kept), took
        self._times.append(round(self._seconds, 1))
        fastest = min(self._times)
        return took, FASTEST_YET if fastest == self._times[-1] else FASTEST.format(seconds=fastest)


def _card_by_card(question: CountQuestion) -> str:
    steps = ", ".join(
        STEP.format(card=RANK_LABELS[card.rank], count=signed_chips(count))
        for card, count in zip(question.cards, question.counts, strict=True)
    )
    return STEP_BY_STEP.format(start=signed_chips(question.running), steps=steps)


def _division(question: CountQuestion) -> str:
    running, decks = question.running, question.decks
    return (ROUNDED if running % decks else EVENLY).format(
        count=signed_chips(running),
        decks=decks,
        exact=signed(running / decks, 2),
        true=signed_chips(question.right_answer),
    )
