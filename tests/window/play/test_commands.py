"""New game, the match and the challenge, from the strip; and betting by mouse."""

from datetime import date
from decimal import Decimal

import pytest
from seeing import look_at

from twentyone.app.settings import Settings

A_WIN = "10 10 10 9 "


def shown(player):
    return look_at(player.table).words


def test_the_first_line_on_the_felt_is_the_aim(sit):
    player = sit()
    player.look()
    picture, felt = look_at(player.table), player.table.places.message
    _, first = min((at.y(), text) for at, text in picture.texts if felt.contains(at))
    assert first == "Get closer to 21 than the computer. You may take one more card"


def test_new_game_at_classic_deals_at_once_and_says_so(sit):
    player = sit(cards=A_WIN * 2)
    player.press("S", "Ctrl+N")
    assert player.view.actions
    for words in ("Game 2 begins", "You 1 : 0 Computer", "Game 2: 0 to 0"):
        assert words in shown(player)


def test_new_game_cannot_take_back_a_bet(sit):
    player = sit("blackjack", "10 10 6 10")
    button = player.window.strip.commands["new game"]
    player.press("Return")
    dealt = player.view
    player.press("Ctrl+N")
    player.click(button)
    assert (player.view, button.isEnabled()) == (dealt, False)
    assert player.heard[-2:] == ["Finish this hand first. Your bet is on the table."] * 2
    player.press("S", "Ctrl+N")
    assert player.view.game == 2


@pytest.mark.parametrize("command", ["new game", "match"])
def test_one_click_starts_a_match_and_ending_it_asks_first(sit, command):
    player = sit(cards=A_WIN * 4)
    strip = player.window.strip
    player.click(strip.commands["match"])
    assert ("First to 5" in shown(player), strip.commands["match"].isChecked()) == (True, True)
    dealt = player.view
    for no in ("N", "Esc"):
        player.click(strip.commands[command])
        player.press("S", "Return")
        assert "End the match?" in shown(player)
        player.press(no)
        assert (player.view, "First to 5" in shown(player)) == (dealt, True)
    player.click(strip.commands[command])
    player.click(player.rail.moves["yes"])
    assert ("First to 5" in shown(player), player.view.game) == (False, dealt.game + 1)


def test_a_challenge_is_one_click_away_gives_no_help_and_closes_with_its_mark(sit):
    player = sit("blackjack")
    player.click(player.window.strip.commands["challenge"])
    assert f"Challenge {date.today()}" in shown(player)
    player.press(*["S", "Return"] * 6)
    dealt = player.view
    for key in ("?", "C", "G", "V", "Ctrl+N", "Ctrl+2", "Ctrl+3", "Ctrl+R"):
        player.heard.clear()
        player.press(key)
        assert "challenge" in player.heard[-1], key
    assert (player.view, "Hand 7 of 20" in shown(player)) == (dealt, True)
    player.press(*["S", "Return"] * 13)
    for key in ("S", "Return"):
        player.jab(key)
    player.look()
    assert f"{player.presenter.session.last_challenge.best_moves} of 20 best moves" in shown(player)
    assert "Play on" in look_at(player.rail).words
    player.press("Return")
    assert (" of 20" in shown(player), player.window.screens.place) == (False, "blackjack")


@pytest.mark.parametrize("command", ["new game", "match", "challenge"])
@pytest.mark.parametrize("place", ["Ctrl+1", "Ctrl+3"])
def test_after_a_command_by_keyboard_enter_deals(sit, command, place):
    player = sit()
    player.press(place)
    player.window.strip.commands[command].setFocus()
    player.press("Return", "Ctrl+1" if (command, place) == ("new game", "Ctrl+3") else "T", "S")
    settled = player.view
    player.press("Return")
    assert (player.view.game, player.view.round) == (settled.game, settled.round + 1)


def test_leaving_a_challenge_asks_first(sit):
    player = sit()
    button = player.window.strip.commands["challenge"]
    player.click(button)
    player.click(button)
    assert ("Leave the challenge?" in shown(player), button.isChecked()) == (True, True)
    player.press("Y")
    assert ("Hand 1 of 20" in shown(player), button.isChecked()) == (False, False)


@pytest.mark.parametrize(
    ("clicks", "bet"),
    [
        (["add 1", "take back"], 30),
        (["take back", "take back"], 0),
        (["halve"], 15),
        (["double", "double"], 120),
        (["add 100", "repeat"], 30),
        (["clear", "repeat"], 30),
    ],
)
def test_a_bet_is_changed_by_mouse(sit, clicks, bet):
    player = sit("blackjack", A_WIN * 2)
    player.press("3", "0", "Return", "S")
    for name in clicks:
        player.click(player.rail.betting.buttons[name])
    assert (f"Next bet {bet}" if bet else "No bet yet") in shown(player)
    player.press("Return")
    assert (player.view.round, player.view.bet) == ((2, bet) if bet else (1, 30))


def test_a_challenge_opens_with_a_short_headline_over_its_task(sit):
    player = sit()
    player.click(player.window.strip.commands["challenge"])
    banner = player.table.display.screen.banner
    assert banner.headline == f"Challenge {date.today()} begins"
    assert "Make the best move in 20 hands" in shown(player)


def test_the_button_that_takes_a_chip_back_says_which(sit):
    player = sit("blackjack")
    button, labels = player.rail.betting.buttons["take back"], []
    player.press(*"131")
    for _ in range(4):
        labels.append(look_at(button).words)
        player.click(button)
    assert labels == ["−1", "−5", "−25", "−100"]


def test_the_keys_on_the_betting_buttons_work_from_the_field_too(sit):
    player = sit("blackjack")
    player.press("4", "0", "X", "X", "/", "Return")
    assert player.view.bet == 80


@pytest.mark.parametrize(
    ("chips", "bet", "words"),
    [(1000, 500, "500 is the most"), (320, 320, "all the chips you have")],
)
def test_meeting_a_limit_says_so(sit, chips, bet, words):
    Settings().save({"chips": Decimal(chips)})
    player = sit("blackjack")
    assert "Bets 1 to 500" in shown(player)
    for _ in range(5):
        player.click(player.rail.betting.buttons["add 100"])
    assert (words in shown(player), words in player.heard[-1]) == (True, True)
    assert f"Bet {bet}" in shown(player)


def test_chips_at_stake_leave_your_chips(sit):
    player = sit("blackjack", "8 A 8 7 10 10")
    for key, left in (("Return", "990"), ("Y", "985"), ("P", "975")):
        player.press(key)
        assert f"Your chips {left}" in shown(player)


@pytest.mark.parametrize("size", [(640, 480), (1280, 800)])
def test_the_move_buttons_are_all_one_width(sit, qapp, size):
    player = sit("blackjack", "8 9 8 7")
    player.window.resize(*size)
    qapp.processEvents()
    player.press("Return")
    assert len({move.width() for move in player.rail.moves.values() if move.isVisible()}) == 1
