from decimal import Decimal

import pytest

from twentyone.app.settings import Settings


def finish_a_round_that_moves_chips(session):
    chips = session.view.chips
    while session.view.chips == chips:
        view = session.deal().view
        while view.actions:
            view = session.act(view.actions[1]).view


def test_a_first_start_is_classic(start):
    assert start().seat.spec.name == "classic"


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
