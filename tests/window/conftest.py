from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from twentyone.window.main_window import MainWindow
from twentyone.window.play import presenter


class Player:
    """Someone at the window, with a clock that moves only when they stop to look."""

    def __init__(self, window, clock):
        self.window, self._clock = window, clock
        self.presenter, self.table, self.rail = (
            window.presenter,
            window.presenter.table,
            window.presenter.rail,
        )
        self.heard = []
        self.presenter.speech.said.connect(self.heard.append)

    @property
    def view(self):
        return self.presenter.session.view

    def look(self):
        self.presenter.skip_playback()
        self._clock.now += 2
        if (pause := self.presenter._pause).isActive():
            pause.stop()
            pause.timeout.emit()
            self.presenter.skip_playback()
            self._clock.now += 2

    def jab(self, key):
        """Press a key at once."""
        combination = QKeySequence(key)[0]
        target = self.window.focusWidget()
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def hold(self, key):
        repeat = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", True)
        QApplication.sendEvent(self.window.focusWidget(), repeat)

    def press(self, *keys):
        """Press keys, looking at the table before and after each."""
        for key in keys:
            self.look()
            self.jab(key)
        self.look()

    def click(self, button):
        self.look()
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        self.look()

    def choose_from_menu(self, text):
        (action,) = [each for each in self.window.actions() if each.text().replace("&", "") == text]
        action.trigger()

    def wait_for_the_coach(self):
        self.presenter.session.ask.later(int).result()
        QApplication.processEvents()

    def reads(self):
        """What a screen reader finds on the table."""
        return [label.accessibleName() for label in self.table.findChildren(QLabel)]


@pytest.fixture
def sit(qtbot, monkeypatch, start):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(presenter, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def open_window(table=None, cards=None, rules=None, seed=None, **flags):
        window = MainWindow(
            start(table, {"sound": False} | flags, rules=rules, seed=seed, cards=cards)
        )
        qtbot.addWidget(window)
        with qtbot.waitSignal(window.presenter.table.first_painted), qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Player(window, clock)

    return open_window
