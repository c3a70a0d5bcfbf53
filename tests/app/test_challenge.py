"""The challenge: the same twenty hands for everyone, with no help until the end."""

import re
from datetime import date

import pytest
from stored import sql

from twentyone import advise
from twentyone.app.challenge import BAD_CODE
from twentyone.app.words import challenge as words
from twentyone.rules.view import IllegalAction

TIMID_TIGER = "Challenge TIGER: 8 of 20 best moves, 6 points (best play got 9)"


def best(view):
    return advise(view).best


def play(session, code, choose):
    """The opening cards of each hand, and the last Turn."""
    dealt = [session.start_challenge(code).view]
    while not (turn := session.act(choose(session.view))).ends_the_challenge:
        dealt.append(session.deal().view)
    return [" ".join(card.code for card in (*v.hand, *v.dealer)) for v in dealt], turn


def test_a_code_deals_the_same_hands_whatever_is_saved_typed_or_played(start, home):
    hands, _ = play(start(), "Tiger", best)
    (home / "settings.toml").write_text('table = "blackjack"\n[classic]\naces = "11"\n')
    again, turn = play(start(seed=4), " tIGER ", lambda _: "hit")
    assert (again, len(hands), turn.view.rules.aces) == (hands, 20, "1or11")
    assert hands[:2] == ["8S JH 4C", "7D 3C 6C"]  # no release may change a shared code
    assert play(start(), "tigers", best)[0] != hands


@pytest.mark.parametrize(
    "spellings", [("straße", "STRASSE"), ("café", "CAFE\u0301"), ("7b", "“7B”.", "7B:")]
)
def test_spellings_of_one_code_are_one_challenge(start, spellings):
    assert len({start().start_challenge(code).challenge.code for code in spellings}) == 1


def test_with_no_code_it_is_today_s(start):
    before = date.today().isoformat()
    assert start().start_challenge().challenge.code in (before, date.today().isoformat())


@pytest.mark.parametrize("code", ["two words", "x" * 25, "a\x1b[2J", "a\nb", "\udcff"])
def test_a_bad_code_is_refused_and_the_hand_stays(start, code):
    session = start()
    hand = session.sit_down().view
    with pytest.raises(IllegalAction, match=BAD_CODE):
        session.start_challenge(code)
    assert (session.view, session.challenge) == (hand, None)


def test_the_end_sets_your_play_beside_best_play_of_the_same_cards(start):
    perfect = play(first := start(), "tiger", best)[1].challenge.result
    first.wait_until_stored()
    assert (perfect.best_moves, perfect.score) == (20, perfect.best_score)
    should_hit = []
    turn = play(start(), "tiger", lambda view: should_hit.append(best(view) == "hit") or "stay")[1]
    timid = turn.challenge.result
    assert list(timid.mistakes) == [n for n, wrong in enumerate(should_hit, start=1) if wrong]
    assert (timid.score, timid.best_score) == (turn.view.score, perfect.score)
    assert words.share_line(timid) == f"{TIMID_TIGER}, not a first try"
    assert "You got 6 points. Best play got 9 from the same cards." in turn.standing[0]


HELP = [("hint",), ("coach_page",), ("chart_with_indices",), ("review",)]
WAYS_OUT = [
    ("new_game",),
    ("start_match", 3),
    ("start_challenge", "tiger"),
    ("use_seed", 1),
    ("move_to", "blackjack"),
    ("change_rules", {"aces": "1"}),
]


@pytest.mark.parametrize("call", HELP + WAYS_OUT, ids=lambda call: call[0])
def test_there_is_no_help_and_no_voiding_until_the_end(start, call):
    session, (name, *arguments) = start(), call
    hand, asked = session.start_challenge("tiger").view, session.ask if call in HELP else session
    with pytest.raises(IllegalAction, match="challenge"):
        getattr(asked, name)(*arguments)
    assert (session.view, session.act("stay").move) == (hand, None)
    session.leave_challenge()
    play(session, "tiger", best)
    if name != "hint":
        getattr(asked, name)(*arguments)


def test_the_usual_table_waits_with_its_hand_and_score(start):
    session = start(cards="10 10 10 9")
    session.sit_down()
    session.act("stay")
    hand = session.deal().view
    session.start_challenge("a")
    assert session.leave_challenge().view == hand
    play(session, "a", best)
    assert (session.deal().view, session.challenge) == (hand, None)
    session.close()
    assert sql("SELECT cards_known, count(*) FROM rounds WHERE net IS NOT NULL") == [(1, 21)]


def test_a_challenge_leads_back_to_blackjack_and_places_no_bet(start):
    session = start("blackjack")
    before = session.sit_down().view
    session.start_challenge("a")
    assert (session.leave_challenge().view, session.spec.name) == (before, "blackjack")
    play(session, "a", best)
    play(session, "b", best)
    assert (session.deal().view, session.spec.name) == (before, "blackjack")


def test_the_terminal_numbers_the_hands_gives_no_help_and_ends_with_the_line(twentyone):
    typed = ["hint", "chart", "new", "review", *["s", ""] * 19, "s", "review"]
    said = twentyone("--plain", "--challenge", "Tiger", "--coach", "--feedback", typed=typed).stdout
    play_itself, end = said.split("The challenge is over")
    assert re.findall(r"Hand (\d+) of 20", play_itself) == [str(n) for n in range(1, 21)]
    assert (play_itself.count(words.NO_HELP), play_itself.count(words.FINISH_FIRST)) == (3, 1)
    assert not re.search(r"Right|Not quite|Coach|%", play_itself)
    assert f"\n{TIMID_TIGER}\n" in end
    assert end.count("You stayed. Hitting was better.") == 12
    assert "Your mistakes\n  Hand 2: 10 against 6. You stayed." in end
    assert "20 hands: 6 won" in end


@pytest.mark.parametrize("flag", ["--seed=1", "--table=blackjack", "--aces=1", "--match=3"])
def test_flags_that_would_change_the_challenge_are_refused(twentyone, flag):
    refused = twentyone("--plain", flag, "--challenge")
    assert (refused.exit_code, "same for everyone" in refused.stderr) == (2, True)
