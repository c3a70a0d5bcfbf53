from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QDialog, QWidget

from twentyone.window.system import speech
from twentyone.window.system.speech import Notification, Speech


@pytest.fixture
def window(qtbot):
    speech._announcer()._waiting.clear()
    qtbot.addWidget(window := QWidget())
    with qtbot.waitActive(window):
        window.show()
    return window


@pytest.fixture
def announced(monkeypatch):
    texts = []
    listening = SimpleNamespace(
        isActive=lambda: True, updateAccessibility=lambda event: texts.append(event.message())
    )
    speech._announcer()
    monkeypatch.setattr(speech, "QAccessible", listening)
    monkeypatch.setattr(speech, "reader_is_old", lambda: False)
    return texts


def test_what_all_voices_say_at_once_is_one_announcement_in_order(window, announced, qtbot):
    Speech(window).say("You draw the four", "", "You won!")
    Speech(window).say("The settings weren't saved.")
    qtbot.waitUntil(lambda: bool(announced))
    qtbot.wait(2 * speech.GATHER_MS)
    assert announced == ["You draw the four. You won! The settings weren't saved."]
    assert not window.findChildren(Notification)


def test_words_wait_until_a_window_is_in_front(window, announced, qtbot):
    window.hide()
    Speech(window).say("Classic table")
    qtbot.wait(2 * speech.GATHER_MS)
    assert announced == []
    qtbot.addWidget(next_window := QWidget())
    next_window.show()
    qtbot.waitUntil(lambda: announced == ["Classic table."])


def test_an_old_reader_gets_a_new_notification_each_time_and_outside_any_dialog(
    window, qtbot, monkeypatch
):
    monkeypatch.setattr(speech, "reader_is_old", lambda: True)
    dialog = QDialog(window)
    with qtbot.waitActive(dialog):
        dialog.show()

    def on_show():
        return [each.accessibleName() for each in window.findChildren(Notification)]

    Speech(dialog).say("One")
    qtbot.waitUntil(lambda: on_show() == ["One."])
    Speech(dialog).say("Two")
    qtbot.waitUntil(lambda: on_show() == ["One.", "Two."])
    notification = window.findChild(Notification)
    assert notification.parent() is window
    assert notification.isVisible()
    role = QAccessible.queryAccessibleInterface(notification).role()
    assert role == QAccessible.Role.Notification
