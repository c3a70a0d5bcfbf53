import os
import signal
from contextlib import ExitStack, closing
from itertools import count
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from PySide6.QtGui import QFont

from twentyone.app.jobs import ThreadJobs
from twentyone.app.practice import tutor
from twentyone.app.session import Session
from twentyone.app.settings import Settings
from twentyone.app.settings.preferences import Preferences
from twentyone.cli import commands
from twentyone.rules import decks

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":  # where offscreen Qt finds no fonts by itself, and then takes the first
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["SYSTEMROOT"] + r"\Fonts")
    QFont.insertSubstitutions("Sans Serif", ["Segoe UI", "Liberation Sans"])
# A run in the background ignores Ctrl+C, and so would the games that the tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test gets a home of its own, so that none touches real settings or pictures."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TWENTYONE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def repeatable_chance(monkeypatch):
    """Unseeded games differ from each other, but not from one run of a test to the next."""
    seeds = count()

    def repeatable(seed):
        return Random(next(seeds) if seed is None else seed)

    for module in (decks, tutor):
        monkeypatch.setattr(module, "Random", repeatable)


@pytest.fixture
def start(home):
    """Starts a Session, as the command does."""

    with ExitStack() as sessions:

        def open_session(table=None, flags=None, **options):
            preferences = Preferences.read(Settings(), **flags or {})
            options.setdefault("jobs", ThreadJobs)
            return sessions.enter_context(closing(Session(preferences, table, **options)))

        yield open_session


@pytest.fixture
def twentyone(qapp):
    """Runs the command in this process, with lines to type at it.

    `pictures` would otherwise make an application of its own, which no later window could use.
    """

    def run(*arguments, typed=()):
        lines = "".join(f"{line}\n" for line in typed)
        return CliRunner().invoke(
            commands.twentyone, arguments, input=lines, catch_exceptions=False
        )

    return run
