"""The discard tray, and being asked for the count."""

import pytest

from twentyone import Blackjack
from twentyone.app.keeping_count import Tray, is_time_to_ask, tray_of


def settled_rounds(table, rounds):
    for _ in range(rounds):
        view = table.deal()
        while view.actions:
            view = table.act("decline" if "decline" in view.actions else "stay")
        yield view


def test_the_tray_holds_the_cards_of_earlier_rounds():
    table = Blackjack(cards="10 10 9 8 10 10 9 8")
    assert tray_of(table.view) == tray_of(table.deal()) == tray_of(table.act("stay")) == (0, 6)
    assert tray_of(table.deal()) == tray_of(table.act("stay")) == (4 / 52, 6)


def test_the_tray_is_told_no_more_exactly_than_it_is_seen():
    assert Tray(1.6, 6).spoken == "About 1.5 of 6 decks in the discard tray"
    assert Tray(0.33, 1).spoken == "About 30% of the deck in the discard tray"


@pytest.mark.parametrize(("decks", "penetration"), [(6, 75), (1, 50)])
def test_the_count_is_asked_now_and_then_but_never_before_a_shuffle(decks, penetration):
    table = Blackjack(decks=decks, penetration=penetration, seed=1, chips=10**6)
    asked = [view for view in settled_rounds(table, 200) if is_time_to_ask(view)]
    assert 20 < len(asked) < 50
    assert not any(view.shoe.shuffle_due for view in asked)
