from decimal import Decimal

import pytest
from scripted import play

from twentyone import Blackjack, Classic
from twentyone.app import numbers
from twentyone.app.words.table import result


@pytest.mark.parametrize(
    ("kind", "cards", "moves", "reason"),
    [
        (Classic, "10 10 10 8", "stay", "20 beats 18"),
        (Classic, "10 10 9 9", "stay", "Both have 19"),
        (Classic, "10 2 2 3 4", "stay", "12 beats 9. Computer can take only one card"),
        (
            Classic,
            "10 10 6 5 K 9",
            "hit",
            "Both went over 21. Computer must take a card on 16 or less",
        ),
        (Classic, "10 10 6 7 K", "hit", "You went over 21 with 26"),
        (Classic, "10 10 2 6 K", "stay", "Computer went over 21 with 26"),
        (Blackjack, "A 9 K 8", "", "Blackjack. You win 15 chips"),
        (
            Blackjack,
            "10 A 9 K",
            "insure",
            "Dealer has blackjack. Your insurance wins 10. You break even",
        ),
        (Blackjack, "A 9 A 9 K 2", "split", "Dealer has 18. Hands: 1 won, 1 lost. You break even"),
        (Blackjack, "10 10 6 9", "surrender", "You surrendered. You lose 5 chips"),
        (Blackjack, "A 9 A 9 K 9", "split", "Dealer has 18. You win 20 chips in all"),
    ],
)
def test_the_reason_for_a_result(kind, cards, moves, reason):
    assert result(play(kind(cards=cards), moves)).detail == reason


def test_chips_are_shown_exactly():
    shown = [numbers.chips(Decimal(amount)) for amount in ("1000", "1015.0", "7.50", "0.0")]
    assert shown == ["1,000", "1,015", "7.5", "0"]


def test_an_unlikely_thing_is_not_called_impossible():
    shown = [numbers.percent(chance) for chance in (0, -1e-17, 0.001, 0.23, 0.999, 1)]
    assert shown == ["0%", "0%", "<1%", "23%", ">99%", "100%"]
