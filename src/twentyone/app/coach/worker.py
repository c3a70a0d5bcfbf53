"""Runs the coach's slow work, such as the odds. If that fails, the game plays on."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Generic, ParamSpec, TypeVar

from twentyone.app.jobs import Jobs

P = ParamSpec("P")
T = TypeVar("T")

FAILED = "The coach failed, so some advice is missing. The game plays on."


@dataclass(frozen=True)
class GuardedJob(Generic[T]):
    """A job that gives None if it fails. The web page takes out its `work`, to do it elsewhere."""

    work: Callable[[], T]
    on_failure: Callable[[], None]

    def __call__(self) -> T | None:
        try:
            return self.work()
        except Exception:  # a Future would keep it to itself unless somebody asked
            logging.getLogger(__name__).exception("The coach failed")
            self.on_failure()
            return None


class Worker:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._has_failed = self._has_said_so = False

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T | None]:
        """Jobs run one at a time, in the order given. One that fails gives None."""
        return self._jobs.submit(GuardedJob(partial(job, *args, **kwargs), self._note_failure))

    def take_notices(self) -> list[str]:
        if self._has_failed and not self._has_said_so:
            self._has_said_so = True
            return [FAILED]
        return []

    def stop(self) -> None:
        """Drops the jobs that haven't started, so that quitting doesn't wait for them."""
        self._jobs.stop(wait=False)

    def _note_failure(self) -> None:
        self._has_failed = True
