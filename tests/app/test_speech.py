"""What a screen reader is told about a Turn."""

import pytest

from twentyone.app.speech import chips_or_score, tell, totals
from twentyone.odds import chart_move

BRIEF = {"speech": "brief"}


def heard(session, turn):
    return " ".join(filter(None, tell(turn, session.preferences)))


@pytest.mark.parametrize(
    ("table", "cards", "moves", "said"),
    [
        ("classic", "10 K 6 9", "stay", ["16 against 10.", "You lose. Computer 19."]),
        (
            "classic",
            "10 9 6 8 4",
            "hit",
            ["16 against 9.", "You win. 4 makes 20. Computer 17."],
        ),
        ("classic", "A A 6 6", "stay", ["soft 17 against ace.", "A draw. Computer 17."]),
        ("blackjack", "10 K 6 9", "stay", ["16 against 10.", "You lose 10. Dealer 19."]),
        ("blackjack", "A 9 K 8", "", ["You win 15. You: blackjack. Dealer 17."]),
        (
            "blackjack",
            "10 9 2 8 3 Q",
            "hit hit",
            [
                "12 against 9.",
                "3 makes 15.",
                "You lose 10. 10 makes 25, bust. Dealer 17.",
            ],
        ),
        (
            "blackjack",
            "10 A 9 K",
            "insure",
            ["19 against ace. Insurance?", "You break even. Dealer blackjack."],
        ),
        (
            "blackjack",
            "8 A 8 7 8",
            "decline split",
            [
                "16 against ace. Insurance?",
                "Dealer has no blackjack. Pair of 8s.",
                "Split. Hand 1. 8 makes 16. Pair of 8s.",
            ],
        ),
        (
            "blackjack",
            "8 6 8 10 3 K 9 Q",
            "split double stay",
            [
                "Pair of 8s against 6.",
                "Split. Hand 1. 3 makes 11.",
                "Doubled. 10 makes 21. Hand 2. 9 makes 17.",
                "You win 30. Dealer 26, bust.",
            ],
        ),
    ],
)
def test_a_hand_in_brief(start, table, cards, moves, said):
    session = start(table, BRIEF, cards=cards)
    turns = [heard(session, session.deal())]
    turns += [heard(session, session.act(move)) for move in moves.split()]
    assert turns == said


@pytest.mark.parametrize("game", ["classic", "blackjack", "match", "challenge"])
def test_a_hand_with_no_split_is_twenty_words_or_fewer(start, game):
    session = start("blackjack" if game == "blackjack" else "classic", BRIEF, seed=1)
    if game == "match":
        session.start_match(99)
    elif game == "challenge":
        session.start_challenge("7b")
    if session.view.actions:
        session.act("stay")
    lengths = []
    for _ in range(18):
        said = heard(session, session.deal())
        while session.view.actions:
            said += " " + heard(session, session.act(chart_move(session.view)))
        if len(session.view.hands) == 1:
            lengths.append(len(said.split()))
    assert len(lengths) > 8
    assert max(lengths) <= 20


def test_in_full_the_verdict_comes_first_and_a_double_is_named(start):
    session = start("blackjack", cards="6 6 5 10 K 9")
    session.deal()
    story, prompt = tell(session.act("double"), session.preferences)
    assert story.startswith("You won! You double your bet to 20. You draw the king")
    assert "Enter" in prompt


@pytest.mark.parametrize(("flags", "score"), [({}, "You 1, Computer 0"), (BRIEF, "Match 1 to 0")])
def test_a_match_reads_one_score(start, flags, score):
    session = start(flags=flags, cards="10 10 10 9 " * 2)
    session.deal()
    session.act("stay")
    session.start_match(5)
    said = heard(session, session.act("stay"))
    assert score in said
    assert "You 2" not in said


def test_brief_speech_still_tells_of_a_match_s_end_and_an_empty_purse(start):
    session = start(flags=BRIEF, cards="10 10 10 9")
    session.start_match(1)
    assert heard(session, session.act("stay")).endswith("1 to 0. Press Enter for a rematch.")
    session = start("blackjack", BRIEF, cards="10 10 9 A " * 2)
    session.deal(500)
    assert heard(session, session.deal(500)).endswith("chips. Press Enter to take 1,000 chips.")


def test_the_totals_and_the_chips_alone(start):
    session = start("blackjack", cards="10 K 6 9")
    assert totals(session.view) == "There are no cards on the table"
    session.deal(25)
    assert totals(session.view) == "16 against 10"
    assert chips_or_score(session.view, None, session.bet) == "975 chips. Bet 25"
    session.act("stay")
    assert totals(session.view) == "16 against 19"
