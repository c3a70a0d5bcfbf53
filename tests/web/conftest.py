"""For the tests marked `browser`: the built site, a server for it, and Chromium."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from browsing import Server, Tab, build, chromium


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """TWENTYONE_WEB names a site that is built already."""
    return Path(
        os.environ.get("TWENTYONE_WEB") or build(tmp_path_factory.mktemp("web") / "site")
    ).resolve()


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def server(site):
    with Server(site) as serving:
        yield serving


@pytest.fixture
def new_tab(browser, server):
    """Each call is a new visitor, unless it is `beside` a tab. No tab may err or call elsewhere."""
    tabs = []
    with ExitStack() as visitors:

        def open_tab(beside=None, **options):
            options = {"reduced_motion": "reduce"} | options
            visitor = (
                beside.page.context
                if beside
                else visitors.enter_context(browser.new_context(**options))
            )
            tabs.append(Tab(visitor.new_page(), server.address))
            return tabs[-1]

        yield open_tab
    assert [fault for tab in tabs for fault in tab.faults] == []
