"""The one thread that works out odds, so that they never hold up a key or a frame."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, ParamSpec, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

P = ParamSpec("P")
T = TypeVar("T")


@cache
def _executor() -> "ThreadPoolExecutor":
    from concurrent.futures import ThreadPoolExecutor  # not needed to open the window

    return ThreadPoolExecutor(max_workers=1, thread_name_prefix="odds")


def submit(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> "Future[T]":
    """Jobs run one at a time, in the order given."""
    return _executor().submit(job, *args, **kwargs)


def drop_waiting_jobs() -> None:
    """Without this, quitting would wait for answers that nobody will read."""
    if _executor.cache_info().currsize:
        _executor().shutdown(wait=False, cancel_futures=True)
        _executor.cache_clear()
