"""All that a screen shows at one moment of practice. A front end only has to paint it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.practice.counting import HOW_TO, PRESS_TO_START, WHY, CountQuestion
from twentyone.app.practice.feedback import Feedback, SittingSummary
from twentyone.app.practice.plan import DRILLS, Plan, Topic
from twentyone.app.practice.sitting import Question
from twentyone.app.words import spoken
from twentyone.rules.cards import Card
from twentyone.rules.view import Action, Rules

WORKING = "Working it out…"
KEEP_THE_COUNT = "Keep the count."
WHICH_MOVE = "What is the best move?"
HOW_TO_ANSWER = "Type the count, or set it with the arrows. Then press Enter."
PRESS_TO_GO_ON = "Press Enter to go on."
PRESS_FOR_MORE = "Press Enter to practise again."
CHECK = "Check"


class Phase(Enum):
    WAITING = auto()
    """Practice has not started yet."""
    READY = auto()
    """The cards of a running count wait for the player to press Enter."""
    PASSING = auto()
    """They are going by."""
    ASKING = auto()
    ANSWERED = auto()
    OVER = auto()


CAPTIONS = {
    Phase.READY: PRESS_TO_START,
    Phase.PASSING: KEEP_THE_COUNT,
    Phase.ASKING: WHICH_MOVE,
    Phase.OVER: PRESS_FOR_MORE,
}
ENTER_LABELS = {Phase.READY: "Start", Phase.ANSWERED: "Next", Phase.OVER: "Again"}


@dataclass(frozen=True, kw_only=True)
class PracticeView:
    rules: Rules
    plan: Plan
    topics: tuple[Topic, ...] = ()
    """Those that the player may choose from."""
    phase: Phase = Phase.WAITING
    score: str = ""
    question: Question | CountQuestion | None = None
    passed: int = 0
    """How many cards of a running count have been turned up so far."""
    feedback: Feedback | None = None
    summary: SittingSummary | None = None
    map: ChartMap | None = None

    # These three belong to the call that gave this view, and are gone after the next.
    remark: str = ""
    """A hint, or why the press was refused."""
    news: tuple[str, ...] = ()
    """What a screen reader should say now."""
    sound: Literal["", "card", "right", "wrong"] = ""

    @property
    def wants_a_count(self) -> bool:
        return self.phase is Phase.ASKING and isinstance(self.question, CountQuestion)

    @property
    def face_up(self) -> tuple[Card, ...]:
        """The cards of a running count that are showing now."""
        if self.phase is Phase.PASSING and isinstance(self.question, CountQuestion):
            return self.question.cards[self.passed - 1 : self.passed]
        return ()

    @property
    def moves(self) -> tuple[Action, ...]:
        """The moves that have a button."""
        return () if self.plan.topic in DRILLS else self.rules.moves

    @property
    def live_moves(self) -> tuple[Action, ...]:
        """Those that can be pressed now."""
        if self.phase is Phase.ASKING and isinstance(self.question, Question):
            return self.question.view.actions
        return ()

    @property
    def enter_label(self) -> str:
        """For the button that Enter presses."""
        return CHECK if self.wants_a_count else ENTER_LABELS.get(self.phase, "Next")

    @property
    def can_enter(self) -> bool:
        return self.wants_a_count or self.phase in ENTER_LABELS

    @property
    def caption(self) -> str:
        """The words between the table and the buttons."""
        if self.remark:
            return self.remark
        if self.feedback:
            return spoken(self.feedback.reasons) or PRESS_TO_GO_ON
        return HOW_TO_ANSWER if self.wants_a_count else CAPTIONS.get(self.phase, "")

    @property
    def notes(self) -> tuple[str, str]:
        """For beside the table: how to do this topic, and why it matters. Both may be empty."""
        return HOW_TO.get(self.plan.topic, ""), WHY.get(self.plan.topic, "")

    @property
    def sentences(self) -> list[str]:
        """The whole table in words."""
        if self.summary:
            return [*self.summary.sentences, PRESS_FOR_MORE]
        if not self.question:
            return [WORKING]
        lead = [self.question.title, *self.question.lead]
        if self.feedback:
            return [*lead, *self.feedback.sentences, self.score, PRESS_TO_GO_ON]
        return [*lead, self.question.prompt if self.phase is Phase.ASKING else PRESS_TO_START]
