"""Keeps a pupil's slips inside their own process. It is no sandbox, and stops no mischief."""

import os
import signal
import sys
from contextlib import suppress

MOST_MEMORY = 2**30
NEVER = 0


def fence_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl+C, and ends us
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115, PTH123
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115, PTH123
    sys.dont_write_bytecode = True
    _lead_a_group()


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    EXTENDED_LIMIT_INFORMATION = 9
    LIMIT_PROCESS_MEMORY, LIMIT_KILL_ON_JOB_CLOSE = 0x100, 0x2000

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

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
        """Only we hold this job open, so whatever the pupil starts ends when we do."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        flags = LIMIT_PROCESS_MEMORY | LIMIT_KILL_ON_JOB_CLOSE
        limits = _JobLimits(flags=flags, process_memory=MOST_MEMORY)
        kernel.SetInformationJobObject(
            job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        kernel.AssignProcessToJobObject(job, wintypes.HANDLE(kernel.GetCurrentProcess()))

    def lift_the_memory_limit() -> None:
        """It stays, so a pupil who runs out may not be told the line."""

    def end_group(leader: int) -> None:
        """The job sees to it."""

    def die_in(seconds: int) -> None:
        """Windows has no alarm."""

else:
    import resource

    def _lead_a_group() -> None:
        os.setsid()  # so that whatever the pupil starts can be ended along with us
        _limit_memory(MOST_MEMORY)

    def lift_the_memory_limit() -> None:
        _limit_memory(2 * MOST_MEMORY)

    def _limit_memory(most: int) -> None:
        with suppress(ValueError, OSError):  # not every system takes the limit
            _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
            resource.setrlimit(resource.RLIMIT_DATA, (most, ceiling))

    def end_group(leader: int) -> None:
        with suppress(OSError):  # it has no group yet, or none any more
            os.killpg(leader, signal.SIGKILL)

    def die_in(seconds: int) -> None:
        """Unless this is called again. It ends a stuck process whose parent has been killed."""
        signal.alarm(seconds)
