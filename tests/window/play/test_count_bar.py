"""Keeping the count at the table: the tray, and the bar that asks."""

import pytest
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QPainter

from twentyone.app.keeping_count import Tray
from twentyone.window.system import keyboard
from twentyone.window.table import markings
from twentyone.window.table.tray import paint_tray

CARDS = "10 2 9 5 K " * 2 + "9 6 9 6 5 8 3 8 4 K"
"""Four rounds, after which a single deck asks for the count. It is +4."""


@pytest.fixture
def asked(sit):
    def play(**flags):
        player = sit("blackjack", CARDS, {"decks": 1}, count=True, ask_count=True, **flags)
        player.press(*["Return", "S"] * 4)
        return player, player.window.screens.play.count_bar

    return play


@pytest.mark.parametrize("speech", ["full", "brief"])
def test_the_question_is_seen_and_heard_and_the_count_is_not(asked, speech):
    player, bar = asked(speech=speech)
    assert (bar.caption.text(), player.table.hasFocus()) == ("What is the running count?", True)
    assert "What is the running count?" in player.heard[-1]
    assert not [line for line in player.heard + player.reads() if "Running count" in line]
    shoe = player.table.display.screen.shoe
    assert (shoe.counts, shoe.cards_left, shoe.tray) == ((), "", (15 / 52, 1))


@pytest.mark.parametrize(
    ("keys", "verdict"),
    [(["4", "Return"], "Right. "), (["-", "1", "Return"], "Not quite"), (["?"], "The")],
)
def test_an_answer_is_marked_and_play_goes_on_at_the_same_bet(asked, keys, verdict):
    player, bar = asked()
    player.press("Return")  # from habit
    assert (player.view.round, player.heard[-1][:19]) == (4, "Type a whole number")
    player.press(*keys)
    assert bar.caption.text().startswith(verdict)
    assert "The running count is +4, so the true count is +6.5." in bar.caption.text()
    assert player.heard[-1].startswith(bar.caption.text())
    player.press("Return")
    assert (player.view.round, player.view.bet) == (5, 10)


def test_a_digit_goes_to_the_question_wherever_the_focus_is(asked):
    player, bar = asked()
    bar.lost_it.setFocus()
    player.press("4", "Return")
    assert bar.caption.text().startswith("Right.")


def test_what_is_typed_is_spoken_and_a_refused_answer_is_typed_over(asked):
    player, bar = asked()
    player.press("4", "-")
    assert player.heard[-2:] == ["4.", "4-."]
    player.press("Return", "4")
    assert (bar.field.text(), player.rail.betting.amount) == ("4", 10)


def test_azerty_s_minus_is_a_minus_for_the_count_and_a_6_for_the_bet(asked, monkeypatch):
    monkeypatch.setattr(keyboard, "place_of", lambda event: "6")
    minus = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Minus, Qt.KeyboardModifier.NoModifier)
    player, _ = asked()
    assert keyboard.meaning_of(minus) == ""
    player.press("?")
    assert keyboard.meaning_of(minus) == "6"


def test_the_tray_and_the_choice_come_only_with_the_count(sit, monkeypatch):
    trays = []
    monkeypatch.setattr(markings, "paint_tray", lambda painter, box, tray: trays.append(tray))
    player = sit("blackjack", CARDS)
    player.press("Return", "S", "Return")
    player.table.grab()
    ask, bar = player.window.menus.ask_count, player.window.screens.play.count_bar
    assert (trays, ask.isVisible(), bar.isVisible()) == ([], False, False)
    player.press("L")
    player.table.grab()
    assert (trays[-1], ask.isVisible(), bar.isVisible()) == ((5 / 52, 6), True, False)
    ask.trigger()
    assert bar.isVisible()


def test_the_tray_fills_from_the_bottom(qapp):
    image = QImage(40, 120, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_tray(painter, QRectF(0, 0, 40, 120), Tray(2, 6))
    assert min(y for y in range(120) if image.pixelColor(20, y).lightness() > 150) == 80
