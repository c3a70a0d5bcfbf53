import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from twentyone.window.system.keyboard import SIGNED_NUMBERS, AnyLayout, meaning_of

Modifier = Qt.KeyboardModifier
H_KEY, J_KEY, Q_KEY, TWO_KEY, SIX_KEY, SEVEN_KEY = 43, 44, 24, 11, 15, 16
RUSSIAN_ER, GREEK_ETA = "\N{CYRILLIC SMALL LETTER ER}", "\N{GREEK SMALL LETTER ETA}"


@pytest.fixture(autouse=True)
def on_x11(monkeypatch, qapp):
    monkeypatch.setattr(sys, "platform", "linux")


def key(typed, scan_code, modifiers=Modifier.NoModifier, virtual_key=0):
    code = ord(typed.upper())
    return QKeyEvent(QEvent.Type.KeyPress, code, modifiers, scan_code, virtual_key, 0, typed)


@pytest.fixture
def focus(qtbot):
    def give_focus(widget):
        qtbot.addWidget(widget)
        with qtbot.waitActive(widget):
            widget.show()
        widget.setFocus()
        return widget

    return give_focus


@pytest.mark.parametrize(
    ("typed", "place", "modifiers", "meant"),
    [
        (RUSSIAN_ER, H_KEY, Modifier.NoModifier, "H"),
        (GREEK_ETA, H_KEY, Modifier.ShiftModifier, "H"),
        (";", Q_KEY, Modifier.ControlModifier, "Q"),  # Greek
        ("?", SEVEN_KEY, Modifier.ShiftModifier, ""),  # Russian
        ("d", H_KEY, Modifier.NoModifier, ""),  # Dvorak
        ("h", J_KEY, Modifier.NoModifier, ""),
        ("a", Q_KEY, Modifier.NoModifier, ""),  # AZERTY
        ("é", TWO_KEY, Modifier.ControlModifier, "2"),
        ("-", SIX_KEY, Modifier.NoModifier, "6"),
        ("-", SIX_KEY, Modifier.ControlModifier, ""),
    ],
)
def test_a_latin_letter_is_itself_and_any_other_goes_by_its_place(typed, place, modifiers, meant):
    assert meaning_of(key(typed, place, modifiers)) == meant


@pytest.mark.parametrize(("platform", "scan", "virtual"), [("win32", 0x23, 0), ("darwin", 0, 4)])
def test_each_system_numbers_its_keys_in_its_own_way(monkeypatch, platform, scan, virtual):
    monkeypatch.setattr(sys, "platform", platform)
    assert meaning_of(key(RUSSIAN_ER, scan, virtual_key=virtual)) == "H"


def test_azerty_s_minus_stays_a_minus_where_a_count_is_typed(focus):
    focus(screen := QWidget()).setInputMethodHints(SIGNED_NUMBERS)
    assert QApplication.focusWidget() is screen
    assert (meaning_of(key("-", SIX_KEY)), meaning_of(key("é", TWO_KEY))) == ("", "2")


@pytest.mark.parametrize(
    ("hints", "expected"),
    [(Qt.InputMethodHint.ImhNone, f"{RUSSIAN_ER}é"), (Qt.InputMethodHint.ImhDigitsOnly, "h2")],
)
def test_a_name_is_typed_in_its_own_alphabet(focus, qapp, hints, expected):
    layouts = AnyLayout(qapp)
    field = focus(QLineEdit(inputMethodHints=hints))
    for press in (key(RUSSIAN_ER, H_KEY), key("é", TWO_KEY)):
        QApplication.sendEvent(field.windowHandle(), press)
    layouts.deleteLater()
    assert field.text() == expected


@pytest.mark.parametrize(("pressed_at", "is_dropped"), [(5000, True), (5030, False)])
def test_a_repeat_that_qt_took_for_a_new_press_is_dropped(qapp, pressed_at, is_dropped):
    keys, press = AnyLayout(qapp), key("h", H_KEY)
    release = QKeyEvent(QEvent.Type.KeyRelease, ord("H"), Modifier.NoModifier, H_KEY, 0, 0, "h")
    release.setTimestamp(5000)
    press.setTimestamp(pressed_at)
    assert (keys.eventFilter(qapp, release), keys.eventFilter(qapp, press)) == (False, is_dropped)
    keys.deleteLater()
