from threading import Event

import pytest

from twentyone.app.coach import worker
from twentyone.window.panels.review import MOST_POINTS, thinned


@pytest.fixture
def catch_up(qapp):
    def wait_for_every_answer():
        worker.submit(int).result()
        qapp.processEvents()

    return wait_for_every_answer


@pytest.fixture
def slow_odds():
    """Holds the odds worker up until it is set."""
    go = Event()
    worker.submit(go.wait)
    yield go
    go.set()


def test_a_hint_names_the_best_move_and_points_at_its_button(sit, catch_up):
    player = sit(cards="10 9 10 7")
    player.press("?")
    catch_up()
    assert player.heard[-1].startswith("Stay: it wins")
    assert player.rail.moves["stay"].hinted


def test_play_goes_on_without_the_odds_and_a_late_answer_is_dropped(sit, slow_odds, catch_up):
    player = sit(cards="10 9 10 7 K  2 9 3 7", panels=["coach"])
    player.press("?", "S", "Return")
    assert player.view.round == 2
    slow_odds.set()
    catch_up()
    assert not any("Stay: " in words for words in player.heard)
    assert player.window.side.panels["coach"].hint.text().startswith("Hit: ")


def test_the_coach_values_each_move_and_notes_a_mistake(sit, catch_up):
    player = sit("blackjack", "10 6 10 9", panels=["coach"])
    coach = player.window.side.panels["coach"]
    player.press("Return")
    catch_up()
    for label in ("Hit -", "Stay +", "Double -", "Split +", "Surrender -5.00"):
        assert label in coach.bars.accessibleName()
    player.press("R")
    catch_up()
    assert coach.note.text().startswith("Surrendering on 20 cost 12.0")
    catch_up()
    assert coach.hint.text().startswith("Looking back at your last move, with 10 10 (20) against 6")
    player.jab("Return")
    assert not coach.bars.isVisible()


def test_the_review_waits_for_the_result_and_follows_the_table(sit, catch_up):
    player = sit(cards="10 10 10 9 K", panels=["review"])
    review = player.window.side.panels["review"]
    player.look()
    catch_up()
    player.jab("H")
    catch_up()
    assert review.hands.text().startswith("No hands")
    player.look()
    catch_up()
    assert review.mistakes.accessibleName().startswith("10 10 (20) against 10: hitting cost")
    assert not review.grab().isNull()
    player.press("Ctrl+2")
    assert not review.mistakes.isVisible()


def test_the_chart_marks_the_hand_and_never_shows_other_rules(sit, catch_up):
    player = sit(cards="10 9 6 7", panels=["chart"])
    chart = player.window.side.panels["chart"]
    player.look()
    catch_up()
    assert chart.grid.mark == ("hard 16", "9")
    player.game.move_to("blackjack")
    assert not chart.grid.isVisible()
    catch_up()
    assert "Pair 8: split against 2 to A." in chart.grid.accessibleDescription()


def test_ten_thousand_hands_make_a_short_line_that_keeps_its_peak():
    line = tuple(99.0 if hand == 5_003 else hand % 7 for hand in range(10_001))
    points = thinned(line)
    assert len(points) <= MOST_POINTS + 4
    assert {(0, 0), (5_003, 99), (10_000, 4)} <= set(points)
