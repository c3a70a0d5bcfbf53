"""The one controller of practice, under the window, the terminal and the web page."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from twentyone.app.keeping_count import read_count
from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.practice.chart_sitting import ChartSitting, Question
from twentyone.app.practice.counting import CountQuestion, Drill
from twentyone.app.practice.index_drill import IndexDrill
from twentyone.app.practice.plan import (
    COUNTING,
    HOW_TO,
    USUAL_LENGTH,
    Plan,
    Topic,
    after,
    greeting,
    topics,
)
from twentyone.app.practice.sitting import AnswerFeedback
from twentyone.app.practice.tutor import Tutor
from twentyone.app.practice.view import PRESS_TO_GO_ON, Phase, PracticeView
from twentyone.app.settings.preferences import Preferences
from twentyone.rules.cards import RANK_NAMES
from twentyone.rules.view import Action, IllegalAction, Rules

NOT_ON_OFFER = "You can't {move} this hand."
NOT_A_CHOICE = "That is not one of the choices here."
ANSWER_FIRST = "Choose a move first."
NOT_A_MOVE = "This drill asks for a count, not a move."


class Practice:
    """Runs practice. Each call gives the PracticeView to show next, and none raises.

    A call may read the history or work out odds, so a window makes it through `Session.later`.
    """

    def __init__(
        self,
        tutor: Tutor,
        preferences: Preferences,
        rules: Callable[[], Rules],
        rounds_played: Callable[[], int],
    ) -> None:
        self._tutor, self._preferences = tutor, preferences
        self._rules, self._rounds_played = rules, rounds_played
        self._sitting: ChartSitting | Drill | IndexDrill
        self._started_with: object = None
        self.view = self._blank_view(Plan(questions=USUAL_LENGTH))

    def open(self, plan: Plan | None = None) -> PracticeView:
        """Shows practice. An unfinished sitting carries on."""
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
        plan = self.view.plan
        left = plan.questions if plan.fixed_length else self._sitting.left
        return self.start(plan._replace(topic=topic, questions=left))

    def choose(self, field: str, value: Any) -> PracticeView:
        """Takes one of `view.choices`, other than the table. Only the pace keeps the sitting."""
        plan = self.view.plan._replace(**{field: value})
        return self._show(plan=plan) if field == "pace" else self.start(plan)

    def act(self, move: Action) -> PracticeView:
        """Answers a question on a hand."""
        if self.view.phase is Phase.WAITING:
            return self._show()
        if isinstance(self._sitting, Drill):
            return self._refuse(NOT_A_MOVE)
        if self.view.phase is not Phase.ASKING:
            return self._refuse(self.view.prompt)
        if move not in self.view.live_moves:
            is_a_play = move in self.view.rules.moves and move in self.view.moves
            return self._refuse(NOT_ON_OFFER.format(move=move) if is_a_play else NOT_A_CHOICE)
        feedback = self._sitting.answer(move)
        return self._ask() if self._is_a_test else self._answered(feedback)

    def go_on(self, typed: str = "") -> PracticeView:
        """What Enter does. `typed` is the player's count, if the view wants one."""
        match self.view.phase:
            case Phase.WAITING:
                return self.start()
            case Phase.READY:
                return self._pass_card()
            case Phase.PASSING:
                return self._pass_card() if self.view.can_enter else self._show()
            case Phase.ASKING:
                return self._take_count(typed)
            case Phase.ANSWERED:
                return self._ask()
            case Phase.OVER:
                return self.start(after(self.view.plan, self._sitting.left))

    def next_card(self) -> PracticeView:
        """Shows the next card. Call it once `view.seconds_to_next_card` have gone by."""
        return self._pass_card() if self.view.phase is Phase.PASSING else self._show()

    def pause(self) -> PracticeView:
        """Stops the cards while the player can't see them. They will start again from the first."""
        if self.view.phase is Phase.PASSING:
            return self._show(phase=Phase.READY, passed=0)
        return self._show()

    def hint(self) -> PracticeView:
        """Something to think about, which is never the answer itself."""
        view = self.view
        if view.why_no_hint:
            return self._refuse(view.why_no_hint)
        hint = HOW_TO.get(view.plan.topic, view.prompt)
        if isinstance(view.question, Question) and view.plan.topic not in HOW_TO:
            hint = view.question.clue()
        return self._show(remark=hint, news=(hint,))

    def finish(self) -> PracticeView:
        """Ends the sitting, with a summary."""
        if self.view.phase in (Phase.WAITING, Phase.OVER):
            return self._show()
        self._enter(Phase.OVER, summary=self._sitting.summary())
        return self._show(news=tuple(self.view.sentences))

    def map(self, rules: Rules) -> ChartMap:
        """How well the player knows each cell of the chart."""
        return self._tutor.map(rules)

    def progress(self) -> list[str]:
        """Lines for Progress, on practice at this table and on the drills."""
        return self._tutor.progress(self._rules(), with_drills=self._preferences.casino)

    @property
    def _is_a_test(self) -> bool:
        return self.view.plan.topic is Topic.TEST

    def _blank_view(self, plan: Plan) -> PracticeView:
        rules = self._rules()
        if plan.topic not in topics(rules):  # the rules have changed
            plan = plan._replace(topic=Topic.ALL)
        hidden = {Topic.INDICES} - {plan.topic} if not self._preferences.count else set()
        if not self._preferences.casino:
            hidden = set(COUNTING)
        offered = tuple(topic for topic in topics(rules) if topic not in hidden)
        tables = tuple(self._preferences.tables.values())
        return PracticeView(rules=rules, plan=plan, topics=offered, tables=tables)

    def _circumstances(self) -> object:
        """What a sitting depends on. It is out of date once any of these changes."""
        return self._rules(), self._rounds_played(), self._preferences.count

    def _ask(self) -> PracticeView:
        question = self._sitting.ask()
        if not question:
            self._enter(Phase.OVER, summary=self._sitting.summary())
        elif isinstance(question, CountQuestion):
            self._enter(Phase.READY if question.cards else Phase.ASKING, question=question)
        else:
            self._enter(Phase.ASKING, question=question)
        sound = "card" if self.view.live_moves else None
        return self._show(news=tuple(self.view.sentences), sound=sound)

    def _pass_card(self) -> PracticeView:
        question, passed = self.view.question, self.view.passed
        at_a_time = self.view.plan.dealing.at_a_time
        assert isinstance(question, CountQuestion)
        assert isinstance(self._sitting, Drill)
        if not passed:
            self._sitting.start_the_clock()
        if not (cards := question.cards[passed : passed + at_a_time]):
            self._sitting.stop_the_clock()
            return self._show(phase=Phase.ASKING, passed=0, news=(question.prompt,))
        names = tuple(RANK_NAMES[card.rank].title() for card in cards)
        return self._show(phase=Phase.PASSING, passed=passed + at_a_time, news=names, sound="card")

    def _take_count(self, typed: str) -> PracticeView:
        if not isinstance(self._sitting, Drill):
            return self._refuse(ANSWER_FIRST)
        try:
            count = read_count(typed)
        except IllegalAction as refusal:
            return self._refuse(str(refusal))
        return self._answered(self._sitting.answer(count))

    def _answered(self, feedback: AnswerFeedback) -> PracticeView:
        self._enter(Phase.ANSWERED, question=self.view.question, feedback=feedback)
        sound = "win" if feedback.right else "loss"
        return self._show(news=(*feedback.sentences, PRESS_TO_GO_ON), sound=sound)

    def _enter(self, phase: Phase, **parts: Any) -> None:
        """Clears the table, brings the score and the map up to date, and lays `parts` on it."""
        sitting, old = self._sitting, self.view
        is_secret = self._is_a_test and phase is not Phase.OVER
        self.view = PracticeView(
            rules=old.rules,
            plan=old.plan,
            topics=old.topics,
            tables=old.tables,
            phase=phase,
            score="" if is_secret else sitting.score,
            map=sitting.map() if isinstance(sitting, ChartSitting) and not is_secret else None,
            **parts,
        )

    def _refuse(self, why: str) -> PracticeView:
        return self._show(remark=why, news=(why,), sound="knock")

    def _show(self, **changes: Any) -> PracticeView:
        said_once: dict[str, Any] = {"remark": "", "news": (), "sound": None}
        self.view = replace(self.view, **said_once | changes)
        return self.view
