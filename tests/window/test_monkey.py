"""Someone presses, clicks and resizes at random. pytest-qt fails a test on any error in Qt."""

from collections import Counter
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from twentyone.rules.chips import STARTING_CHIPS

PLAY = [*"HSHSDPRYN5", "Return", "Return", "Return", "Space"]
OTHERS = [*"T?CVGFLM", "Tab", "Down", "Esc", "F6", "F11", "Ctrl+N", "Ctrl++", "Ctrl+-"]
PLACES = ["Ctrl+1", "Ctrl+2", "Ctrl+2", "Ctrl+3"]
SIZES = [(1, 1), (320, 200), (640, 480), (700, 1000), (1366, 600)]


def close_what_opened():
    if opened := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        opened.close()


def do_something(player, random):
    window, choice = player.window, random.random()
    if choice < 0.7:
        player.jab(random.choice(PLAY if choice < 0.5 else OTHERS if choice < 0.66 else PLACES))
    elif choice < 0.96:
        point = QPoint(random.randrange(window.width()), random.randrange(window.height()))
        if not window.menuBar().geometry().contains(point):  # which could choose Quit
            QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    else:
        window.resize(*random.choice(SIZES))


@pytest.mark.parametrize("seed", range(3))
def test_no_fault_and_no_wrong_chip_or_point(sit, qtbot, seed):
    rules = [{}, {"hole_card": False}, {"decks": 1, "resplit_aces": True}][seed]
    player, random = sit("blackjack", seed=seed, rules=rules, animation=seed != 1), Random(seed)
    session, seen = player.presenter.session, {}
    player.window.setMinimumSize(1, 1)
    closer = QTimer(player.window, interval=20, timeout=close_what_opened)
    closer.start()

    def watch():
        if (shown := player.table.display.view).settled and not session.challenge:
            seen[session.spec.name, shown.round] = shown

    player.presenter.arrived.connect(watch)
    for _ in range(300):
        do_something(player, random)
        close_what_opened()
        QApplication.processEvents()
        if not player.window.isActiveWindow():
            with qtbot.waitActive(player.window):
                player.window.activateWindow()
        if session.in_challenge and random.random() < 0.1:
            player.presenter.open(session.leave_challenge())
        if random.random() < 0.6:
            player.look()
    assert len(seen) > 5
    if session.challenge:
        player.presenter.open(session.leave_challenge())
    for table in ("classic", "blackjack"):
        player.presenter.move_to(table)
        player.look()
        rounds = [view for (name, _), view in seen.items() if name == table]
        outcomes = Counter(hand.outcome for view in rounds for hand in view.hands)
        assert player.table.display.view.score == (outcomes["win"], outcomes["lose"])
    assert player.table.display.view.chips == STARTING_CHIPS + sum(view.net for view in rounds)
