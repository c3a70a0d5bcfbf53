"""Practice in the plays that change with the count, the most valuable first."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from twentyone.app.coach.index_words import rule_of
from twentyone.app.history.entries import DRILL_TABLE, Answer
from twentyone.app.numbers import signed_chips
from twentyone.app.practice.chart_sitting import Question
from twentyone.app.practice.dealing import as_dealt, some_hands
from twentyone.app.practice.lessons import lessons
from twentyone.app.practice.sitting import AnswerFeedback, Setup, Sitting
from twentyone.odds import position
from twentyone.odds.indices import INSURANCE_ROW, IndexPlay, index_move, index_plays
from twentyone.rules.cards import ACE
from twentyone.rules.view import Action, Rules, View

PLAYS_TAUGHT = 22
"""The rest are worth very little."""
CHOICES = 6
"""The next question is any of this many that are first in line."""
INDEX_PLAY = "index play"
INSURED_HANDS = (10, 10), (10, 6), (9, 2), (ACE, 7), (8, 8)

TRUE_COUNT = "The true count is {count}."
FROM_THE_INDEX = "The count is {count}, which is {index} or more."
BELOW_THE_INDEX = "The count is only {count}, which is below {index}."
KNOWS = "You know {known} of the {all} most valuable plays."


class Side(NamedTuple):
    """Half of an index play: the counts from its index up, or those below."""

    play: IndexPlay
    move: Action

    @property
    def name(self) -> str:
        """Its name in the history. A play whose index changes is a new thing to learn."""
        return f"{self.play.hand} against {self.play.up}, index {self.play.index}"


class IndexDrill(Sitting):
    """Asks index plays. One is known once the last answers on both of its sides were right."""

    def __init__(self, setup: Setup, rules: Rules, answers: Sequence[Answer]) -> None:
        super().__init__(setup)
        taught = index_plays(rules)[:PLAYS_TAUGHT]
        self._hands = {play: self._hands_for(rules, play) for play in taught}
        self._plays = [play for play, hands in self._hands.items() if hands]
        self._side: Side | None = None
        self._last_answers = {(answer.column, answer.code): answer for answer in answers}

    def ask(self) -> Question | None:
        if self.left == 0:
            return None
        plays = [play for play in self._plays if not self._side or play is not self._side.play]
        choices = CHOICES if self._side else 2  # the first is a side of the most valuable
        in_line = sorted(chain(*map(_sides, plays)), key=self._last_right)[:choices]
        to_learn = [side for side in in_line if not self._last_right(side)]
        self._side = side = self._random.choice(to_learn or in_line)
        play = side.play
        self._view = as_dealt(self._random.choice(self._hands[play]), self._random)
        near = range(play.index - 2, play.index + 2)
        counts = [count for count in near if index_move(self._view, count) == side.move]
        self._count = self._random.choice(counts)
        count = TRUE_COUNT.format(count=signed_chips(self._count))
        return Question(self._title, self._view, (play.hand, play.up), count)

    def answer(self, move: Action) -> AnswerFeedback:
        assert self._side
        side, right, rule = self._side, move == self._side.move, rule_of(self._side.play)
        self._last_answers[side.name, side.move] = self._store(
            self._view.hand,
            move,
            table=DRILL_TABLE,
            row=INDEX_PLAY,
            column=side.name,
            code=str(side.move),
            right=right,
        )
        if not right:
            self._missed[rule] += 1
        reason = (FROM_THE_INDEX if side.move == side.play.move else BELOW_THE_INDEX).format(
            count=signed_chips(self._count), index=signed_chips(side.play.index)
        )
        return AnswerFeedback(right, rule, (reason,), side.move)

    def _outlook(self) -> tuple[str, ...]:
        known = sum(all(map(self._last_right, _sides(play))) for play in self._plays)
        return (KNOWS.format(known=known, all=len(self._plays)),) if known else ()

    def _last_right(self, side: Side) -> float:
        """When this side was last answered, or 0 unless that answer was right."""
        answer = self._last_answers.get((side.name, side.move))
        return answer.time if answer and answer.right else 0

    def _hands_for(self, rules: Rules, play: IndexPlay) -> list[View]:
        """Hands that this play decides. Where two cards would surrender, they have three."""
        if play.hand == INSURANCE_ROW:
            offer = play.move, play.instead_of
            return [position(rules, hand, ACE)._replace(actions=offer) for hand in INSURED_HANDS]
        (lesson,) = (each for each in lessons(rules) if each.key[:2] == (play.hand, play.up))
        return [
            view
            for longer in (False, True)
            for view in some_hands(rules, lesson, longer, self._random)
            if all(index_move(view, n) == play.move_at(n) for n in (play.index - 1, play.index))
        ]


def _sides(play: IndexPlay) -> tuple[Side, Side]:
    return Side(play, play.move), Side(play, play.instead_of)
