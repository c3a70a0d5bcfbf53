"""The window as a whole: its strip, its size, a match, and what it reads out."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QMenu
from seeing import difference, look_at

from twentyone.app.practice.plan import Plan
from twentyone.app.settings import Settings
from twentyone.window.dialogs.question import QuestionDialog
from twentyone.window.main_window import MainWindow
from twentyone.window.sound.speaker import Speaker

A_WIN = "10 10 10 9 "


def test_the_strip_switches_hints_coaches_and_mutes(sit):
    player = sit(cards="10 9 10 7")
    strip = player.window.strip
    player.click(strip.commands["hint"])
    player.wait_for_the_coach()
    assert player.table.display.remark.startswith("Stay")
    player.click(strip.commands["coach"])
    assert (strip.commands["coach"].isChecked(), player.window.play.side.page.title) == (
        True,
        "Coach",
    )
    player.click(strip.commands["new game"])
    assert player.view.game == 2
    player.click(strip.places["blackjack"])
    assert player.rail.betting.isVisible()
    assert [name for name, button in strip.places.items() if button.isChecked()] == ["blackjack"]


def test_the_mute_shows_and_is_remembered(sit):
    player = sit(sound=None)
    player.press("M")
    assert (player.window.strip.mute.isChecked(), Settings()["sound"]) == (True, False)


def test_sound_is_made_ready_before_the_first_press(sit, qtbot, monkeypatch):
    starts = []
    monkeypatch.setattr(Speaker, "start", lambda speaker: starts.append(speaker))
    player = sit(sound=True)
    qtbot.waitUntil(lambda: player.presenter.sounds._speaker in starts)


def test_the_keys_of_play_work_while_the_strip_has_the_focus(sit):
    player = sit(cards=A_WIN)
    player.window.strip.commands["hint"].setFocus()
    player.press("S")
    assert player.view.settled


def test_the_deck_hits_and_then_deals(sit):
    player = sit(cards="2 10 3 9 4")
    for cards_and_round in ((3, 1), (2, 2)):
        player.look()
        player.table.deck.click()
        assert (len(player.view.hand.cards), player.view.round) == cards_and_round


def test_t_shows_what_it_reads_until_the_table_changes(sit):
    player = sit(cards="10H 9S 6C 7D")
    player.press("T")
    assert player.table.display.remark == player.heard[-1]
    assert "ten of hearts, six of clubs, 16" in player.heard[-1]
    player.press("S")
    assert player.table.display.remark == ""


def test_the_game_s_own_tally_is_said_only_once_it_differs(sit):
    player = sit(cards=A_WIN)
    player.press("S")
    assert "Score: You 1, Computer 0. " in player.heard[-1]
    player.press("Ctrl+N", "T")
    assert "Score: You 1, Computer 0 (game 2: 0 to 0)" in player.heard[-1]


def answer_with(monkeypatch, text):
    def type_it(dialog):
        dialog.field.setText(text)
        dialog.accept()
        return True

    monkeypatch.setattr(QuestionDialog, "exec", type_it)


def test_a_match_closes_and_a_habitual_enter_does_not_start_the_rematch(sit, monkeypatch):
    answer_with(monkeypatch, "2")
    player = sit(cards=A_WIN * 4)
    player.window.menus.commands.play_match()
    player.press("S", "Return")
    for key in ("S", "Return", "Return"):
        player.jab(key)
    player.look()
    assert player.table.display.match.is_won
    assert "You win the match!" in "".join(player.heard)
    player.jab("Return")
    assert player.table.display.match.score == (0, 0)
    player.window.menus.leave_match.trigger()
    assert (player.table.display.match, player.view.score) == (None, (2, 0))


def test_a_shared_seed_is_shown_and_deals_as_the_flag_does(sit, start, monkeypatch):
    answer_with(monkeypatch, "2026")
    player = sit()
    player.window.menus.commands.use_seed()
    assert player.window.strip.seed.text() == "Deal code 2026"
    assert player.view.hand == start(seed=2026).sit_down().view.hand


def test_a_look_is_tried_on_the_table_while_it_is_pointed_at(sit):
    player = sit()
    felts = next(menu for menu in player.window.findChildren(QMenu) if menu.title() == "F&elt")
    green = look_at(player.table).image
    felts.popup(player.window.pos())
    player.window.menus.looks["felt", "red"].hover()
    assert difference(green, look_at(player.table).image) > 0.04
    felts.close()
    assert (player.table.display.look.felt, Settings()["felt"]) == ("green", "green")


def test_a_chosen_look_is_on_the_table_at_once_and_at_the_next_start(sit):
    player = sit()
    for choice in (("felt", "blue"), ("four_colours", True)):
        player.window.menus.looks[choice].trigger()
    for look in (player.table.display.look, sit().table.display.look):
        assert (look.felt, look.four_colours) == ("blue", True)


def test_the_text_grows_in_steps_to_twice_its_size_and_back(sit):
    player = sit()
    usual = player.window.menuBar().fontInfo().pixelSize()
    player.press(*["Ctrl+="] * 4)
    assert (player.table.display.look.text_scale, Settings()["text_size"]) == (2, 200)
    assert player.window.menuBar().fontInfo().pixelSize() == 2 * usual
    player.press(*["Ctrl+-"] * 4)
    assert player.window.menuBar().fontInfo().pixelSize() == usual


def test_larger_text_takes_a_larger_window_as_far_as_the_screen_allows(sit, monkeypatch):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(0, 0, 1920, 1080))
    assert sit(text_size=150).window.size().toTuple() == (1440, 1020)
    player = sit()
    player.press(*["Ctrl+="] * 3)
    assert player.window.size().toTuple() == (1912, 1036)


def test_on_wayland_larger_text_maximizes_the_window_since_it_cannot_move(sit, monkeypatch):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(0, 0, 1920, 1080))
    monkeypatch.setattr("twentyone.window.system.placement.is_wayland", lambda: True)
    player = sit()
    player.press("Ctrl+=")
    assert player.window.isMaximized()


def test_a_page_s_text_grows_with_the_window_after_the_tabs_are_painted(sit):
    window = sit(panels=["coach"]).window
    window.grab()
    window.resize(1872, 1300)
    assert window.play.side.page.lead.fontInfo().pixelSize() == 26


def test_a_page_that_opens_later_has_the_panels_letters_on_its_buttons_too(sit, qapp):
    player = sit()
    player.window.resize(1872, 1300)
    player.press("G")
    qapp.processEvents()
    assert player.window.play.side.page.best_moves.fontInfo().pixelSize() == 26


def test_one_page_replaces_another_without_dropping_the_focus(sit):
    player = sit("blackjack")
    player.press("C")
    assert "Coach is open. Press F6 to read it." in player.heard
    player.press("F6", "G", "Down")
    assert (player.window.play.side.reader.hasFocus(), player.rail.betting.amount) == (True, 10)
    player.press("G")
    assert (player.heard[-1], player.table.hasFocus()) == ("The panel is closed.", True)


def test_a_bet_changed_by_the_arrows_is_spoken(sit):
    player = sit("blackjack")
    player.press("Up")
    assert player.heard == ["Bet 15."]


def test_practice_leaves_the_hand_waiting_and_takes_its_keys(sit):
    player = sit(cards=A_WIN)
    waiting = player.view
    player.press("Ctrl+3", "S", "C")
    assert player.window.windowTitle().endswith("Practice")
    player.press("Ctrl+1")
    assert (player.view, player.table.hasFocus(), player.window.play.side) == (waiting, True, None)


def test_a_start_in_practice_deals_no_hand(start, qtbot):
    session = start(flags={"sound": False})
    qtbot.addWidget(window := MainWindow(session, Plan()))
    assert (window.screens.is_practising, session.view.round) == (True, 0)


@pytest.mark.parametrize("room", [(1093, 576), (911, 474)], ids=["125%", "150%"])
@pytest.mark.parametrize("text_size", [100, 200])
def test_it_opens_inside_a_small_screen_whatever_was_saved(sit, monkeypatch, room, text_size):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(0, 0, *room))
    Settings().save({"window.width": 1800, "window.height": 1000, "text_size": text_size})
    player = sit("blackjack", panels=["chart"], feedback=True)
    window, deal = player.window, player.rail.deal
    assert (window.width() <= room[0], window.height() + 32 <= room[1]) == (True, True)
    assert window.rect().contains(deal.mapTo(window, deal.rect().bottomRight()))
    window.close()
    assert Settings()["window.height"] == 1000  # for the larger screen, next time


def test_three_saved_panels_open_as_one_and_survive_the_full_screen(sit):
    Settings().save({"panels": ["coach", "review", "chart"]})
    player = sit("blackjack")
    side = player.window.play.side
    for _ in range(2):
        player.press("F11")
        QApplication.processEvents()
        assert not player.window.grab().isNull()
        assert side.width() <= 0.4 * player.window.width()
    assert side.page.title == "Chart"


def test_tabs_and_keys_reach_each_page_and_the_cross_closes_it(sit):
    player = sit(panels=["coach"])
    side = player.window.play.side
    player.click(side.tabs["review"])
    assert side.page.title == "Progress"
    player.press("G")
    assert [tab.text() for tab in side.tabs.values() if tab.isChecked()] == [side.page.title]
    side.tabs["chart"].setFocus()
    player.press("Left")
    assert (side.page.title, side.tabs["coach"].hasFocus()) == ("Coach", True)
    player.click(side.close_button)
    assert (side.isVisible(), Settings()["panels"]) == (False, [])


def test_the_arrow_keys_read_a_panel_line_by_line(sit):
    player = sit(cards="10 9 10 7", panels=["coach"])
    player.look()
    player.wait_for_the_coach()
    lines = [line.text.rstrip(".") for line in player.window.play.side.page.lines()]
    player.press("F6", *["Down"] * len(lines))
    assert [line.rstrip(".") for line in player.heard[-len(lines) :]] == lines
    assert len(lines) > 3
