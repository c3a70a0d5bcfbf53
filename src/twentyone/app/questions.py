"""The questions that a front end can put to the coach and to the history.

An answer takes time, so it comes as a Future. If the work fails, the answer is None, the player
is told once, and the game plays on.
"""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from twentyone.app.coach.index_words import CountMode
from twentyone.app.coach.marks import Decision, mark_move
from twentyone.app.coach.opinion import Opinion, opinion
from twentyone.app.coach.page import CoachPage, coach_page
from twentyone.app.history.keeper import History
from twentyone.app.jobs import GuardedJob, Jobs
from twentyone.app.practice.chart_map import ChartMap
from twentyone.app.progress.report import Report
from twentyone.app.seat import Seat
from twentyone.app.settings.preferences import Preferences
from twentyone.app.words.challenge import NO_HELP
from twentyone.app.words.moves import NO_DECISION
from twentyone.odds import Chart, chart
from twentyone.odds.indices import IndexPlay, chart_and_plays
from twentyone.rules.record import Move
from twentyone.rules.view import IllegalAction, Rules

if TYPE_CHECKING:
    from twentyone.app.practice.controller import Practice

T = TypeVar("T")

FAILED = "The coach failed, so some advice is missing. The game plays on."


class Questions:
    """This is `session.ask`. Each question is about the table as it stands when it is asked."""

    def __init__(
        self,
        preferences: Preferences,
        history: History,
        jobs: Jobs,
        seat: Callable[[], Seat],
        practice: Callable[[], "Practice"],
    ) -> None:
        self._preferences, self._history, self._jobs = preferences, history, jobs
        self._seat, self._practice = seat, practice
        self._has_failed = self._has_said_so = False

    def hint(self) -> Future[Opinion | None]:
        view = self._seat().table.view
        if not (view.actions or self._seat().in_challenge):
            raise IllegalAction(NO_DECISION)
        return self._help(partial(opinion, view, self._count))

    def coach_page(self) -> Future[CoachPage | None]:
        seat = self._seat()
        table = seat.table.view, tuple(seat.moves), seat.rules
        return self._help(partial(coach_page, *table, self._count))

    def mark_move(self, move: Move) -> Future[Decision | None]:
        return self.later(partial(mark_move, *move, self._count))

    def chart(self, rules: Rules) -> Future[Chart | None]:
        return self._help(partial(chart, rules))

    def chart_with_indices(self) -> Future[tuple[Chart, list[IndexPlay]] | None]:
        """There are no index plays while the count is off."""
        return self._help(partial(chart_and_plays, self._seat().rules, self._preferences.count))

    def chart_map(self) -> Future[ChartMap | None]:
        """How well the player knows each cell of the chart."""
        rules = self._seat().rules
        return self.later(lambda: self._practice().map(rules))

    def overview(self) -> Future[list[str] | None]:
        """The plain lines that Progress opens with."""
        history, practice = self._history, self._practice()
        return self.later(lambda: [*history.overview().lines(date.today()), *practice.progress()])

    def review(self) -> Future[Report | None]:
        """This visit's figures, at this table."""
        seat = self._seat()
        so_far = tuple(seat.records), seat.table.view
        return self._help(partial(seat.review.report, *so_far, self._preferences.count))

    def lifetime(self) -> Future[Report | None]:
        """The figures of all time, at this table."""
        return self.later(partial(self._history.lifetime, self._seat().spec.name))

    def mark_history(self) -> Future[bool | None]:
        """Marks this table's stored rounds that wait for it. True when all are done."""
        return self._history.mark(self._seat().spec.name)

    def later(self, job: Callable[[], T]) -> Future[T | None]:
        """Runs any slow call, such as one to practice. Jobs run one at a time, in order."""
        return self._jobs.submit(GuardedJob(job, self._note_failure))

    def take_notices(self) -> list[str]:
        if self._has_failed and not self._has_said_so:
            self._has_said_so = True
            return [FAILED]
        return []

    def stop(self) -> None:
        """Drops the jobs that haven't started, so that quitting doesn't wait for them."""
        self._jobs.stop(wait=False)

    @property
    def _count(self) -> CountMode:
        if not self._preferences.count:
            return CountMode.OFF
        return CountMode.ASKED if self._preferences.ask_count else CountMode.SHOWN

    def _help(self, job: Callable[[], T]) -> Future[T | None]:
        if self._seat().in_challenge:
            raise IllegalAction(NO_HELP)
        return self.later(job)

    def _note_failure(self) -> None:
        self._has_failed = True
