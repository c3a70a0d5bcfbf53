import re
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QDialog, QWidget
from seeing import look_at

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


def test_brief_speech_is_chosen_in_the_menu_and_saved(sit):
    player = sit(cards="10 10 10 9  10 K 6 9")
    player.window.menus.brief.trigger()
    player.press("S", "Return", "S")
    said = ["You win. Computer 19.", "16 against 10.", "You lose. Computer 19."]
    assert player.heard[-3:] == said
    assert sit().presenter.session.preferences.is_brief


def test_a_key_reads_the_totals_and_another_the_chips(sit):
    player = sit("blackjack", "10 K 6 9")
    player.press("2", "5", "Return", "A", "B")
    assert player.heard[-2:] == ["16 against 10.", "975 chips. Bet 25."]
    assert "975 chips" in look_at(player.table).words


def test_a_typed_bet_is_spoken_and_nothing_is_selected(sit):
    player = sit("blackjack")
    player.press("2", "5")
    assert player.heard[-2:] == ["Bet 2.", "Bet 25."]
    assert player.table.hasFocus()
    assert not player.rail.betting.field.hasSelectedText()


@pytest.mark.parametrize("flags", [{"feedback": True}, {"panels": ["coach"]}])
def test_feedback_comes_before_the_next_prompt(sit, flags):
    player = sit("blackjack", "10 6 3 9 2", **flags)
    player.press("Return", "H")
    player.wait_for_the_coach()
    said = " ".join(player.heard).partition("You draw")[2]
    assert said.index("Stay was the best move") < said.index("Hit (h)")


def test_practice_is_brief_too(sit):
    player = sit(seed=1, speech="brief")
    for key in ("Ctrl+3", "S", "Return", "A", "B"):
        player.press(key)
        player.wait_for_the_coach()
    first, verdict, second, totals, score = player.heard[-5:]
    assert first.startswith("Practice")
    assert re.fullmatch(r"(Right|Not quite. Best move: Hit). Press Enter to go on.", verdict)
    assert re.fullmatch(r"(soft )?\d+ against (\d+|ace).", second)
    assert totals == second
    assert score.endswith("of 1 right.")


@pytest.mark.parametrize("key", ["?", "Shift+?"])
def test_a_hint_in_a_challenge_is_refused_aloud(sit, key):
    player = sit()
    player.presenter.run("challenge")
    player.press(key)
    assert player.heard[-1].startswith("There is no help during a challenge")


def test_feedback_and_the_coach_are_brief_too(sit):
    player = sit("blackjack", "10 6 3 9 2", speech="brief", feedback=True, panels=["coach"])
    player.press("Return", "H")
    player.wait_for_the_coach()
    said = "2 makes 15. Not quite. Stay was the best move. Coach: Stay."
    assert " ".join(player.heard).endswith(said)
