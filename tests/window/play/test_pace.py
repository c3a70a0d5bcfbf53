"""Every press acts, is kept for a moment and then acts, or is refused to the eye and the ear."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from seeing import look_at

from twentyone.app.replay import Event
from twentyone.app.screen.pace import PACES
from twentyone.window.sound.speaker import Speaker

A_WIN = "10 10 10 9 "
with_and_without_motion = pytest.mark.parametrize("animation", [True, False])


@pytest.fixture
def sounds(monkeypatch):
    played = []
    monkeypatch.setattr(Speaker, "start", lambda speaker: None)
    monkeypatch.setattr(Speaker, "play", lambda speaker, sound: played.append(sound))
    return played


@with_and_without_motion
def test_an_early_deal_shows_the_result_and_then_deals_once(sit, qtbot, animation):
    player = sit(cards=A_WIN * 3, animation=animation)
    player.look()
    for key in ("S", "Return", "Space", "Return"):
        player.jab(key)
    assert "You won!" in look_at(player.table).words
    assert (player.view.round, player.rail.deal.is_marked) == (1, True)
    qtbot.waitUntil(lambda: player.view.round == 2)
    player.look()
    assert (player.view.round, player.view.settled) == (2, False)


def test_an_early_click_on_the_greyed_deal_is_kept_too(sit):
    player = sit(cards=A_WIN * 2)
    player.look()
    player.jab("S")
    assert not player.rail.deal.isEnabled()
    QTest.mouseClick(player.rail.deal, Qt.MouseButton.LeftButton)
    player.look()
    assert player.view.round == 2


@with_and_without_motion
def test_no_move_is_made_on_cards_that_were_not_showing(sit, animation):
    player = sit(cards=A_WIN * 2, animation=animation)
    player.press("S")
    for key in ("Return", "H", "H", "S"):
        player.jab(key)
    assert (player.view.round, player.view.settled) == (2, False)
    assert "Look at your cards first." in look_at(player.table).words


def test_a_move_counts_while_the_face_down_card_is_still_on_its_way(sit):
    player = sit(cards=A_WIN * 2)
    player.press("S")
    player.jab("Return")
    playback = player.table.playback
    while not playback.step.view.face_down:
        playback._clock.setCurrentTime(10_000)
    player.jab("S")
    assert player.view.settled


@with_and_without_motion
def test_a_double_press_of_deal_does_not_bet_again_after_a_blackjack(sit, animation):
    player = sit("blackjack", "A 9 K 8", animation=animation)
    player.look()
    player.jab("Return")
    player.jab("Return")
    player.look()
    assert (player.view.round, player.view.settled) == (1, True)


@pytest.mark.parametrize("then", ["Up", "Ctrl+1"])
def test_a_kept_deal_is_dropped_when_the_bet_or_the_table_changes(sit, then):
    player = sit("blackjack", A_WIN * 2)
    player.press("Return")
    for key in ("S", "Return", then):
        player.jab(key)
    player.press("Ctrl+2")
    assert player.view.round == 1


def test_a_bet_that_is_cut_down_is_announced_and_not_placed_by_an_early_deal(sit):
    player = sit("blackjack", "10 10 9 10")
    player.presenter.session._seat.table.set_chips(130)
    player.press("1", "0", "0", "Return")
    player.jab("S")
    player.jab("Return")
    player.look()
    assert player.view.round == 1
    player.press("Esc")
    assert "Your bet is now 30" in look_at(player.table).words
    assert "Your bet is now 30" in "".join(player.heard)


@pytest.mark.parametrize(
    ("before", "key", "answer"),
    [
        (["S"], "H", "There is no hand to play now. Press Enter to deal."),
        ([], "Return", "Play this hand first. Hit (h) or stay (s)?"),
        ([], "D", "You can't double now"),
        ([], "Z", "Hit (h) or stay (s)?"),
        ([], "L", "There is nothing to count here"),
    ],
)
def test_a_press_that_does_nothing_is_seen_spoken_and_heard(sit, sounds, before, key, answer):
    player = sit(cards=A_WIN, sound=True)
    player.press(*before)
    view = player.view
    player.press(key)
    words = look_at(player.table).words
    assert (answer in words, answer in player.heard[-1], sounds[-1]) == (True, True, "knock")
    assert (player.view, "You won!" in words) == (view, bool(before))


def test_a_reminder_goes_by_itself(sit):
    player = sit(cards=A_WIN)
    player.press("S", "H")
    assert player.presenter._reminding.isActive()
    player.presenter._reminding.timeout.emit()
    assert "20 beats 19" in look_at(player.table).words


@pytest.mark.parametrize(("speed", "press"), [("normal", 1000), ("fast", 700)])
def test_the_longest_hand_of_classic_fits_into_two_presses(speed, press):
    pace = PACES[speed]
    hand = [Event.DRAW, Event.TURN, Event.DEALER_DRAW, Event.CLEAR, *[Event.DEAL] * 3]
    late_frames = 17 * len(hand)
    assert sum(pace.steps[step] for step in hand) + pace.to_see_a_result + late_frames < 2 * press


def test_the_speed_is_chosen_in_the_menu_and_remembered(sit):
    def time_of_a_card(player):
        player.look()
        player.jab("H")
        return player.table.playback.step and player.table.playback._clock.duration()

    def after_choosing(speed):
        sit().window.menus.speeds[speed].trigger()
        return time_of_a_card(sit(cards=A_WIN))

    usual = time_of_a_card(sit(cards=A_WIN))
    assert after_choosing("fast") < 0.6 * usual
    assert (after_choosing(None), after_choosing("normal")) == (None, usual)
