"""The one thread that works out odds, so that they never hold up a key or a frame."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

FAILED = "The coach failed, so some advice is missing. The game plays on."


class Worker:
    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="odds")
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

        return self._executor.submit(run)

    def take_notices(self) -> list[str]:
        if self._has_failed and not self._has_said_so:
            self._has_said_so = True
            return [FAILED]
        return []

    def stop(self) -> None:
        """Without this, quitting would wait for answers that nobody will read."""
        self._executor.shutdown(wait=False, cancel_futures=True)
