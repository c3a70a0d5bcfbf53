from threading import Event

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPushButton,
    QToolButton,
    QWidget,
)

from twentyone.app.tables import rules_form
from twentyone.app.words.dialogs import CHALLENGE, MATCH, seed_form
from twentyone.window.dialogs import file_chooser, frame, house_rules
from twentyone.window.dialogs.help import AboutDialog
from twentyone.window.dialogs.house_rules import HouseRulesDialog
from twentyone.window.dialogs.question import QuestionDialog
from twentyone.window.system import desktop, placement
from twentyone.window.widgets import theme

Key = Qt.Key
MAKERS = {
    "house rules": HouseRulesDialog,
    "seed": lambda parent, session: QuestionDialog(parent, seed_form(session.rules)),
    "match": lambda parent, session: QuestionDialog(parent, MATCH, 5),
    "challenge": lambda parent, session: QuestionDialog(parent, CHALLENGE),
    "about": lambda parent, session: AboutDialog(parent),
}


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(window := QWidget())
    return window


@pytest.fixture
def show(qtbot):
    def open_dialog(dialog):
        qtbot.addWidget(dialog)
        dialog.fit()
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    return open_dialog


def press(*keys):
    for key in keys:
        type_it = QTest.keyClicks if isinstance(key, str) else QTest.keyClick
        type_it(QApplication.focusWidget(), key)


def answer(dialog, *keys):
    """What a dialog gives back after these keys, or "open" if they don't close it."""
    still_open = []

    def type_them():
        QTest.qWaitForWindowActive(dialog)
        try:
            press(*keys)
        finally:
            if dialog.isVisible():
                still_open.append(True)
                dialog.reject()

    QTimer.singleShot(0, type_them)
    if dialog.ask():
        return dialog.answer
    return "open" if still_open else "cancelled"


def words_in(dialog):
    return " ".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("", 5), ("12", 12), (" 7 ", 7), ("0", "open"), ("100", "open"), ("2.5", "open")],
)
def test_a_match_is_to_a_whole_number_of_wins(parent, typed, expected):
    assert answer(QuestionDialog(parent, MATCH, 5), typed, Key.Key_Return) == expected


def test_a_refusal_is_shown_and_spoken_and_can_be_typed_over(parent, show):
    dialog, heard = show(QuestionDialog(parent, MATCH, 5)), []
    dialog.speech.said.connect(heard.append)
    press("ten", Key.Key_Return, "3")
    assert "1 to 99" in heard[0]
    assert heard[0] in words_in(dialog)
    assert dialog.field.number == 3


def test_escape_and_enter_on_cancel_give_nothing(parent):
    assert answer(QuestionDialog(parent, MATCH), "3", Key.Key_Escape) == "cancelled"
    to_cancel = (Key.Key_Tab, Key.Key_Tab, Key.Key_Return)
    assert answer(QuestionDialog(parent, MATCH), "3", *to_cancel) == "cancelled"


@pytest.mark.parametrize(
    ("typed", "expected"), [("2026", 2026), ("0", 0), (Key.Key_Delete, None), ("7b", "open")]
)
def test_a_deal_code_is_a_whole_number_or_nothing(parent, start, typed, expected):
    assert (
        answer(QuestionDialog(parent, seed_form(start().rules), 4), typed, Key.Key_Return)
        == expected
    )


def test_the_seed_dialog_shows_the_house_rules_that_still_apply(parent, start, show, home):
    (home / "settings.toml").write_text("[blackjack]\ndecks = 2")
    dialog = show(QuestionDialog(parent, seed_form(start("blackjack").rules)))
    assert "same house rules too" in words_in(dialog)
    assert "2 decks" in words_in(dialog)


def test_a_challenges_code_is_any_word_and_two_words_are_refused(parent, show):
    keys = Key.Key_7, Key.Key_B, Key.Key_Return
    assert answer(QuestionDialog(parent, CHALLENGE), *keys) == "7B"
    dialog = show(QuestionDialog(parent, CHALLENGE))
    dialog.field.setText("class 7B")
    dialog.accept()
    assert (dialog.isVisible(), dialog.field.selectedText()) == (True, "class 7B")


def test_a_preset_sets_every_rule_and_shows_its_edge(parent, start, show, qtbot):
    dialog = show(HouseRulesDialog(parent, start("blackjack")))
    press(Key.Key_Down)
    assert dialog.form.changes() == {"soft17": "hit", "resplit_aces": True}
    assert dialog.controls["soft17"].currentText() == "hits"
    assert dialog.controls["resplit_aces"].currentText() == "allowed"
    qtbot.waitUntil(lambda: "you average -0.46 chips" in dialog.worth.text(), timeout=60_000)


def test_looking_through_the_presets_keeps_rules_of_your_own(parent, start, show):
    dialog = show(HouseRulesDialog(parent, start("blackjack")))
    press(Key.Key_Tab, "3", Key.Key_Backtab)
    assert dialog.presets.currentText() == "Your own"
    press(Key.Key_Up)
    assert dialog.form.rules.decks == 6
    press(Key.Key_Down)
    assert dialog.form.changes() == {"decks": 3}


def test_a_rule_that_another_overrules_is_off_and_says_why(parent, start, show):
    session = start("blackjack")
    dialog, heard = show(HouseRulesDialog(parent, session)), []
    dialog.speech.said.connect(heard.append)
    switch = dialog.controls["hole_card"]
    place = switch.pos()
    QTest.keyClick(switch, Key.Key_Down)
    QApplication.processEvents()
    reason = session.spec.overruled(dialog.form.rules)["surrender"]
    assert (heard[0], reason in words_in(dialog), switch.pos()) == (reason, True, place)
    assert not dialog.controls["surrender"].isEnabled()
    QTest.keyClick(switch, Key.Key_Up)
    assert dialog.controls["surrender"].isEnabled()


def test_the_rules_never_wait_for_the_edge_or_show_a_stale_one(parent, start, show, qtbot):
    session, release = start(), Event()
    dialog = show(HouseRulesDialog(parent, session))
    qtbot.waitUntil(lambda: "you average +1.26 points" in dialog.worth.text(), timeout=60_000)
    session.ask.later(lambda: release.wait(60))
    press(Key.Key_Down)
    qtbot.wait(house_rules.SETTLE_MS + 50)
    assert (dialog.form.changes(), dialog.worth.text()) == ({"aces": "1"}, rules_form.WORKING)
    release.set()
    qtbot.waitUntil(lambda: "you average +2.40 points" in dialog.worth.text(), timeout=60_000)


def test_the_wheel_changes_no_rule(parent, start, show):
    dialog = show(HouseRulesDialog(parent, start()))
    nothing = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    turn = QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120), *nothing, False)
    QApplication.sendEvent(dialog.controls["aces"], turn)
    assert dialog.form.changes() == {}


def test_about_has_the_version_and_each_licence(parent, show):
    dialog = show(AboutDialog(parent))
    assert "Version 1." in words_in(dialog)
    assert "Permission is hereby granted" in dialog.text.toPlainText()
    press("numpy")
    assert dialog.text.toPlainText().startswith("numpy: BSD")


@pytest.mark.parametrize("name", MAKERS)
@pytest.mark.parametrize(("screen", "scale"), [((640, 480), 1), ((911, 512), 2)])
def test_every_control_is_large_and_named_and_within_reach(
    parent, start, show, monkeypatch, request, name, screen, scale
):
    room = QRect(0, 0, *screen).marginsRemoved(placement.FRAME)
    monkeypatch.setattr(frame, "_room", lambda dialog: room)
    desktop.apply_text_scale(scale)
    request.addfinalizer(lambda: desktop.apply_text_scale(1))
    dialog = show(MAKERS[name](parent, start("blackjack", seed=1)))
    assert room.contains(dialog.geometry().translated(room.topLeft() - dialog.geometry().topLeft()))
    assert dialog.scroller.horizontalScrollBar().maximum() == 0
    for kind in (QAbstractButton, QComboBox, QLineEdit):
        for control in dialog.findChildren(kind):
            assert min(control.width(), control.height()) >= 32
            assert control.accessibleName() or control.text()
    for button in dialog.findChildren(QPushButton):
        assert button.visibleRegion().boundingRect() == button.rect()
        assert button.width() >= button.sizeHint().width()


def test_the_arrows_of_qts_own_chooser_are_light(parent):
    chooser = QFileDialog(parent, options=QFileDialog.Option.DontUseNativeDialog)
    file_chooser.make_legible(chooser)
    for name in file_chooser.ARROWS:
        image = chooser.findChild(QToolButton, name).icon().pixmap(16).toImage()
        assert image.pixelColor(image.rect().center()).name() == theme.CREAM.name()
