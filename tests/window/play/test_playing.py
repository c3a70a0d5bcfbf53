from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from scripted import BLACKJACK, CLASSIC, MESSAGES, each
from seeing import look_at

from twentyone.app.numbers import chips
from twentyone.app.settings import Settings
from twentyone.app.words.moves import MOVES

LAST_HAND = {"win": "You win!", "draw": "It's a draw!", "lose": "Dealer wins"}


def keys_for(script):
    return [MOVES[move].key for move in script.moves.split()]


@each(CLASSIC)
def test_scripted_classic_round(sit, script):
    player = sit("classic", script.cards, script.rules)
    player.press(*keys_for(script))
    header, computer, middle, yours = player.reads()
    player_total, computer_total, outcome = script.result
    assert yours.endswith(f" {player_total}")
    assert computer.endswith(f" {computer_total}")
    assert middle.startswith(MESSAGES[outcome])
    assert f"Last hand: {LAST_HAND[outcome]}" in header


@each(BLACKJACK)
def test_scripted_blackjack_round(sit, script):
    player = sit("blackjack", script.cards, script.rules)
    player.press(*str(script.bet), "Return", *keys_for(script))
    assert f"Chips: {chips(1000 + Decimal(script.result))}." in player.reads()[0]


def test_the_mouse_plays_and_the_last_hand_stays_up(sit):
    player = sit(cards="10 10 10 9")
    player.click(player.rail.moves["stay"])
    player.click(player.rail.deal)
    assert player.view.round == 2
    assert player.reads()[0].endswith("Last hand: You win!")


def test_a_screen_reader_finds_every_hand_and_hears_every_card(sit):
    player = sit(cards="10H 9S 6C 7D 5H KS")
    player.look()
    assert "Your hand: ten of hearts, six of clubs, 16" in player.reads()
    assert "seven" not in "".join(player.heard + player.reads())
    player.press("H", "T")
    told, repeated = player.heard[-2:]
    for words in ("five of hearts", "seven of diamonds", "king of spades", "You won!", "You 1"):
        assert words in told
        assert words in repeated


def test_the_result_waits_for_its_card(sit, qtbot):
    player = sit(cards="10 9 6 7 5 K")
    player.look()
    player.jab("H")
    assert player.view.score == (1, 0)
    assert player.table.display.view.score == (0, 0)
    qtbot.waitUntil(lambda: player.table.display.view is player.view)
    assert "You won!" in player.heard[-1]


@pytest.mark.parametrize("key", ["H", "Return", "X"])
def test_a_key_during_playback_finishes_it_and_does_nothing_else(sit, key):
    player = sit(cards="10 9 6 7")
    dealt = player.view
    assert player.table.playback.step
    player.jab(key)
    assert player.table.display.view is player.view is dealt


def test_a_held_key_acts_once(sit):
    player = sit("blackjack", "2 9 2 9 2 2 2", animation=False)
    player.press("Return", "H")
    player.hold(Qt.Key.Key_H)
    assert len(player.view.hand.cards) == 3


def test_the_second_half_of_a_double_click_is_ignored(sit):
    player = sit("blackjack", "2 9 2 9 2 2 2", animation=False)
    player.press("Return")
    player.click(player.rail.moves["hit"])
    QTest.mouseDClick(player.rail.moves["hit"], Qt.MouseButton.LeftButton)
    assert len(player.view.hand.cards) == 3


def test_a_chip_that_appears_under_a_double_click_is_not_pressed(sit):
    player = sit("blackjack", "10 9 10 8", animation=False)
    player.press("Return")
    player.jab("S")
    QTest.mouseClick(player.rail.betting.buttons["add 5"], Qt.MouseButton.LeftButton)
    assert player.rail.betting.amount == 10


def test_a_move_that_is_not_on_offer_is_refused_in_words(sit):
    player = sit("blackjack", "10 9 8 8")
    player.press("Return", "P")
    assert player.heard[-1].startswith("You can't split now")


def test_the_focus_goes_to_the_table_when_its_button_is_disabled(sit):
    player = sit(cards="10 10 10 9")
    player.press("Tab", "Tab")
    assert player.window.focusWidget() is player.rail.moves["stay"]
    player.press("Space")
    assert (player.view.settled, player.window.focusWidget()) == (True, player.table)


def test_chips_add_up_and_enter_repeats_the_bet(sit):
    player = sit("blackjack", "10 10 10 9 " * 2)
    betting = player.rail.betting
    for name in ("clear", "add 25", "add 25", "add 1"):
        player.click(betting.buttons[name])
    player.press("Up", "Return", "S", "Return")
    assert (player.view.round, player.view.bet) == (2, 56)


@pytest.mark.parametrize("typed", ["501", "0", "2.5", "-5"])
def test_a_bad_bet_is_refused_in_words_and_can_be_typed_over(sit, typed):
    player = sit("blackjack")
    player.press(*typed, "Return")
    assert (player.view.round, "whole number from 1 to 500" in player.heard[-1]) == (0, True)
    player.press("7", "C", "Return")
    assert (player.view.bet, player.window.play.side.isVisible()) == (7, True)


def test_a_typed_bet_is_neither_added_to_the_old_one_nor_clipped(sit):
    player = sit("blackjack", "10 10 10 9 " * 2)
    player.press("5", "0", "Ctrl+N", "5", "Return")
    assert player.view.bet == 5
    for key in "S150":  # while the dealer's card is still turning
        player.jab(key)
    player.press("Return")
    assert player.view.bet == 150


@pytest.mark.parametrize("typed", ["", "25", "2.5"])
def test_del_clears_the_whole_bet(sit, typed):
    player = sit("blackjack")
    player.press(*typed, "Del")
    assert player.rail.betting.field.text() == ""
    player.press("5", "Return")
    assert player.view.bet == 5


@pytest.mark.parametrize(
    ("keys", "on_the_felt", "read"),
    [
        (["2", "5"], 25, "press Enter to bet 25."),
        (["Up"], 15, "press Enter to bet 15."),
        (["2", "5", "L"], 25, "press Enter to bet 25."),
        (["2", "5", "Ctrl+1", "Ctrl+2"], 25, "press Enter to bet 25."),
        (["9", "9", "9"], 0, " Type a bet."),
        (["Del"], 0, " Type a bet."),
    ],
)
def test_the_felt_and_the_reading_name_the_bet_that_enter_would_place(sit, keys, on_the_felt, read):
    player = sit("blackjack")
    player.press(*keys, "T")
    assert (player.table.display.next_bet, player.heard[-1][-len(read) :]) == (on_the_felt, read)
    player.press("Return")
    assert player.view.bet == (on_the_felt or None)


def test_a_reading_goes_once_the_bet_that_it_names_has_changed(sit):
    player = sit("blackjack")
    player.press("T", "Up")
    assert player.table.display.remark == ""


def test_a_broke_player_is_offered_a_fresh_stack(sit):
    Settings().save({"chips": Decimal("0.5")})
    player = sit("blackjack")
    assert "Take 1,000 chips" in look_at(player.rail).words
    player.press("Return")
    assert (player.view.chips, player.rail.betting.isVisible()) == (1000, True)
