from decimal import Decimal

import pytest

from twentyone.app.session import Session
from twentyone.app.settings import Settings


def finish_a_round_that_moves_chips(session):
    chips = session.view.chips
    while session.view.chips == chips:
        view = session.deal()
        while view.actions:
            view = session.act(view.actions[1])


def test_a_first_start_is_classic():
    assert Session(Settings()).seat.kind.name == "classic"


def test_the_other_table_and_back_keeps_the_score_and_the_hand():
    session = Session(Settings(), cards="10 10 10 9 5 5 5 5")
    session.deal()
    session.act("stay")
    waiting = session.deal()
    assert session.move_to("blackjack").score == (0, 0)
    assert session.move_to("classic") is waiting


def test_choices_are_saved_and_flags_are_not():
    session = Session(Settings(), "classic", {"aces": "1"})
    session.change_rules({"faces": "rank"})
    assert vars(session.rules) == {"aces": "1", "faces": "rank"}
    assert vars(Session(Settings()).rules) == {"aces": "1or11", "faces": "rank"}


def test_chips_are_saved_as_a_round_settles_and_an_unfinished_round_is_void():
    session = Session(Settings(), "blackjack")
    finish_a_round_that_moves_chips(session)
    while not session.deal().actions:
        pass
    assert Session(Settings(), "blackjack").view.chips == session.view.chips


@pytest.mark.parametrize("known", [{"seed": 0}, {"cards": "5"}])
def test_known_cards_start_from_1000_and_save_no_chips(known):
    Settings().save({"chips": Decimal(77)})
    session = Session(Settings(), "classic", **known)
    assert session.move_to("blackjack").chips == 1000
    finish_a_round_that_moves_chips(session)
    assert Settings()["chips"] == 77


def test_the_bet_repeats_as_far_as_the_chips_go():
    session = Session(Settings(), "blackjack", cards="10 10 9 A " * 2)
    assert session.bet == 10
    session.deal(400)
    assert session.bet == 400
    session.deal()
    assert session.bet == 200
