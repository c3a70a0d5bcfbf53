"""Limits for a pupil's process. They catch accidents, but are no sandbox against mischief."""

import ctypes
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

MOST_MEMORY = 2**30


def set_limits() -> None:
    """Limits this process's memory, and cuts it off from the keyboard and the screen."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl+C, and ends us
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    sys.dont_write_bytecode = True
    _lead_a_group()


if sys.platform == "win32":
    from ctypes import wintypes

    EXTENDED_LIMIT_INFORMATION = 9
    LIMIT_PROCESS_MEMORY, LIMIT_KILL_ON_JOB_CLOSE = 0x100, 0x2000

    class _JobLimits(ctypes.Structure):
        """Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION: the limits of a group of processes."""

        _fields_ = (
            ("time_limits", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("most_processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("priorities", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    def _lead_a_group() -> None:
        """Puts us in a Windows job, so that whatever the pupil starts ends when we do."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        flags = LIMIT_PROCESS_MEMORY | LIMIT_KILL_ON_JOB_CLOSE
        limits = _JobLimits(flags=flags, process_memory=MOST_MEMORY)
        kernel.SetInformationJobObject(
            job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        kernel.AssignProcessToJobObject(job, wintypes.HANDLE(kernel.GetCurrentProcess()))

    def end_group(leader: int) -> None:
        """Windows does this itself, through the job."""

else:
    import resource

    ADOPT_ORPHANS = 36  # Linux's PR_SET_CHILD_SUBREAPER

    def _lead_a_group() -> None:
        os.setsid()  # so that whatever the pupil starts can be ended along with us
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(ADOPT_ORPHANS, 1, 0, 0, 0)
        with suppress(ValueError, OSError):  # not every system takes the limit
            _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, ceiling))

    def end_group(leader: int) -> None:
        """Ends a pupil's process, and all that it has started."""
        for process in _descendants(leader):  # Linux also lists those that have left the group
            with suppress(OSError):
                os.kill(process, signal.SIGKILL)
        with suppress(OSError):  # it has no group yet, or none any more
            os.killpg(leader, signal.SIGKILL)

    def _descendants(parent: int) -> list[int]:
        children: list[int] = []
        with suppress(OSError):
            for listing in Path(f"/proc/{parent}/task").glob("*/children"):
                children += map(int, listing.read_text().split())
        return [each for child in children for each in (child, *_descendants(child))]
