from dataclasses import FrozenInstanceError
from decimal import Decimal

import pytest

from twentyone import IllegalAction
from twentyone.app.settings import Settings


def finish_a_round_that_moves_chips(session):
    chips = session.view.chips
    while session.view.chips == chips:
        view = session.deal().view
        while view.actions:
            view = session.act(view.actions[1]).view


def test_a_first_start_is_classic(start):
    assert start().spec.name == "classic"


def test_the_other_table_and_back_keeps_the_score_and_the_hand(start):
    session = start(cards="10 10 10 9 5 5 5 5")
    session.deal()
    session.act("stay")
    waiting = session.deal().view
    assert session.move_to("blackjack").view.score == (0, 0)
    assert session.move_to("classic").view is waiting


def test_choices_are_saved_and_flags_are_not(start):
    session = start("classic", rules={"aces": "1"})
    session.change_rules({"faces": "rank"})
    assert vars(session.rules) == {"aces": "1", "faces": "rank"}
    assert vars(start().rules) == {"aces": "1or11", "faces": "rank"}


def test_chips_are_saved_as_a_round_settles_and_an_unfinished_round_is_void(start):
    session = start("blackjack")
    finish_a_round_that_moves_chips(session)
    while not session.deal().view.actions:
        pass
    assert start("blackjack").view.chips == session.view.chips


@pytest.mark.parametrize("known", [{"seed": 0}, {"cards": "5"}])
def test_known_cards_start_from_1000_and_save_no_chips(start, known):
    Settings().save({"chips": Decimal(77)})
    session = start("classic", **known)
    assert session.move_to("blackjack").view.chips == 1000
    finish_a_round_that_moves_chips(session)
    assert Settings()["chips"] == 77


def test_the_bet_repeats_as_far_as_the_chips_go(start):
    session = start("blackjack", cards="10 10 9 A " * 2)
    assert session.bet == 10
    session.deal(400)
    assert session.bet == 400
    session.deal()
    assert session.bet == 200


def test_a_round_that_ends_gives_a_frozen_record_of_each_move(start):
    session = start("blackjack", cards="5 10 6 7 2 6")
    dealt = session.deal(25)
    hit = session.act("hit")
    stayed = session.act("stay")
    assert (dealt.record, hit.record) == (None, None)
    record = stayed.record
    assert record.moves == ((dealt.view, "hit"), (hit.view, "stay"))
    assert (record.table, record.bet, record.rules) == ("blackjack", 25, session.rules)
    assert (record.last, record.abandoned) == (session.view, False)
    for frozen in (record, stayed):
        with pytest.raises(FrozenInstanceError):
            frozen.moves = ()


def test_a_new_game_or_quitting_abandons_the_round_in_play_at_any_table(start):
    session = start("blackjack", cards="5 10 6 7 2  5 10 6 7")
    session.deal()
    session.act("hit")
    record = session.new_game().record
    assert (record.abandoned, len(record.moves), record.last.hand.total) == (True, 1, 13)
    assert session.new_game().record is None
    session.deal()
    left = session._seat
    session.move_to("classic")
    session.close()
    assert [record.abandoned for record in left.records] == [True, True]


def test_a_refused_move_leaves_no_trace_in_the_record(start):
    session = start(cards="10 10 10 9")
    session.deal()
    with pytest.raises(IllegalAction):
        session.act("double")
    assert [move.action for move in session.act("stay").record.moves] == ["stay"]


def test_two_games_at_once_lose_none_of_each_others_chips(start):
    games, won = (start("blackjack"), start("blackjack")), 0
    for _ in range(5):
        for bet, game in zip((10, 35), games, strict=True):
            game.deal(bet)
        for game in games:
            while game.view.actions:
                game.act("stay" if "stay" in game.view.actions else "decline")
            won += game.view.net
    assert start("blackjack").view.chips == 1000 + won != 1000
