import pytest

from twentyone import IllegalAction
from twentyone.app.settings import Settings

WIN, DRAW, LOSS = "10 10 10 9 ", "10 10 9 9 ", "10 10 8 9 "


def test_a_match_ends_at_its_target_and_a_rematch_leaves_the_score(start):
    session = start(cards=WIN + DRAW + LOSS + WIN + LOSS)
    session.start_match(2)
    turns = []
    for _ in range(4):
        turns.append(session.act("stay"))
        rematch = session.deal()
    assert [turn.match.score for turn in turns] == [(1, 0), (1, 0), (1, 1), (2, 1)]
    assert [turn.match.is_over for turn in turns] == [False, False, False, True]
    assert "Match, first to 2: You 1, Computer 1. Match point." in turns[2].sentences
    assert turns[-1].sentences[-2:] == [
        "You win the match! You beat the computer 2 to 1.",
        "Press Enter for a rematch.",
    ]
    assert (rematch.match.score, rematch.view.score) == ((0, 0), (2, 1))
    assert rematch.view.actions


def test_a_match_starts_level_at_the_classic_table_and_can_be_left(start):
    session = start(cards=WIN + LOSS + LOSS)
    session.deal()
    session.act("stay")
    session.move_to("blackjack")
    assert session.start_match(1).match.score == (0, 0)
    assert "Computer wins the match" in " ".join(session.act("stay").sentences)
    session.leave_match()
    assert (session.deal().match, session.view.score) == (None, (1, 1))
    with pytest.raises(IllegalAction, match="no match to leave"):
        session.leave_match()


def test_a_new_game_says_that_the_match_begins_again(start):
    session = start(cards=WIN)
    assert session.new_game().remark == ""
    session.start_match(3)
    session.act("stay")
    turn = session.new_game()
    assert (turn.match.score, turn.remark) == ((0, 0), "The match begins again: first to 3.")


@pytest.mark.parametrize("target", [0, 100])
def test_a_match_of_a_wrong_length_is_refused_and_costs_no_hand(start, target):
    session = start(cards=WIN)
    dealt = session.deal().view
    with pytest.raises(IllegalAction, match="from 1 to 99"):
        session.start_match(target)
    assert session.view is dealt


def test_the_terminal_plays_a_match_by_flag_or_command(twentyone):
    Settings().save({"table": "blackjack"})
    by_flag = twentyone("--plain", "--match=2", "--cards", WIN * 2, typed=["s", "", "s"]).stdout
    assert "You win the match! You beat the computer 2 to 0." in by_flag
    said = twentyone("--plain", typed=["match x", "match 3", "match off"]).stdout
    for words in ("from 1 to 99", "first to 3", "left the match"):
        assert words in said
    assert twentyone("--plain", "--match=2", "--table=blackjack").exit_code == 2


@pytest.mark.parametrize("table", ["classic", "blackjack"])
def test_a_seed_given_later_deals_as_the_flag_does(start, table):
    rules = {"classic": {"faces": "rank"}, "blackjack": {"decks": 2}}[table]
    Settings().save({"chips": 77})
    late, flagged = start(table, rules=rules), start(table, rules=rules, seed=42)
    late.deal()
    assert late.use_seed(42).view == flagged.sit_down().view
    if table == "blackjack":
        assert late.deal().view == flagged.deal().view
        assert late.use_seed(None).view.chips == Settings()["chips"] != 1000


@pytest.mark.parametrize(
    ("hands", "closing"),
    [
        ([WIN, LOSS, WIN, WIN], "You win the match! You beat the computer 3 to 1."),
        ([LOSS, WIN, LOSS, LOSS], "Computer wins the match. The computer beat you 3 to 1."),
    ],
)
def test_the_closing_score_puts_the_winner_first(twentyone, hands, closing):
    said = twentyone("--plain", "--match=3", "--cards", "".join(hands), typed=["s", ""] * 4).stdout
    assert closing in said


@pytest.mark.parametrize(("target", "called_after"), [(1, []), (2, [2, 3]), (3, [])])
def test_match_point_is_one_win_from_the_end_but_never_at_0_to_0(start, target, called_after):
    session = start(cards=DRAW + LOSS + DRAW if target > 1 else DRAW * 3)
    session.start_match(target)
    called = []
    for hand in (1, 2, 3):
        called += [hand] if "Match point" in " ".join(session.act("stay").sentences) else []
        session.deal()
    assert called == called_after
