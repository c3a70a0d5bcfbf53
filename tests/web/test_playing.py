"""The built page, played in Chromium."""

import re

import pytest
from browsing import ROOT

from twentyone import Blackjack, Classic, chart, grade
from twentyone.app.words.moves import MOVES
from twentyone.odds import chart_move

pytestmark = pytest.mark.browser

COUNT_SOUNDS = """
window.heard = [];
AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer?.duration) };
"""


def test_a_first_hand_is_played_before_python_arrives_and_then_counts(new_tab, server):
    release = server.hold(".wasm")
    tab = new_tab(reduced_motion="no-preference").open("?casino=false", state="loading")
    tab.until("#move-hit:not([aria-disabled])").press("h")
    played, score = tab.cards, tab.text(".score")
    assert len(played) >= 5
    assert not tab.button("Blackjack").is_visible()
    tab.press("Enter").sees("Getting the game ready")
    release.set()
    tab.until("#move-hit:not([aria-disabled])")  # the Deal was kept
    assert (len(tab.cards), tab.text(".score")) == (3, score)
    tab.press("v").click("All time").sees("1 hand:", "#panel")
    assert not any("numpy" in name for name, _ in server.sent)


def test_classic_by_touch_with_pictures_sound_and_speech(new_tab):
    tab = new_tab(has_touch=True, reduced_motion="no-preference")
    tab.page.add_init_script(COUNT_SOUNDS)
    tab.open("?cards=10S 9H 6D 7C 5S KH").sees("Your hand: ten of spades", "#said")
    tab.page.wait_for_timeout(300)
    tab.button("Hit").tap()
    tab.sees("You won!", "#table").sees("You won!", "[aria-live]")
    assert tab.cards == ["9H", "7C", "KH", "10S", "6D", "5S"]
    picture = tab.page.eval_on_selector(
        "[data-card=KH]", "card => getComputedStyle(card).backgroundImage"
    )
    assert tab.page.request.get(re.search(r'"(.*/KH.webp)"', picture)[1]).ok
    assert max(tab.page.evaluate("heard")) > 0.5  # the tune, which is longer than a card's sound


@pytest.mark.parametrize("table", [Classic, Blackjack])
def test_seeded_rounds_are_the_librarys(new_tab, table):
    tab, library = new_tab().open(f"?seed=7&table={table.__name__}"), table(seed=7)
    for number in range(8):
        view = library.deal(10) if table is Blackjack else library.deal()
        if number or table is Blackjack:
            tab.press("Enter")
        while view.actions:
            tab.press(MOVES[chart_move(view)].key.lower())
            view = library.act(chart_move(view))
        assert tab.cards == [card.code for hand in (view.dealer, *view.hands) for card in hand]
    assert f"{view.score.player} : {view.score.computer}" in tab.text(".score")


def test_blackjack_with_a_typed_bet_a_hint_and_the_librarys_chart(new_tab):
    tab = new_tab().open("?table=blackjack&cards=8 6 8 10 3 9 10 10")
    tab.page.keyboard.type("150")
    tab.press("Enter").sees("Your chips 850").click("Hint").sees("Split.", "#table")
    tab.press("g").until("table.grid")
    cells = [code for row in chart(Blackjack()).rows.values() for code in row.values()]
    assert tab.page.locator(".grid td").all_inner_texts() == cells
    tab.press("p", "d", "s").sees("Your chips 1,450")


def test_a_bet_typed_while_the_cards_move_loses_no_digit(new_tab):
    tab = new_tab(reduced_motion="no-preference").open("?table=blackjack&cards=10 2 10 2 2 2 2 2 9")
    tab.press("Enter").page.wait_for_timeout(300)
    tab.page.keyboard.press("s")
    tab.until(".moving").page.keyboard.type("150", delay=30)
    tab.sees("Next bet 150")


def test_a_double_click_and_a_held_key_act_once(new_tab):
    tab = new_tab().open("?table=blackjack&cards=2 9 2 8 2 2 2 2 2").press("Enter")
    tab.page.wait_for_timeout(400)
    tab.button("Hit").dblclick(delay=150)
    tab.page.wait_for_timeout(400)
    for _ in range(3):
        tab.page.keyboard.down("h")
        tab.page.wait_for_timeout(400)
    tab.press("t")
    assert len(tab.cards) == 1 + 4


def test_practice_at_blackjack_fills_its_map(new_tab):
    tab = new_tab().open("?table=blackjack&seed=1").click("Practice").sees("Question 1 of 20")
    tab.press("s").sees(re.compile("^(Right|Not quite)"), "#table")
    assert tab.page.locator(".known-square, .shaky-square").count()
    tab.press("Enter").sees("Question 2 of 20")
    tab.page.get_by_label("Topic").select_option("True count")
    tab.page.get_by_role("textbox", name="Count").wait_for()
    tab.page.focus("#table")
    tab.page.keyboard.type("-40")
    tab.press("Enter").sees("You said -40")


def test_house_rules_and_looks_last(new_tab):
    tab = new_tab().open().click("Menu")
    tab.page.get_by_label("Felt").select_option("Blue")
    tab.click("House rules…").page.get_by_role(
        "combobox", name="Aces count", exact=True
    ).select_option("11")
    tab.click("Use these rules").sees("rules", "#table").open().sees("Aces count 11")
    assert tab.page.get_attribute("html", "data-felt") == "blue"


def test_a_strategy_is_marked_kept_and_downloaded(new_tab):
    code = "def strategy(view):\n    return 'hit' if view.hand.total < 15 else 'stay'  # ≥\n"
    space = {}
    exec(code, space)
    tab = new_tab().open().click("Write a strategy").sees("def strategy", "#editor")
    tab.write(code).page.keyboard.press("Control+Enter")
    tab.sees(f"{-100 * grade(Classic(), space['strategy']).value:.2f} points", "#panel")
    tab.open().click("Write a strategy").sees("≥", "#editor")
    with tab.page.expect_download() as download:
        tab.click("Download")
    assert download.value.suggested_filename == "strategy.py"
    assert download.value.path().read_text("utf-8") == code


def test_the_exercise_is_checked_without_running_its_game(new_tab):
    tab = new_tab().open().click("Write a strategy")
    tab.page.get_by_label("What to write").select_option("game")
    tab.sees("def card_value", "#editor")
    tab.write((ROOT / "examples/game_window.py").read_text("utf-8")).click("Mark")
    for function in ("card_value", "computer_draws", "winner"):
        tab.sees(f"✓ {function}", "#panel")


@pytest.mark.parametrize(
    ("body", "explained"),
    [
        ("while True: pass", "10-second time limit"),
        ("kept = []\n    while True: kept.append(bytes(10**7))", "memory"),
        ("return strategy(view)", "itself"),
        ("raise ValueError('<img src=x>')", "<img src=x>"),
    ],
)
def test_bad_code_is_stopped_and_explained_and_the_game_plays_on(new_tab, body, explained):
    tab = new_tab().open("?cards=10 9 10 9").click("Write a strategy")
    tab.write(f"def strategy(view):\n    {body}\n").click("Mark").sees(explained, "#panel")
    assert not tab.page.locator("img").count()
    tab.click("Classic").sees("showing 9").press("s").sees("You won!")
