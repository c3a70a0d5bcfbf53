from functools import partial
from threading import Event

import pytest
from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from seeing import look_at
from stored import BLUNDER, WON, nets, record_of, sql, store_of

from twentyone.app.coach.page import WORKING
from twentyone.app.history import keeper, store
from twentyone.app.progress.recap import HAND_IS_OPEN
from twentyone.app.progress.report import NO_HANDS, NO_HISTORY
from twentyone.app.settings import Settings
from twentyone.window.table.felt import CLOTHS
from twentyone.window.widgets import theme

FOUR_HANDS = "8 10 8 7 8 8 8 10 10 10", "split split split stay stay stay stay"


@pytest.fixture
def progress(sit):
    def open_page(*table_and_cards, **options):
        player = sit(*table_and_cards, panels=["review"], **options)
        player.look()
        player.wait_for_the_coach()
        return player, player.window.play.side.page

    return open_page


def text_of(page):
    """What it says of the table, below the record."""
    top = page.this_visit.y() + page.this_visit.parent().y()
    return [line.text for line in page.lines() if line.top > top and "Clear my" not in line.text]


def choose(player, button):
    player.click(button)
    player.wait_for_the_coach()


def all_time(player, page, qtbot):
    choose(player, page.all_time)
    qtbot.waitUntil(lambda: "Still to be" not in str(text_of(page)), timeout=60_000)


def test_this_visit_and_all_time_each_have_their_own_figures(progress, qtbot):
    store_of(WON, BLUNDER, WON)
    player, page = progress()
    assert text_of(page) == [NO_HANDS]
    all_time(player, page, qtbot)
    assert player.heard[-1].startswith("3 hands: 2 won, 0 drawn, 1 lost.")
    assert "2 won 0 drawn 1 lost" in look_at(page).words
    player.press("S")
    player.wait_for_the_coach()
    assert text_of(page)[0].startswith("4 hands")
    choose(player, page.this_visit)
    assert text_of(page)[0].startswith("1 hand")


def test_the_line_of_a_winning_player_climbs_to_the_right(progress, qtbot):
    store_of(WON, WON, WON)
    player, page = progress()
    all_time(player, page, qtbot)
    line = page.summary.line
    picture, half = look_at(line), QRect(0, 0, line.width(), line.height() // 2)
    upper, lower = (
        picture.columns_of(theme.GOLD, half.translated(0, top)) for top in (0, half.height())
    )
    assert (min(lower) < min(upper), max(lower) < max(upper)) == (True, True)


def test_a_past_hand_lies_on_the_chosen_felt(progress):
    player, page = progress(cards="10 10 10 9", felt="red")
    player.press("S")
    player.wait_for_the_coach()
    choose(player, page.summary.hands.buttons[0])
    table = page.walkthrough.table
    assert look_at(table).share_of(CLOTHS["red"][0], table.rect()) > 0.3


def test_it_leads_with_plain_lines_and_keeps_the_account_behind_details(progress, qtbot):
    store_of(*[WON] * 19, BLUNDER)
    player, page = progress()
    all_time(player, page, qtbot)
    player.window.play.side.reader.setFocus()
    player.heard.clear()
    starts = [
        *("Your record", "Hands: 20 played, 19 won.", "Today's challenge: not played"),
        *("Most wins in a row: 19.", "At the Classic table"),
        *("20 hands: 19 won, 0 drawn, 1 lost.", "Best moves: 19 of 20"),
        *("Your mistakes cost about 6 points in every 100 hands.", "What to work on"),
        "With hard 20 against 10 you chose Hit once. Stay is better.",
        *("Your lead in points", "Your lead in points: started at 0", "Details, button."),
    ]
    player.press(*["Down"] * len(starts))
    assert [line[: len(s)] for line, s in zip(player.heard, starts, strict=True)] == starts
    assert "Result" not in str(text_of(page))
    player.press("Return")
    assert player.heard[-1] == "The details are open, below."
    qtbot.wait(1)
    for words in ("Mistakes: -1.14", "Result: +18.00", "Hard hands: 19 of 20", "From 6 May"):
        assert words in str(text_of(page))
    assert player.view.round == 1


def test_enter_on_a_past_hand_s_line_opens_it_and_its_keys_leave_the_live_hand_alone(progress):
    player, page = progress("blackjack", "10 6 10 10 8 " + "5 9 4 9")
    player.press("Return", "S")
    player.wait_for_the_coach()
    player.window.play.side.reader.setFocus()
    while not player.heard[-1].startswith("Won 10 chips"):
        player.press("Down")
    player.press("Return")
    player.wait_for_the_coach()
    assert (page.walkthrough.isVisible(), player.view.round) == (True, 1)
    player.press("Esc", "Esc", "Return")
    live = player.view
    choose(player, page.summary.hands.buttons[0])
    for key in ("H", "S", "D", "?"):
        player.press(key)
        assert player.heard.pop() == HAND_IS_OPEN
    player.press("T")
    player.wait_for_the_coach()
    assert player.heard[-1].startswith("Move 1 of 1. Dealer's hand: six of")
    assert (player.view, player.table.display.remark, bool(live.actions)) == (live, "", True)
    player.press("Esc", "S")
    assert player.view.settled


def answer_the_dialog(*keys):
    dialog = QApplication.activeModalWidget()
    for key in keys:
        QTest.keyClick(dialog.focusWidget(), getattr(Qt.Key, f"Key_{key}"))


def test_it_is_cleared_from_the_window_only_after_asking(progress, qtbot):
    store_of(WON, BLUNDER)
    player, page = progress()
    for keys in (["Return"], ["Escape"], ["Tab", "Return"]):
        assert nets() == [1, -1]
        QTimer.singleShot(0, partial(answer_the_dialog, *keys))
        page.clear.click()
        player.wait_for_the_coach()
    qtbot.waitUntil(lambda: [line.text for line in page.lines()][1:] == [NO_HANDS])
    assert (nets(), "Your progress is cleared." in player.heard) == ([], True)


def test_the_reader_keeps_its_line_after_a_dialog(progress, qtbot):
    store_of(WON, BLUNDER)
    player, _ = progress()
    reader = player.window.play.side.reader
    reader.setFocus()
    player.press("Down", "Down", "Down")
    second_line = player.heard[-2]
    player.choose_from_menu("Manual")
    qtbot.waitUntil(lambda: not reader.hasFocus())
    player.window.menus.commands.manual.close()
    player.window.activateWindow()
    qtbot.waitUntil(reader.hasFocus)
    player.press("Up")
    assert player.heard[-1] == second_line


def test_a_hand_is_stepped_through_by_mouse_and_arrow_keys(progress):
    player, page = progress("blackjack", "10 6 2 10 8 K")
    player.press("Return", "H", "S")
    player.wait_for_the_coach()
    walk, bet = page.walkthrough, player.rail.betting.amount
    choose(player, page.summary.hands.buttons[0])
    assert player.heard[-1].startswith("Move 1 of 2. Dealer's hand: six of")
    assert "You chose: Hit. Not quite. Stay was the best move." in player.heard[-1]
    assert walk.bars.lines[1].startswith("Stay (best)")
    choose(player, walk.next)
    assert (walk.heading.text(), walk.verdict.text()) == ("Move 2 of 2", "You chose: Stay. Right.")
    player.press("Right", "Right")
    assert (walk.heading.text(), walk.verdict.text()) == ("The result", "You won!")
    player.press("Left", "Left", "Left")
    assert (walk.heading.text(), player.rail.betting.amount) == ("Move 1 of 2", bet)
    player.press("Esc")
    assert (walk.isVisible(), page.summary.isVisible()) == (False, True)


def test_keys_alone_open_a_stored_hand_and_come_back_to_it(progress):
    store_of(BLUNDER, WON)
    player, page = progress()
    player.window.play.side.reader.setFocus()
    player.press("Tab", "Tab", "Space")
    player.wait_for_the_coach()
    player.press("Tab", "Tab", "Tab", "Return")
    player.wait_for_the_coach()
    assert "You chose: Hit. Not quite." in player.heard[-1]
    player.press("Return")
    assert page.walkthrough.heading.text() == "The result"
    player.press("Esc")
    assert player.window.focusWidget() is page.summary.hands.buttons[1]
    assert (player.view.round, player.view.settled) == (1, False)


def test_another_table_closes_the_hand_and_shows_nothing_of_the_last(progress):
    player, page = progress(None, "10 10 10 9")
    player.press("S")
    player.wait_for_the_coach()
    choose(player, page.summary.hands.buttons[0])
    player.presenter.move_to("blackjack")
    player.look()
    player.wait_for_the_coach()
    assert text_of(page) == [NO_HANDS]


def test_while_the_coach_is_busy_no_old_words_stand(progress):
    player, page = progress(None, "10 10 10 9")
    slow_odds = Event()
    player.presenter.session.ask.later(lambda: slow_odds.wait(30))
    player.press("S")
    shown = text_of(page)
    slow_odds.set()
    assert shown == [WORKING]


def test_marks_that_come_late_appear_by_themselves(progress, qtbot, monkeypatch):
    store_of(BLUNDER)
    go_on, mark = Event(), store._marked
    monkeypatch.setattr(store, "_marked", lambda row: go_on.wait(30) and mark(row))
    player, page = progress()
    choose(player, page.all_time)
    assert "Still to be marked: 1 round." in text_of(page)
    go_on.set()
    qtbot.waitUntil(lambda: "Best moves: 0 of 1 (0%)." in text_of(page), timeout=30_000)


def test_all_time_says_why_it_has_no_figures(progress):
    player, page = progress(seed=1)
    player.press("S")
    choose(player, page.all_time)
    assert text_of(page) == [NO_HISTORY]
    sql("PRAGMA user_version = 3")
    choose(player, page.all_time)
    assert "a newer version" in player.heard[-1]
    player.presenter.session._history.enabled = False
    choose(player, page.all_time)
    assert text_of(page) == [keeper.SWITCHED_OFF]


def test_a_store_that_fails_is_said_once_in_the_window(sit):
    sql("PRAGMA user_version = 3")
    player = sit()
    for _ in range(3):
        player.press("S")
        player.presenter.session.wait_until_stored()
        player.press("Return")
    assert sum("Can't save your history" in words for words in player.heard) == 1


def test_new_game_abandons_the_round(sit):
    player = sit(cards="10 10 10 9")
    player.press("Ctrl+N")
    player.presenter.session.wait_until_stored()
    assert nets() == [None]


@pytest.mark.parametrize("showing", ["this visit", "all time", "a hand"])
def test_every_size_paints_with_its_words_inside_the_page(progress, qtbot, qtlog, showing):
    long_hand = record_of("2 10 2 7 A A A A 2 2 2 2 K", "hit " * 9, "blackjack")
    store_of(long_hand, record_of(*FOUR_HANDS, "blackjack"))
    sql("UPDATE results SET won = 4123456, lost = 4765432, net = -98765432.5, lowest = -98765432.5")
    player, page = progress("blackjack", "2 10 2 7 A A A A 2 2 2 2 2 K")
    player.press("Return", *"H" * 10)
    player.wait_for_the_coach()
    choose(player, page.summary.details_button)
    assert "2 2 A A A A 2 2 2 2 2 (18)" in str(text_of(page))
    if showing != "this visit":
        all_time(player, page, qtbot)
    if showing == "a hand":
        choose(player, page.summary.hands.buttons[0])
        player.press(*["Right"] * 4)
        player.wait_for_the_coach()
    for letter, width in [(13, 1), (13, 45), (13, 170), (20, 256), (26, 340), (45, 990)]:
        font = QFont()
        font.setPixelSize(letter)
        page.setFont(font)
        page.setFixedWidth(width)
        page.layout().activate()
        picture = look_at(page)
        if width >= 13 * letter:
            assert len(picture.texts) > 10
            assert [text for at, text in picture.texts if not 0 <= at.x() < width] == []
    assert [record.message for record in qtlog.records if "QPainter" in record.message] == []


def test_a_challenge_hides_the_panel_and_ends_with_its_result_to_step_through_and_copy(sit, qapp):
    player = sit(panels=["coach"])
    player.presenter.open(player.presenter.session.start_challenge("tiger"))
    side = player.window.play.side
    player.press(*["S", "Return"] * 19, "V", "C")
    assert not side.isVisible()
    player.press("S")
    player.wait_for_the_coach()
    page = side.page
    assert [line.text for line in page.lines()][:2] == [
        "Challenge TIGER: 8 of 20 best moves",
        "You got 6 points. Best play got 9 from the same cards.",
    ]
    assert sum(button.isVisible() for button in page.challenge.hands.buttons) == 12
    choose(player, page.challenge.copy)
    shared = "Challenge TIGER: 8 of 20 best moves, 6 points (best play got 9)"
    assert qapp.clipboard().text() == shared
    choose(player, page.challenge.hands.buttons[0])
    assert "seven of diamonds, three of clubs" in player.heard[-1]
    assert "You chose: Stay. Not quite." in player.heard[-1]
    player.press("Esc", "Return")  # a slip of Enter leaves the result on show
    assert (player.presenter.session.challenge, page.challenge.isVisible()) == (None, True)
    choose(player, page.challenge.back)
    assert "Your best challenge: 8 of 20." in [line.text for line in page.lines()]
    assert Settings()["panels"] == []


def test_the_end_of_a_challenge_leads_back_to_blackjack_and_says_so(sit):
    player = sit("blackjack")
    player.presenter.run("challenge")
    player.press(*["S", "Return"] * 20)
    assert any(line.startswith("Blackjack table.") for line in player.heard[-3:])
    assert player.rail.betting.isVisible()


def test_the_page_keeps_its_place_as_play_goes_on(progress, qtbot):
    store_of(*[WON, BLUNDER] * 10)
    player, page = progress()
    all_time(player, page, qtbot)
    choose(player, page.summary.details_button)
    bar = player.window.play.side.reader.verticalScrollBar()
    qtbot.waitUntil(lambda: bar.maximum() > 600)
    bar.setValue(place := bar.maximum() - 50)
    player.press("S")
    player.wait_for_the_coach()
    qtbot.waitUntil(lambda: text_of(page)[0].startswith("21 hands"))
    assert bar.value() == place


def test_enter_presses_the_button_in_focus_and_not_a_line_that_was_read_before(progress):
    player, page = progress(cards="10 10 10 9")
    player.press("S")
    player.wait_for_the_coach()
    player.press("F6", "End")
    page.all_time.setFocus()
    player.press("Return")
    assert page.all_time.isChecked()
