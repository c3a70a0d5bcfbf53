"""The facts that the table is drawn from."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from twentyone.app.challenge import Challenge
from twentyone.app.match import Match
from twentyone.app.replay import Event
from twentyone.app.session import Session
from twentyone.app.stakes import wants_bet
from twentyone.app.turn import Turn
from twentyone.app.words.table import Message
from twentyone.rules.view import Outcome, Rules, View


class AnswerResult(NamedTuple):
    """What the middle of the table says about an answer in practice."""

    headline: str
    detail: str
    right: bool


@dataclass(frozen=True)
class TableState:
    """A View, and what else the table shows with it.

    To play a Turn, take `at_start_of(turn)`, put in each step's View as its card arrives, and
    finish with `at_end_of(turn, session)`. That way no label gives away a card that is to come.
    """

    view: View
    rules: Rules
    """For the felt. Between rounds these may be newer than the View's."""
    last_outcome: Outcome | None = None
    remark: str = ""
    """A hint, or the table read out. It takes the middle of the table until the next move."""
    reminder: str = ""
    """Why a press did nothing. It shows for a few seconds, and leaves a result's headline up."""
    news: Message | None = None
    """Such as that a new game begins. The Turn's remark, if it has one, is its second line."""
    question: Message | None = None
    """Asked before a command runs. The buttons are then Yes and No."""
    next_bet: int = 0
    show_count: bool = False
    asks_count: bool = False
    """Then the tray is all that shows of the count."""
    just_shuffled: bool = False
    match: Match | None = None
    challenge: Challenge | None = None
    heading: tuple[str, str] | None = None
    """Left and right, in place of the score and the chips, on a table that is only an exercise."""
    answer: AnswerResult | None = None

    @property
    def is_an_ending(self) -> bool:
        """A match or a challenge is over."""
        contest = self.match or self.challenge
        return contest is not None and contest.is_over and self.view.settled

    def at_start_of(self, turn: Turn) -> Self:
        shuffled = turn.has(Event.SHUFFLE) or (self.just_shuffled and not turn.has(Event.CLEAR))
        match = turn.match and replace(turn.match, score=turn.steps[0].view.tally)
        return replace(
            self.without_messages(),
            remark="" if turn.news else turn.remark,
            news=Message(turn.news, turn.remark) if turn.news else None,
            match=match,
            challenge=turn.challenge and replace(turn.challenge, result=None),
            just_shuffled=shuffled,
        )

    def without_messages(self) -> Self:
        return replace(self, remark="", reminder="", question=None)

    def at_end_of(self, turn: Turn, session: Session) -> Self:
        return replace(
            self,
            view=turn.view,
            rules=session.rules,
            last_outcome=session.last_outcome,
            next_bet=session.bet if wants_bet(turn.view) else 0,
            match=turn.match,
            challenge=session.challenge,
            show_count=session.preferences.count,
            asks_count=session.preferences.asks_count,
        )
