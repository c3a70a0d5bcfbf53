"""Helps to start child processes, so that work can use every core."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker

CHILD_VARIABLES = {
    "PYTHONSAFEPATH": "1",  # or a learner's signal.py in the current folder would be Python's
    "OPENBLAS_NUM_THREADS": "1",  # NumPy's threads would only take memory
}


def cores() -> int:
    """How many of the computer's cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 32)  # Windows can't wait for many more pipes at once


@contextmanager
def starting_a_child(**variables: str) -> Iterator[None]:
    """Start a child inside this. It gets our environment, with these variables added."""
    wanted = CHILD_VARIABLES | variables
    added = {name: value for name, value in wanted.items() if name not in os.environ}
    os.environ.update(added)
    try:
        with _holding_ctrl_c():
            yield
    finally:
        for name in added:
            del os.environ[name]


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """Makes Ctrl+C wait. During a start it would lose the child, which would print a traceback."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # now, since starting it lets Ctrl+C through again
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
