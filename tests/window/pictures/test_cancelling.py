import threading

import pytest

from twentyone.app.pictures import store
from twentyone.app.pictures.index import read_index, store_folder
from twentyone.rules.cards import PACK
from twentyone.window.widgets.job import Cancelled, Job


@pytest.mark.parametrize(("step", "stops"), [(1, True), (2, False)])
def test_a_copy_can_be_cancelled_until_its_last_step(picture, step, stops):
    reached, released = threading.Event(), threading.Event()
    sources = {card: picture(f"{card.code}.png") for card in PACK[:2]}

    def install(job):
        def progress(done, total):
            job.report(done, total)
            if done == step:
                reached.set()
                released.wait()

        store.install(sources, progress)

    job = Job(install)
    assert reached.wait(30)
    was_cancelled = job.cancel()
    released.set()
    assert was_cancelled == isinstance(job.outcome.exception(30), Cancelled) == stops
    assert (read_index() is None) == (not list(store_folder().glob("set-*"))) == stops
