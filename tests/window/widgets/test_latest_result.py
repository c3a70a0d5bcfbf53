from threading import Event

import pytest
from PySide6.QtCore import QObject

from twentyone.app.jobs import ThreadJobs
from twentyone.window.widgets.latest_result import LatestResult


@pytest.mark.parametrize(("cancels", "should_run"), [(True, [49]), (False, list(range(50)))])
def test_a_job_that_nobody_waits_for_is_cancelled(qtbot, cancels, should_run):
    jobs, busy, parent, ran, shown = ThreadJobs(), Event(), QObject(), [], []
    latest = LatestResult(parent, pytest.fail, cancels)
    jobs.submit(lambda: busy.wait(30))
    for key in range(50):
        latest.wait_for(jobs.submit(lambda key=key: ran.append(key) or key + 1), shown.append)
    busy.set()
    qtbot.waitUntil(lambda: bool(shown))
    assert (ran, shown) == (should_run, [50])
