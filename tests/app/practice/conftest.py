from contextlib import closing
from types import SimpleNamespace

import pytest

from twentyone.app.history.keeper import History
from twentyone.app.practice.controller import Practice
from twentyone.app.practice.tutor import Tutor
from twentyone.rules.blackjack_rules import BlackjackRules


@pytest.fixture
def clock():
    return SimpleNamespace(now=1_800_000_000.0)


@pytest.fixture
def tutor(clock):
    with closing(History(enabled=False)) as history:
        yield Tutor(history, seed=1, clock=lambda: clock.now)


@pytest.fixture
def preferences():
    return SimpleNamespace(count=False, casino=True, tables={})


@pytest.fixture
def practice(tutor, preferences):
    return Practice(tutor, preferences, BlackjackRules, lambda: 0)
