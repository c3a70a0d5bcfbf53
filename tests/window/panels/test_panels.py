from threading import Event

import pytest
from seeing import look_at

from twentyone.app import questions
from twentyone.window.panels.panel import Bar
from twentyone.window.panels.progress.figures import MOST_POINTS, thinned
from twentyone.window.widgets import theme


def test_a_hint_names_the_best_move_and_points_at_its_button(sit):
    player = sit(cards="10 9 10 7")
    player.press("?")
    player.wait_for_the_coach()
    assert player.heard[-1].startswith("Stay. 92% of cards")
    assert player.rail.moves["stay"].is_marked


def test_play_goes_on_without_the_odds_and_a_late_answer_is_dropped(sit):
    player = sit(cards="10 9 10 7 K  2 9 3 7", panels=["coach"])
    slow_odds = Event()
    player.presenter.session.ask.later(lambda: slow_odds.wait(30))
    player.press("?", "S", "Return")
    assert player.view.round == 2
    slow_odds.set()
    player.wait_for_the_coach()
    assert not any("Stay. " in words for words in player.heard)
    assert player.window.play.side.page.lead.text().startswith("Hit. ")


def test_the_coach_values_each_move_and_notes_a_mistake(sit):
    player = sit("blackjack", "10 6 10 9", panels=["coach"])
    coach = player.window.play.side.page
    player.press("Return")
    player.wait_for_the_coach()
    for label in ("Hit: -", "Stay (best): +", "Double: -", "Split: +", "Surrender: -5.00"):
        assert label in " ".join(coach.moves.lines)
    player.press("R")
    player.wait_for_the_coach()
    assert coach.mistake.text().startswith("Stay was the best move. On average, surrendering")
    player.wait_for_the_coach()
    assert coach.lead.text().startswith("These were the odds for your last move, with 10 10 (20)")
    player.jab("Return")
    assert not coach.moves.isVisible()


@pytest.mark.parametrize("text_size", [100, 150, 200])
@pytest.mark.parametrize("panel", ["coach", "chart", "review"])
def test_no_page_is_wider_than_a_small_window_s_panel(sit, panel, text_size):
    player = sit("blackjack", "10 9 6 8", panels=[panel], text_size=text_size)
    player.window.resize(640, 480)
    player.press("Return", "S")
    for _ in range(3):
        player.wait_for_the_coach()
    side = player.window.play.side
    assert side.page.width() <= side.reader.viewport().width()


def test_the_review_waits_for_the_result_and_follows_the_table(sit):
    player = sit(cards="10 10 10 9 K", panels=["review"])
    review = player.window.play.side.page
    player.look()
    player.wait_for_the_coach()
    player.jab("H")
    player.wait_for_the_coach()
    assert review.why_empty.text().startswith("No hands")
    player.look()
    player.wait_for_the_coach()
    assert review.summary.hands.buttons[0].row.spoken.endswith("Hit. 1 mistake.")
    assert not review.grab().isNull()
    player.press("Ctrl+2")
    assert not review.summary.isVisible()


def test_the_chart_marks_the_hand_and_never_shows_other_rules(sit):
    player = sit(cards="10 9 6 7", panels=["chart"])
    chart = player.window.play.side.page
    player.look()
    player.wait_for_the_coach()
    assert chart.grid.mark == ("hard 16", "9")
    player.presenter.move_to("blackjack")
    assert not chart.grid.isVisible()
    player.wait_for_the_coach()
    assert "Pair 8: split against 2 to A." in chart.grid.lines


def test_ten_thousand_hands_make_a_short_line_that_keeps_its_peak():
    line = tuple(99.0 if hand == 5_003 else hand % 7 for hand in range(10_001))
    points = thinned(line)
    assert len(points) <= MOST_POINTS + 4
    assert {(0, 0), (5_003, 99), (10_000, 4)} <= set(points)


@pytest.mark.parametrize(("cards", "side"), [("10 6 10 9", 1), ("10 10 6 9", -1)])
def test_a_bar_runs_right_for_a_winning_move_and_left_for_a_losing_one(sit, cards, side):
    player = sit("blackjack", cards, panels=["coach"])
    player.press("Return")
    player.wait_for_the_coach()
    bars = [look_at(bar) for bar in player.window.play.side.page.moves.findChildren(Bar)]
    middle = bars[0].image.width() / 2
    wins = [x for bar in bars for x in bar.columns_of(theme.WIN)]
    losses = [x for bar in bars for x in bar.columns_of(theme.LOSS)]
    assert (bool(wins), bool(losses)) == (side > 0, True)
    assert all(x > middle for x in wins)
    assert all(x < middle for x in losses)


def test_a_failed_coach_is_told_once_and_play_goes_on(sit, monkeypatch, caplog):
    monkeypatch.setattr(questions, "opinion", lambda *_: 1 / 0)
    player = sit(cards="10 10 10 9")
    for _ in range(2):
        player.press("?")
        player.wait_for_the_coach()
        player.press("Esc")
    assert sum("The coach failed" in words for words in player.heard) == 1
    assert "ZeroDivisionError" in caplog.text
    player.press("S")
    assert player.view.settled


def test_a_refill_breaks_the_painted_line(sit):
    player = sit("blackjack", "10 10 9 A " * 2, panels=["review"])
    player.press(*"500", "Return", "Return")
    player.wait_for_the_coach()
    assert "Refill" not in look_at(player.window.play.side.page).words
    player.press("Return")
    player.wait_for_the_coach()
    assert "Refill" in look_at(player.window.play.side.page).words
