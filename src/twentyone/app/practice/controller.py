"""The one controller of practice, under the window, the terminal and the web page."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.practice.counting import HOW_TO, CountQuestion, Drill, read_count
from twentyone.app.practice.feedback import Feedback
from twentyone.app.practice.plan import USUAL_LENGTH, Plan, Topic, after, fitted, greeting, topics
from twentyone.app.practice.sitting import Sitting
from twentyone.app.practice.tutor import Tutor
from twentyone.app.practice.view import PRESS_TO_GO_ON, Phase, PracticeView
from twentyone.rules.cards import RANK_NAMES
from twentyone.rules.view import Action, IllegalAction, Rules

NO_HINT = "In practice the answer comes after your move, so make your best guess."
NOT_ON_OFFER = "You can't {move} this hand."
ANSWER_FIRST = "Choose a move first."
NOT_A_MOVE = "This drill asks for a count, not a move."


class Practice:
    """Each call gives the PracticeView to show next. A press that can't act gives a remark.

    A call may read the history or work out odds, so a window makes it through `Session.later`.
    """

    def __init__(
        self, tutor: Tutor, rules: Callable[[], Rules], rounds_played: Callable[[], int]
    ) -> None:
        self._tutor, self._rules, self._rounds_played = tutor, rules, rounds_played
        self._sitting: Sitting | Drill
        self._started_with: object = None
        self.view = self._blank_view(Plan(questions=USUAL_LENGTH))

    def open(self, plan: Plan | None = None) -> PracticeView:
        """For when the player comes to practice. An unfinished sitting carries on."""
        if plan:
            return self.start(plan._replace(questions=plan.questions or USUAL_LENGTH))
        if self._started_with != self._circumstances() or self.view.phase is Phase.OVER:
            return self.start()
        return self._show(news=(greeting(self.view.rules, self.view.plan), *self.view.sentences))

    def start(self, plan: Plan | None = None) -> PracticeView:
        """A new sitting. With no plan, it is like the last one."""
        blank = self._blank_view(plan or self.view.plan)
        self.view, self._started_with = blank, None  # which is how it stays if the odds fail
        self._sitting = self._tutor.start(blank.rules, blank.plan)
        first = self._ask()
        self._started_with = self._circumstances()
        welcome = greeting(first.rules, first.plan), HOW_TO.get(first.plan.topic, "")
        return self._show(news=(*welcome, *first.news), sound=first.sound)

    def change_topic(self, topic: Topic) -> PracticeView:
        """A new sitting, as long as what was left of this one."""
        return self.start(self.view.plan._replace(topic=topic, questions=self._sitting.tally.left))

    def set_pace(self, seconds: float) -> PracticeView:
        return self._show(plan=self.view.plan._replace(pace=seconds))

    def act(self, move: Action) -> PracticeView:
        """Answers a question on a hand."""
        if self.view.phase is Phase.WAITING:
            return self._show()
        if not isinstance(self._sitting, Sitting):
            return self._remark(NOT_A_MOVE)
        if self.view.phase is not Phase.ASKING:
            return self._remark(self.view.sentences[-1])
        if move not in self.view.live_moves:
            return self._remark(NOT_ON_OFFER.format(move=move))
        return self._answered(self._sitting.answer(move))

    def go_on(self, typed: str = "") -> PracticeView:
        """What Enter does. `typed` is the player's count, if the view wants one."""
        match self.view.phase:
            case Phase.WAITING:
                return self.start()
            case Phase.READY:
                return self._pass_card()
            case Phase.PASSING:
                return self._show()
            case Phase.ASKING:
                return self._take_count(typed)
            case Phase.ANSWERED:
                return self._ask()
            case Phase.OVER:
                return self.start(after(self.view.plan, self._sitting.tally.left))

    def next_card(self) -> PracticeView:
        """While the phase is PASSING, call this every `view.plan.pace` seconds."""
        return self._pass_card() if self.view.phase is Phase.PASSING else self._show()

    def pause(self) -> PracticeView:
        """For when the player can't see the cards that go by. They will start again."""
        if self.view.phase is Phase.PASSING:
            return self._show(phase=Phase.READY, passed=0)
        return self._show()

    def hint(self) -> PracticeView:
        return self._remark(HOW_TO.get(self.view.plan.topic, NO_HINT))

    def finish(self) -> PracticeView:
        """Ends the sitting, with a summary."""
        if self.view.phase in (Phase.WAITING, Phase.OVER):
            return self._show()
        self._enter(Phase.OVER, summary=self._sitting.summary())
        return self._show(news=tuple(self.view.sentences))

    def map(self, rules: Rules) -> ChartMap:
        """How well the player knows each cell of the chart."""
        return self._tutor.map(rules)

    def _blank_view(self, plan: Plan) -> PracticeView:
        rules = self._rules()
        return PracticeView(rules=rules, plan=fitted(plan, rules), topics=tuple(topics(rules)))

    def _circumstances(self) -> object:
        """A sitting is out of date once these change. New hands may bring mistakes to ask."""
        return self._rules(), self._rounds_played()

    def _ask(self) -> PracticeView:
        question = self._sitting.ask()
        if not question:
            self._enter(Phase.OVER, summary=self._sitting.summary())
        elif isinstance(question, CountQuestion):
            self._enter(Phase.READY if question.cards else Phase.ASKING, question=question)
        else:
            self._enter(Phase.ASKING, question=question)
        sound = "card" if self.view.live_moves else ""
        return self._show(news=tuple(self.view.sentences), sound=sound)

    def _pass_card(self) -> PracticeView:
        question, passed = self.view.question, self.view.passed
        assert isinstance(question, CountQuestion)
        if passed == len(question.cards):
            return self._show(phase=Phase.ASKING, passed=0, news=(question.prompt,))
        name = RANK_NAMES[question.cards[passed].rank].title()
        return self._show(phase=Phase.PASSING, passed=passed + 1, news=(name,), sound="card")

    def _take_count(self, typed: str) -> PracticeView:
        if not isinstance(self._sitting, Drill):
            return self._remark(ANSWER_FIRST)
        try:
            count = read_count(typed)
        except IllegalAction as refusal:
            return self._remark(str(refusal))
        return self._answered(self._sitting.answer(count))

    def _answered(self, feedback: Feedback) -> PracticeView:
        self._enter(Phase.ANSWERED, question=self.view.question, feedback=feedback)
        sound = "right" if feedback.right else "wrong"
        return self._show(news=(*feedback.sentences, PRESS_TO_GO_ON), sound=sound)

    def _enter(self, phase: Phase, **parts: Any) -> None:
        """Clears the table, brings the score and the map up to date, and lays `parts` on it."""
        sitting, old = self._sitting, self.view
        self.view = PracticeView(
            rules=old.rules,
            plan=old.plan,
            topics=old.topics,
            phase=phase,
            score=sitting.tally.so_far,
            map=sitting.map() if isinstance(sitting, Sitting) else None,
            **parts,
        )

    def _remark(self, remark: str) -> PracticeView:
        return self._show(remark=remark, news=(remark,))

    def _show(self, **changes: Any) -> PracticeView:
        said_once: dict[str, Any] = {"remark": "", "news": (), "sound": ""}
        self.view = replace(self.view, **said_once | changes)
        return self.view
