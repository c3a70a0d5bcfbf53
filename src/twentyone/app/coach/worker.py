"""Runs the coach's slow work, such as the odds. If that fails, the game plays on."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import ParamSpec, TypeVar

from twentyone.app.jobs import Jobs

P = ParamSpec("P")
T = TypeVar("T")

FAILED = "The coach failed, so some advice is missing. The game plays on."


class Worker:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._has_failed = self._has_said_so = False

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T | None]:
        """Jobs run one at a time, in the order given. One that fails gives None."""

        def run() -> T | None:
            try:
                return job(*args, **kwargs)
            except Exception:  # a Future would keep it to itself unless somebody asked
                logging.getLogger(__name__).exception("The coach failed")
                self._has_failed = True
                return None

        return self._jobs.submit(run)

    def take_notices(self) -> list[str]:
        if self._has_failed and not self._has_said_so:
            self._has_said_so = True
            return [FAILED]
        return []

    def stop(self) -> None:
        """Drops the jobs that haven't started, so that quitting doesn't wait for them."""
        self._jobs.stop(wait=False)
