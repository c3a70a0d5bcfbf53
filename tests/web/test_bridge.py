"""The page's Python, without a browser."""

import base64
import io
import random
import re
import zipfile
from collections import Counter

import pytest
from pretend_page import PretendPage

from twentyone import Blackjack, Classic, grade
from twentyone.app.settings import Settings
from twentyone.odds import chart_move
from web.bridge import odds, words
from web.building.openings import opening

A_SPLIT = "?table=blackjack&cards=8 6 8 10 3 9 10 10"
MARKUP = "<img/src>"


def play_a_challenge(page, key="s"):
    for hand in range(1, 21):
        assert f"Hand {hand} of 20" in page.text("table")
        page.press(key, *["Enter"] * (hand < 20))


def test_a_hand_of_classic_is_shown_heard_and_told():
    page = PretendPage("?cards=10S 9H 6D 7C 5S KH")
    assert page.cards == ["9H", "10S", "6D"]
    assert "Your hand: ten of spades, six of diamonds, 16." in page.said[-1]
    frames = page.click("Hit")["frames"]
    assert page.cards == ["9H", "7C", "KH", "10S", "6D", "5S"]
    assert "You 1 : 0 Computer" in page.text("table")
    assert 'class="banner message won"' in page.parts["table"]
    assert page.sounds[-1] == "win"
    assert page.said[-1].startswith("You won!")
    moving = [frame["parts"]["table"] for frame in frames if frame["ms"]]
    assert len(moving) == 3
    assert not any("You won!" in table for table in moving)


def test_the_face_down_card_never_reaches_the_page():
    assert "7C" not in str(PretendPage("?cards=10S 9H 6D 7C").parts)


def test_reduced_motion_moves_no_card():
    page = PretendPage(prefers_motion=False)
    assert not any(frame["ms"] for frame in page.press("s")["frames"])
    assert page.look["motion"] == "off"


@pytest.mark.parametrize("table", [Classic, Blackjack])
def test_seeded_rounds_are_the_librarys(table):
    page, library = PretendPage(f"?seed=7&table={table.__name__}"), table(seed=7)
    for number in range(25):
        view = library.deal(10) if table is Blackjack else library.deal()
        if number or table is Blackjack:
            page.press("Enter")
        while view.actions:
            page.send("move", chart_move(view), by_player=True)
            view = library.act(chart_move(view))
        assert page.cards == [card.code for hand in (view.dealer, *view.hands) for card in hand]


def test_a_move_before_its_cards_were_seen_is_refused():
    page = PretendPage("?cards=10 9 6 7")
    page.press("h", elapsed=100)
    assert (len(page.cards), page.sounds[-1]) == (3, "knock")
    assert "Look at your cards first" in page.text("table")
    page.press("h", elapsed=400)
    assert len(page.cards) > 3


def test_an_early_deal_is_kept_until_the_result_has_had_its_moment():
    page = PretendPage("?cards=10 9 10 9")
    page.press("s")
    page.press("Enter", elapsed=300)
    assert "You won!" in page.text("table")
    assert 0 < page.timers["kept_deal"] < 500
    page.send("kept_deal")
    assert "You won!" not in page.text("table")


def test_betting_by_chips_keys_and_typing():
    page = PretendPage("?table=blackjack&cards=10 9 10 9")
    page.click("25", "rail")
    page.press("x", "ArrowUp")
    assert "Bet 75" in page.text("table")
    page.enter("type_bet", "2.5")
    page.press("Enter")
    assert "not '2.5'" in page.text("table")
    page.enter("type_bet", "120")
    page.press("Enter", "s")
    assert "Your chips 1,120" in page.text("table")


def test_blackjacks_odds_go_elsewhere_and_a_late_hint_is_dropped():
    page = PretendPage(A_SPLIT)
    page.press("Enter", "?")
    assert "Split." in page.text("table")
    page.does_errands = False
    ((errand, _, job),) = page.press("?")["errands"]
    page.press("p")
    page.does_errands = True
    page.send("odds_done", odds.answer(job))
    assert errand == "odds"
    assert "Split." not in page.text("table")


def test_odds_that_fail_are_told_and_the_next_are_tried():
    page = PretendPage(A_SPLIT)
    page.does_errands = False
    page.press("Enter", "?")
    page.send("odds_done", "")
    assert words.NO_ODDS in page.text("notices")
    assert page.press("?")["errands"]


def test_the_coach_the_chart_feedback_and_progress():
    page = PretendPage(A_SPLIT)
    page.press("f", "Enter", "c")
    assert "Split (best)" in page.text("panel")
    page.press("g")
    assert re.search(
        r'pair 8</th>(<td[^>]*>P</td>){4}<td[^>]*aria-current="true">P<', page.parts["panel"]
    )
    page.press("s", "v")
    assert "Split" in page.text("feedback")
    assert 'class="wrong"' in page.parts["feedback"]
    assert "1 mistake" in page.text("panel")
    page.click("16 against")
    assert "You chose: Stay" in page.text("dialog")


def test_a_counter_is_asked_for_the_count():
    page = PretendPage("?table=blackjack&seed=2")
    page.send("toggle_count", "ask", by_player=True)
    while not page.text("caption"):
        assert "Running count" not in page.text("table")
        actions = page.game.session.view.actions
        page.press("n" if "decline" in actions else "s" if actions else "Enter")
        assert page.game.session.rounds_played < 30
    count = page.game.session.view.shoe.running_count
    page.enter("type_count", str(count))
    page.press("Enter")
    assert ("Right" in page.text("table"), page.text("caption")) == (True, "")


def test_house_rules_are_used_and_saved():
    page = PretendPage("?table=blackjack")
    page.send("house_rules", by_player=True)
    six_decks = page.text("worth")
    page.enter("rule decks", "1")
    assert page.text("worth") != six_decks
    page.click("Use these rules")
    assert (Settings()["blackjack.decks"], page.parts["dialog"]) == (1, "")


def test_a_challenge_begun_at_blackjack_goes_back_there():
    page = PretendPage("?table=blackjack&challenge=7b")
    play_a_challenge(page)
    page.press("Enter")
    assert (page.look["place"], page.cards) == ("blackjack", [])
    assert page.said[-1].startswith("Blackjack table.")


def test_a_challenge_has_no_help_and_ends_with_its_result():
    page = PretendPage("?challenge=7b")
    for key in ("?", "c", "ctrl+3", "ctrl+4", "ctrl+2"):
        page.press(key)
        assert (page.sounds[-1], page.parts["panel"], page.look["place"]) == (
            "knock",
            "",
            "classic",
        )
    play_a_challenge(page)
    assert re.search(r"Challenge 7B: \d+ of 20 best moves", page.text("panel"))
    page.click("Hand ", "panel")
    assert "You chose: Stay" in page.text("dialog")


def test_a_match_of_ones_own_length():
    page = PretendPage("?cards=2 2 2 2 10 9 10 9")
    page.send("match_dialog", by_player=True)
    page.enter("start_match", "none")
    assert "whole number" in page.text("refusal")
    page.enter("start_match", "1")
    page.press("s")
    assert "You win the match!" in page.text("table")


def test_practice_asks_marks_and_maps():
    page = PretendPage("?seed=1")
    page.click("Practice")
    assert "Question 1 of 20" in page.text("table")
    view = page.game.session.practice.view.question.view
    page.send("move", chart_move(view), by_player=True)
    assert "1 of 1 right" in page.text("table")
    assert (page.sounds[-1], "known-square" in page.parts["panel"]) == ("win", True)
    page.click("Finish")
    assert "You got 1 of 1 right" in page.text("table")


def test_the_running_count_is_drilled():
    page = PretendPage("?table=blackjack")
    page.click("Practice")
    page.enter("practice_topic", "running")
    question, seen = page.game.session.practice.view.question, []
    page.press("Enter")
    while page.timers.pop("next_card", None):
        seen += page.cards
        page.send("next_card")
    assert seen == [card.code for card in question.cards]
    page.enter("type_count", str(question.right_answer - 1))
    page.press("ArrowUp", "Enter")
    assert "1 of 1 right" in page.text("table")


def test_a_strategy_gets_the_librarys_mark_and_is_kept(home):
    page, code = PretendPage(), "def strategy(view):\n    return 'stay'  # höhe\n"
    page.click("Write")
    assert "def strategy(view):" in page.errands[-1][2]
    page.send("edit", code)
    page.click("Mark")
    assert f"{-100 * grade(Classic(), lambda view: 'stay').value:.2f} points" in page.text("panel")
    later = PretendPage()
    later.click("Write")
    assert later.errands[-1] == ["edit", words.YOUR_CODE, code]


def test_the_exercises_functions_are_checked():
    page = PretendPage()
    page.click("Write")
    page.enter("exercise", "game")
    page.send("edit", page.errands[-1][2] + "\ndef computer_draws(total):\n    return total < 17\n")
    page.click("Mark")
    assert "✓ computer_draws" in page.text("panel")
    assert "✗ winner" in page.text("panel")


def test_text_from_a_link_or_from_code_stays_text():
    page = PretendPage(f"?challenge={MARKUP}&table={MARKUP}&{MARKUP}=1")
    assert page.text("notices").count(MARKUP) == 2
    assert MARKUP.upper() in page.text("table")
    assert "<img" not in str(page.parts).lower()
    page = PretendPage()
    page.click("Write")
    page.send("edit", f"def strategy(view):\n    print({MARKUP!r})\n    return {MARKUP!r}")
    page.click("Mark")
    assert page.text("panel").count(MARKUP) == 2
    assert "<img" not in str(page.parts)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("table=poker", "table must be one of classic, blackjack"),
        ("seed=abc", "seed must be a whole number, not 'abc'"),
        ("cards=10 Z", "'Z'"),
        ("casino=maybe", "casino must be one of true, false"),
        ("challenge=two words", "code"),
        ("chalenge=7B", "'chalenge'"),
        ("table=blackjack&cards=" + "AS " * 7, "Too many"),
        ("table=blackjack&casino=false", "Blackjack"),
    ],
)
def test_a_bad_link_gets_a_message_and_a_game(link, cause):
    page = PretendPage(f"?{link}")
    assert cause in page.text("notices")
    assert len(page.cards) == 3


def test_casino_false_hides_blackjack_and_counting():
    page = PretendPage("?casino=false&utm_source=mail")
    shown = str(page.parts)
    for place in ("Menu", "Practice", "Write"):
        page.click(place, "strip")
        shown += str(page.parts)
    assert not re.search("(?i)blackjack|running count|hi-lo", shown)
    assert not page.text("notices")


def test_a_prepared_first_hand_is_replayed_and_counts(home):
    prepared = opening(3)
    (home / "history.sqlite").unlink()
    page = PretendPage(cards=" ".join(prepared["cards"]), move="hit")
    assert not page.said
    page.send("reminded")
    shown = [frame.parts.get("table") for frame in prepared["replies"]["move hit"].frames]
    assert page.parts["table"] == list(filter(None, shown))[-1]
    assert page.game.session.ask.lifetime().result().results.rounds == 1


def exported(page):
    return base64.b64decode(page.send("export", by_player=True)["errands"][0][2])


def zipped(**files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def test_an_export_comes_back_in_another_browser(tmp_path, monkeypatch):
    page = PretendPage()
    page.press("s", "m")
    saved = exported(page)
    monkeypatch.setenv("TWENTYONE_HOME", str(tmp_path))
    other = PretendPage()
    other.send("file_chosen", base64.b64encode(saved).decode())
    assert not list(tmp_path.iterdir())
    other.click(words.RESTORE)
    assert other.errands[-1][0] == "reload"
    session = PretendPage().game.session
    assert (session.preferences.sound, session.ask.lifetime().result().results.rounds) == (False, 1)


@pytest.mark.parametrize(
    "data", [b"", b"PK\3\4 cut short", zipped(other="x"), zipped(**{"history.sqlite": "x" * 999})]
)
def test_a_wrong_file_changes_nothing(home, data):
    page = PretendPage()
    page.press("s")
    before = (home / "history.sqlite").read_bytes()
    page.send("file_chosen", base64.b64encode(data).decode())
    assert "Nothing has changed" in page.text("notices")
    assert (home / "history.sqlite").read_bytes() == before


def test_no_run_of_presses_breaks_the_game(caplog):
    """A control that has just gone may be pressed too, since a press can come late."""
    chance, page, places = random.Random(1), PretendPage(), Counter()
    before = ""
    for _ in range(1500):
        html, before = "".join(page.parts.values()) + before, "".join(page.parts.values())
        presses = re.findall(r'data-press="([^"]*)" data-value="([^"]*)"', html)
        for name, options in re.findall(r'data-change="([^"]*)"[^>]*>(.*?)</select>', html):
            values = re.findall(r'value="([^"]*)"', options)
            presses += [(name, value) for value in values if value != "indices"]
        presses += [*page.keys.values(), *[("move", "deal"), ("move", "stay")] * 9]
        name, value = chance.choice([*presses, *((timer, "") for timer in page.timers)])
        if name not in ("mark", "toggle_count"):  # which are slow
            page.send(name, value, name not in page.timers, chance.choice([0, 400, 1e6, 1e6]))
        places[page.look["place"]] += 1
    assert len(places) == 4
    assert not caplog.records
