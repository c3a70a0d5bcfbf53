"""How long a class of 30, and one of 300, takes to mark at Classic on two cores.

Run: .venv/bin/python benchmarks/grading.py
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from reporting import check, exit_code

BY_THE_CARDS = "return 'hit' if view.hand.total < {limit} + (view.dealer.total > 6) else 'stay'"
BY_CHANCE = "return 'hit' if view.hand.total < {limit} + random.randrange(3) else 'stay'"
BROKEN = "return Action.Hit"


def processor_seconds():
    """Of all the processes that we have started. Windows doesn't count them."""
    return os.times().children_user + os.times().children_system


def seconds_for(pupils):
    bodies = [BY_CHANCE, BROKEN, *[BY_THE_CARDS] * 8]
    with tempfile.TemporaryDirectory() as folder:
        for number in range(pupils):
            body = bodies[number % len(bodies)].format(limit=11 + number % 7)
            source = f"import random\n\ndef strategy(view):\n    {body}\n"
            Path(folder, f"pupil-{number:03}.py").write_text(source)
        command = [sys.executable, "-m", "twentyone", "grade", folder, "--json"]
        start, used = time.perf_counter(), processor_seconds()
        printed = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        seconds = time.perf_counter() - start
    results = json.loads(printed)["results"]
    if sum(each["rank"] is not None for each in results) != pupils * 9 // 10:
        sys.exit("Not every sound strategy was marked.")
    print(f"{pupils} pupils: {seconds:.1f} s, and {processor_seconds() - used:.1f} s of processor")
    return seconds


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    thirty, three_hundred = seconds_for(30), seconds_for(300)
    check("seconds for 30", thirty, 10)
    check("300, times 30", three_hundred / thirty, 11)
    sys.exit(exit_code())
