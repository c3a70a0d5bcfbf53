"""What it takes to share work out among child processes."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


def cores() -> int:
    """How many this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 32)  # Windows can't wait for many more pipes at once


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    """For starting a child: Ctrl+C then would lose us the child, and make it print a traceback."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # now, since starting it lets Ctrl+C through again
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
