"""All that a screen shows at one moment of practice. A front end only has to paint it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Literal

from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.practice.chart_sitting import Question
from twentyone.app.practice.counting import CountQuestion
from twentyone.app.practice.plan import DEALINGS, DRILLS, HOW_TO, TITLES, WHY, Plan, Topic
from twentyone.app.practice.sitting import AnswerFeedback, SittingSummary
from twentyone.app.speech import totals
from twentyone.app.tables import spec_of
from twentyone.app.tables.spec import TableSpec
from twentyone.app.words import spoken
from twentyone.rules.cards import Card
from twentyone.rules.view import Action, Rules

WORKING = "Working it out…"
PRESS_TO_START = "Press Enter, and the cards go by."
PRESS_FOR_CARDS = "Press Enter to turn the cards. The clock runs until the last is gone."
KEEP_THE_COUNT = "Keep the count."
WHICH_MOVE = "What is the best move? Nothing is at stake, and a mistake is asked again."
HOW_TO_ANSWER = "Type the count, or set it with the arrows. Then press Enter."
PRESS_TO_GO_ON = "Press Enter to go on."
PRESS_FOR_MORE = "Press Enter to practise again."
NO_HINT = "There are no hints in the test. Make your best guess."
CHECK = "Check"


class Phase(Enum):
    """Where a sitting has got to."""

    WAITING = auto()
    """Practice has not started yet."""
    READY = auto()
    """The cards of a running count wait for the player to press Enter."""
    PASSING = auto()
    """They are going by."""
    ASKING = auto()
    ANSWERED = auto()
    OVER = auto()


PROMPTS = {
    Phase.WAITING: WORKING,
    Phase.READY: PRESS_TO_START,
    Phase.PASSING: KEEP_THE_COUNT,
    Phase.ANSWERED: PRESS_TO_GO_ON,
    Phase.OVER: PRESS_FOR_MORE,
}
ENTER_LABELS = {Phase.READY: "Start", Phase.OVER: "Again"}


@dataclass(frozen=True, kw_only=True)
class PracticeView:
    """What the controller of practice gives back from every call."""

    rules: Rules
    plan: Plan
    topics: tuple[Topic, ...] = ()
    tables: tuple[TableSpec, ...] = ()
    """The player may choose from these topics and tables."""
    phase: Phase = Phase.WAITING
    score: str = ""
    question: Question | CountQuestion | None = None
    passed: int = 0
    """How many cards of a running count have been turned up so far."""
    feedback: AnswerFeedback | None = None
    summary: SittingSummary | None = None
    map: ChartMap | None = None

    # These three belong to the call that gave this view, and are gone after the next.
    remark: str = ""
    """A hint, or why the press was refused."""
    news: tuple[str, ...] = ()
    """What a screen reader should say now."""
    sound: Literal["card", "win", "loss", "knock"] | None = None
    """The name of a Sound to play."""

    @property
    def choices(self) -> dict[str, tuple[Mapping[Any, str], object]]:
        """For each of `CHOICE_NAMES` that applies now: its values' labels, and the chosen value."""
        plan, choices = self.plan, dict[str, tuple[Mapping[Any, str], object]]()
        choices["topic"] = {topic: TITLES[topic] for topic in self.topics}, plan.topic
        if len(self.tables) > 1 and plan.topic not in DRILLS:
            titles = {table.name: table.title for table in self.tables}
            choices["table"] = titles, spec_of(self.rules).name
        if plan.topic is Topic.RUNNING_COUNT:
            choices["dealing"] = DEALINGS, plan.dealing
        if not plan.fixed_length:
            choices["questions"] = plan.lengths, plan.questions
        if plan.topic is Topic.RUNNING_COUNT and not plan.times_a_deck:
            choices["pace"] = plan.paces, plan.pace
        return choices

    @property
    def why_no_hint(self) -> str:
        """Why no hint can be given now. Empty if one can."""
        return NO_HINT if self.plan.topic is Topic.TEST else ""

    @property
    def wants_a_count(self) -> bool:
        return self.phase is Phase.ASKING and isinstance(self.question, CountQuestion)

    @property
    def face_up(self) -> tuple[Card, ...]:
        """The cards of a running count that are showing now."""
        if self.phase is Phase.PASSING and isinstance(self.question, CountQuestion):
            return self.question.cards[self.passed - self.plan.dealing.at_a_time : self.passed]
        return ()

    @property
    def seconds_to_next_card(self) -> float | None:
        """When to call `next_card`. None if no card is to come by itself."""
        return (
            self.plan.pace if self.phase is Phase.PASSING and not self.plan.times_a_deck else None
        )

    @property
    def moves(self) -> tuple[Action, ...]:
        """The moves that have a button."""
        if isinstance(self.question, Question) and Action.INSURE in self.question.view.actions:
            return self.question.view.actions
        return () if self.plan.topic in DRILLS else self.rules.moves

    @property
    def live_moves(self) -> tuple[Action, ...]:
        """Those that can be pressed now."""
        if self.phase is Phase.ASKING and isinstance(self.question, Question):
            return self.question.view.actions
        return ()

    @property
    def enter_label(self) -> str:
        """The label of the button that Enter presses."""
        return CHECK if self.wants_a_count else ENTER_LABELS.get(self.phase, "Next")

    @property
    def can_enter(self) -> bool:
        is_busy = self.phase is Phase.WAITING or self.seconds_to_next_card
        return not (is_busy or self.live_moves)

    @property
    def prompt(self) -> str:
        """What the player should do now."""
        if self.phase is Phase.ASKING and self.question:
            return self.question.prompt
        if self.plan.times_a_deck and self.phase in (Phase.READY, Phase.PASSING):
            return PRESS_FOR_CARDS
        return PROMPTS[self.phase]

    @property
    def caption(self) -> str:
        """The words between the table and the buttons."""
        if self.remark:
            return self.remark
        if self.feedback:
            return spoken(self.feedback.reasons) or PRESS_TO_GO_ON
        if self.phase is Phase.ASKING:
            return HOW_TO_ANSWER if self.wants_a_count else WHICH_MOVE
        return self.prompt

    @property
    def notes(self) -> tuple[str, str]:
        """For beside the table: what to do, and why it matters. Hands have the map instead."""
        return HOW_TO.get(self.plan.topic, ""), WHY.get(self.plan.topic, "")

    @property
    def sentences(self) -> list[str]:
        """The whole table in words."""
        lead = [self.question.title, *self.question.lead] if self.question else []
        answer = [*self.feedback.sentences, self.score] if self.feedback else []
        return [*lead, *answer, *(self.summary.sentences if self.summary else []), self.prompt]

    @property
    def totals(self) -> str:
        """The question in the fewest words, such as `16 against 10`."""
        if isinstance(self.question, Question):
            return spoken([totals(self.question.view), self.question.true_count])
        return self.prompt

    @property
    def brief_news(self) -> tuple[str, ...]:
        """`news` for brief speech, in which only a hand and its verdict are any shorter."""
        if not self.news or self.remark or not isinstance(self.question, Question):
            return self.news
        if self.feedback:
            return self.feedback.in_short, PRESS_TO_GO_ON
        return *(line for line in self.news if line not in self.sentences), self.totals
