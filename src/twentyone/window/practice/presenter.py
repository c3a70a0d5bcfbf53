"""Turns presses into calls to the sitting, and says what comes back."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from twentyone.app.practice.counting import HOW_TO, PRESS_TO_START, CountQuestion, read_count
from twentyone.app.practice.outcome import NO_HINT
from twentyone.app.practice.plan import Plan, after, fitted, greeting
from twentyone.app.practice.sitting import Question
from twentyone.app.practice.stage import Stage, answered, next_question, the_end
from twentyone.app.words import spoken
from twentyone.rules.cards import RANK_NAMES
from twentyone.rules.view import Action, IllegalAction, Rules
from twentyone.window.panels.panel import WORKING
from twentyone.window.play.presenter import Presenter
from twentyone.window.practice.entry import Entry
from twentyone.window.widgets.latest_result import LatestResult

USUAL_LENGTH = 20
PRESS_TO_GO_ON = "Press Enter to go on."
PRESS_FOR_MORE = "Press Enter for another sitting."
HOW_TO_ANSWER = "Type the count, or set it with the arrows. Then press Enter."
NOT_ON_OFFER = "You can't {move} this hand."


class Phase(Enum):
    WAITING = auto()
    READY = auto()
    """The cards of a running count wait for the player."""
    PASSING = auto()
    ASKING = auto()
    ANSWERED = auto()
    OVER = auto()


CAPTIONS = {
    Phase.READY: PRESS_TO_START,
    Phase.PASSING: "Keep the count.",
    Phase.ASKING: "What is the best move?",
    Phase.OVER: PRESS_FOR_MORE,
}


class PracticePresenter(QObject):
    changed = Signal()

    def __init__(self, game: Presenter, parent: QObject) -> None:
        super().__init__(parent)
        self._game, self._session, self._say = game, game.session, game.speech.say
        self.plan = Plan(questions=USUAL_LENGTH)
        self.stage: Stage | None = None
        self.phase = Phase.WAITING
        self.remark = ""
        """A refusal, which stands until the next press."""
        self.passed = 0
        """How many cards of a running count have gone by."""
        self.entry = Entry()
        self._started_with: object = None
        self._result = LatestResult(self, game.may_have_notices.emit)
        self._pacer = QTimer(self, singleShot=True)
        self._pacer.timeout.connect(self._pass_a_card)

    @property
    def rules(self) -> Rules:
        """Not those of a hand that waits at the table: they may have been changed since."""
        rules: Rules = self._session.next_rules
        return rules

    @property
    def question(self) -> Question | CountQuestion | None:
        return self.stage.question if self.stage else None

    @property
    def wants_a_count(self) -> bool:
        return self.phase is Phase.ASKING and isinstance(self.question, CountQuestion)

    @property
    def sentences(self) -> list[str]:
        """All that is on show."""
        stage, question = self.stage, self.question
        if stage and stage.summary:
            return [*stage.summary.sentences, PRESS_FOR_MORE]
        if not (stage and question):
            return [WORKING]
        lead = [question.title, *question.lead]
        if stage.verdict:
            return [*lead, *stage.verdict.sentences, stage.so_far, PRESS_TO_GO_ON]
        return [*lead, question.prompt if self.phase is Phase.ASKING else PRESS_TO_START]

    @property
    def caption(self) -> str:
        """What stands between the table and the buttons."""
        if self.remark:
            return self.remark
        if self.stage and self.stage.verdict:
            return spoken(self.stage.verdict.reasons) or PRESS_TO_GO_ON
        return HOW_TO_ANSWER if self.wants_a_count else CAPTIONS.get(self.phase, "")

    def open(self, plan: Plan | None = None) -> None:
        """Carries on with the sitting, unless it is over or out of date."""
        is_stale = self._started_with != self._circumstances()
        if plan or is_stale or self.phase in (Phase.WAITING, Phase.OVER):
            self.start(plan._replace(questions=plan.questions or USUAL_LENGTH) if plan else None)
        else:
            self._say(greeting(self.rules, self.plan), *self.sentences)
            self.changed.emit()

    def start(self, plan: Plan | None = None) -> None:
        plan, rules, tutor = plan or self.plan, self.rules, self._session.tutor
        self.plan = plan = fitted(plan, rules)
        self._started_with, self.stage = self._circumstances(), None
        self._enter(Phase.WAITING)
        self._say(greeting(rules, plan), HOW_TO.get(plan.topic, ""))
        self._work_out(lambda: next_question(tutor.start(rules, plan)))

    def move_to(self, table: str) -> None:
        self._session.choose_table(table)
        self.start()

    def set_pace(self, seconds: float) -> None:
        self.plan = self.plan._replace(pace=seconds)
        self.changed.emit()

    def pause(self) -> None:
        """Cards that nobody can see mustn't go by."""
        if self.phase is Phase.PASSING:
            self._enter(Phase.READY)

    def act(self, move: Action) -> None:
        question = self.question
        if self.phase is Phase.ASKING and isinstance(question, Question):
            if move in question.view.actions:
                self._answer(move)
            elif move in self.rules.moves:
                self._refuse(NOT_ON_OFFER.format(move=move))

    def go_on(self) -> None:
        if self._result.is_waiting:
            return
        if not self.stage:  # its start failed
            self.start()
        elif self.phase is Phase.READY:
            self._game.sounds.start()
            self._pass_a_card()
        elif self.phase is Phase.ANSWERED:
            self._work_out(partial(next_question, self.stage.sitting))
        elif self.phase is Phase.OVER:
            self.start(after(self.plan, self.stage.sitting.tally.left))
        elif self.wants_a_count:
            try:
                self._answer(read_count(self.entry.text))
            except IllegalAction as refusal:
                self.entry.clear()
                self._refuse(str(refusal))

    def finish(self) -> None:
        if self.stage and self.phase is not Phase.OVER:
            self.pause()
            self._work_out(partial(the_end, self.stage.sitting))

    def hint(self) -> None:
        self._refuse(HOW_TO.get(self.plan.topic, NO_HINT))

    def edit(self, change: Callable[[Entry], None]) -> None:
        if self.wants_a_count:
            change(self.entry)
            self.remark = ""
            self._say(self.entry.in_words)
            self.changed.emit()

    def _circumstances(self) -> object:
        """Hands played count too, since their mistakes must join the questions."""
        return self.rules, self._session.tutor, self._session.rounds_played

    def _answer(self, answer: Action | int) -> None:
        if self.stage and not self._result.is_waiting:
            self._work_out(partial(answered, self.stage, answer))

    def _refuse(self, remark: str) -> None:
        self.remark = remark
        self._say(remark)
        self.changed.emit()

    def _work_out(self, job: Callable[[], Stage]) -> None:
        self._result.wait_for(self._session.worker.submit(job), self._show)

    def _show(self, stage: Stage) -> None:
        self.stage = stage
        if stage.verdict:
            self._enter(Phase.ANSWERED)
            self._game.sounds.verdict(stage.verdict.right)
            self._say(*stage.verdict.sentences)
        else:
            count = stage.question if isinstance(stage.question, CountQuestion) else None
            self.entry = Entry(count.running if count and count.cards else 0)
            if isinstance(stage.question, Question):
                self._game.sounds.card()
            has_cards = count and count.cards
            self._enter(Phase.OVER if stage.summary else Phase.READY if has_cards else Phase.ASKING)
            self._say(*self.sentences)
        self._game.may_have_notices.emit()

    def _pass_a_card(self) -> None:
        question = self.question
        assert isinstance(question, CountQuestion)
        if self.passed == len(question.cards):
            self._enter(Phase.ASKING)
            self._say(question.prompt)
            return
        self.phase, self.passed = Phase.PASSING, self.passed + 1
        self._game.sounds.card()
        self._say(RANK_NAMES[question.cards[self.passed - 1].rank].capitalize())
        self._pacer.start(round(1000 * self.plan.pace))
        self.changed.emit()

    def _enter(self, phase: Phase) -> None:
        self._pacer.stop()
        self.phase, self.passed, self.remark = phase, 0, ""
        self.changed.emit()
