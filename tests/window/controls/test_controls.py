"""The strip, the rail, the deck and the notice bar, under a pointer."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit
from seeing import look_at
from tables import WON

from twentyone.app.match import Match
from twentyone.app.screen.state import TableState
from twentyone.window.controls.strip import letter_for
from twentyone.window.panels.panel import panel_size
from twentyone.window.widgets import theme

END_OF_A_MATCH = TableState(WON, WON.rules, match=Match(1, WON.score))


def chips_of(player):
    return [player.rail.betting.buttons[f"add {value}"] for value in (1, 5, 25, 100)]


def middle_of(control):
    return control.mapTo(control.window(), control.rect().center())


def click_at(player, point):
    """On whatever stands there now, which it gives back."""
    player.look()
    control = player.window.childAt(point)
    where = control.mapFrom(player.window, point)
    QTest.mouseClick(control, Qt.MouseButton.LeftButton, pos=where)
    player.look()
    return control


def spot_shared_by(one, other):
    boxes = (each.rect().translated(each.mapTo(each.window(), QPoint())) for each in (one, other))
    shared = next(boxes).intersected(next(boxes))
    return shared.center() if shared.width() > 12 else None


@pytest.mark.parametrize("drift", [0, 5])
def test_a_late_click_where_stay_stood_leaves_the_bet_alone(sit, drift):
    player = sit("blackjack", "10 9 6 8 K")
    player.press("Return")
    betting, stay = player.rail.betting, player.rail.moves["stay"]
    double = betting.buttons["double"]
    point = spot_shared_by(stay, double)
    assert click_at(player, point) is stay
    for _ in range(2):
        clicked = click_at(player, point + QPoint(drift, drift))
    assert (clicked, betting.amount) == (double, 10)
    player.click(betting.buttons["add 1"])
    click_at(player, point)
    assert betting.amount == 22


def test_a_pointer_on_its_way_to_stay_finds_the_chips_asleep_for_a_moment(sit, qtbot):
    player = sit("blackjack", "10 9 6 8 K", animation=True)
    player.press("Return")
    player.jab("H")
    qtbot.waitUntil(player.rail.betting.isVisible)
    QTest.mouseClick(chips_of(player)[0], Qt.MouseButton.LeftButton)
    assert (player.rail.betting.amount, "only just appeared" in player.heard[-1]) == (10, True)
    player.click(chips_of(player)[0])
    assert player.rail.betting.amount == 11


def test_a_late_click_where_insurance_stood_makes_no_move(sit):
    player = sit("blackjack", "8 A 8 6 K")
    player.press("Return")
    point = spot_shared_by(player.rail.moves["insure"], player.rail.moves["double"])
    click_at(player, point)
    insured = player.view
    assert click_at(player, point) is player.rail.moves["double"]
    assert (bool(insured.insurance), player.view) == (True, insured)


def test_the_bet_field_and_the_move_in_its_place_take_no_click_meant_for_the_other(sit):
    player = sit("blackjack", "10 9 6 8 " * 3)
    player.press("Return")
    field, surrender = player.rail.betting.field, player.rail.moves["surrender"]
    point = spot_shared_by(surrender, field)
    assert [click_at(player, point) for _ in range(2)] == [surrender, field]
    player.press("5", "Return")
    assert player.view.bet == 5
    player.press("S")
    player.click(chips_of(player)[0])
    click_at(player, point)
    player.press("Return")
    dealt = player.view
    assert (click_at(player, point), player.view) == (surrender, dealt)


def test_a_move_that_takes_no_click_yet_looks_neither_ready_nor_illegal(sit):
    player = sit("blackjack", "10 9 6 8")
    player.press("Return")
    double = player.rail.moves["double"]
    double.is_asleep = True
    dimmed, box = look_at(double), double.rect()
    assert dimmed.share_of(theme.GOLD.darker(140), box) > 0.4
    assert dimmed.share_of(theme.GOLD, box) < 0.05


def test_a_button_that_a_panel_pushes_under_the_pointer_takes_no_click(sit, qapp):
    player = sit(cards="2 9 2 9 2")
    point = middle_of(player.rail.moves["hit"])
    click_at(player, point)
    player.press("Ctrl+N", "C")
    qapp.processEvents()
    dealt = player.view
    assert click_at(player, point) is player.rail.moves["stay"]
    assert player.view is dealt


def test_the_same_button_and_its_neighbour_take_click_after_click(sit):
    player = sit("blackjack")
    five, twenty_five = chips_of(player)[1:3]
    edge = twenty_five.mapTo(player.window, QPoint(0, five.height() // 2))
    for across in (-3, -3, 3):
        click_at(player, edge + QPoint(across, 0))
    assert player.rail.betting.amount == 10 + 5 + 5 + 25


def test_the_painted_deck_hits_and_deals(sit):
    player = sit("blackjack", "2 9 2 9 2")
    point = player.table.mapTo(player.window, player.table.places.deck.center().toPoint())
    for held in (2, 3):
        click_at(player, point)
        assert len(player.view.hand.cards) == held


@pytest.mark.parametrize("window", [QSize(1280, 900), QSize(1900, 1030), QSize(3840, 2100)])
def test_each_step_of_larger_text_shows_in_the_strip_and_the_panel_alike(window):
    scales = (1, 1.25, 1.5, 1.75, 2)
    strip = [letter_for(window, scale) for scale in scales]
    panel = [panel_size(window, scale)[1] for scale in scales]
    assert all(larger > 1.05 * smaller for smaller, larger in pairwise(panel))
    assert strip == pytest.approx(panel, rel=0.12)


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", [(640, 400), (1280, 800)])
def test_every_target_is_large_enough_and_inside_the_window(sit, qapp, size, text_size):
    player = sit("blackjack", "8 A 8 6", seed=10**30, text_size=text_size, panels=["coach"])
    window = player.window
    window.setMinimumSize(1, 1)  # as on a screen that has no more room
    window.resize(*size)
    window.notices.add("The settings could not be saved in /a/long/path. " * 6)
    for key in ("Left", "Return", "N"):
        player.press(key)
        qapp.processEvents()
        assert window.size().toTuple() == size
        for part in (window.strip, window.notices, player.table, player.rail):
            for target in part.findChildren(QAbstractButton) + part.findChildren(QLineEdit):
                if target.isVisible():
                    box = target.rect().translated(target.mapTo(window, QPoint()))
                    assert min(box.width(), box.height()) >= 32, target.text()
                    assert window.rect().contains(box), target.text()
    bar = window.menuBar()
    assert min(bar.actionGeometry(menu).height() for menu in bar.actions()) >= 32


def test_a_long_notice_leaves_most_of_the_window_to_the_table(sit, qapp):
    player = sit(text_size=200)
    player.window.notices.add("The settings could not be saved. " * 20)
    qapp.processEvents()
    assert 0 < player.window.notices.height() < player.window.height() / 4
    [(ink, _)] = look_at(player.window.notices.label).boxes
    assert ink.height() <= player.window.notices.label.height() + 1


def test_rematch_takes_deals_place_and_moves_no_other_button(sit):
    player = sit()
    places = [button.pos() for button in (*player.rail.moves.values(), player.rail.deal)]
    player.rail.offer(END_OF_A_MATCH)
    assert "Rematch" in look_at(player.rail).words
    assert places == [button.pos() for button in (*player.rail.moves.values(), player.rail.deal)]


@pytest.mark.parametrize("text_size", [100, 150, 200])
@pytest.mark.parametrize("panels", [[], ["coach"]])
@pytest.mark.parametrize("size", [(640, 480), (960, 680), (1920, 1080)])
def test_the_words_of_rematch_stay_on_their_button(sit, qapp, size, panels, text_size):
    player = sit(text_size=text_size, panels=panels)
    player.window.setMinimumSize(1, 1)
    player.window.resize(*size)
    qapp.processEvents()
    player.rail.offer(END_OF_A_MATCH)
    button = player.rail.deal
    inside = QRectF(button.rect()).adjusted(button.height() / 8, 0, -button.height() / 8, 0)
    assert [inside.contains(ink) for ink, _ in look_at(button).boxes] == [True, True]
    assert player.rail.rect().contains(button.geometry())


@pytest.mark.parametrize(
    ("size", "text_size", "has_words", "has_icons"),
    [((960, 680), 100, True, True), ((640, 480), 100, True, False), ((640, 480), 200, False, True)],
)
def test_a_narrow_strip_drops_icons_then_words_and_cuts_none_short(
    sit, qapp, size, text_size, has_words, has_icons
):
    window = sit(text_size=text_size).window
    window.resize(*size)
    qapp.processEvents()
    hint = window.strip.commands["hint"]
    assert ("Hint" in hint.text(), not hint.icon().isNull()) == (has_words, has_icons)
    for button in window.strip.findChildren(QAbstractButton):
        assert button.width() >= button.sizeHint().width(), button.accessibleName()


def test_the_tables_are_radio_buttons_that_tab_reaches_one_by_one(sit):
    player = sit()
    classic, *others = player.window.strip.places.values()
    classic.setFocus()
    for button in others:
        player.press("Tab")
        assert player.window.focusWidget() is button
        assert QAccessible.queryAccessibleInterface(button).role() == QAccessible.Role.RadioButton


def test_an_arrow_changes_a_typed_bet_and_the_next_digit_replaces_it(sit):
    player = sit("blackjack")
    player.press("2", "0", "Up")
    assert (player.rail.betting.amount, player.window.focusWidget()) == (25, player.table)
    player.press("7")
    assert player.rail.betting.amount == 7
