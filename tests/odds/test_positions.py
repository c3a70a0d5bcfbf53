import pytest
from odds.small_shoe import ranks

from twentyone import Blackjack, Classic
from twentyone.odds import advise, position
from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.rules.classic import ClassicRules

ONE_DECK = BlackjackRules(decks=1)


def all_but(cards):
    """What must have been seen of one deck to leave just these cards."""
    seen = [min(rank, 10) for rank in range(1, 14)] * 4
    for card in ranks(cards):
        seen.remove(card)
    return " ".join(map(str, seen))


def describe(rules, hand, up, seen=""):
    return position(rules, ranks(hand), *ranks(up), ranks(seen))


@pytest.mark.parametrize("table", [Classic, Blackjack])
@pytest.mark.parametrize("cards", ["K 9 Q", "A 4 6", "10 10 6"])
def test_a_position_gets_the_advice_of_the_dealt_hand(table, cards):
    view = table(cards=f"{cards} 5").deal()
    first, up, second = ranks(cards)
    assert advise(position(view.rules, [first, second], up)) == advise(view)


def test_seen_cards_leave_the_shoe_and_ten_cards_are_one_value():
    view = describe(ONE_DECK, "10 6", "A", "5 5 K K K K K K")
    assert view.shoe.unseen == (3, 4, 4, 4, 2, 3, 4, 4, 4, 9)
    assert view.actions == ("hit", "stay", "double", "surrender")


def test_seen_cards_change_nothing_at_classic():
    assert describe(ClassicRules(), "10 6", "9", "5 " * 9) == describe(ClassicRules(), "10 6", "9")


def test_two_card_21_is_a_decision_at_classic():
    assert advise(describe(ClassicRules(), "A K", "9")).best == "stay"


def test_a_few_cards_can_be_enough():
    assert advise(describe(ONE_DECK, "10 6", "9", all_but("10 6 9 10 10"))).exact


def test_a_split_that_could_run_dry_is_only_an_estimate():
    assert not advise(describe(ONE_DECK, "9 9", "10", all_but("9 9 10 10 10"))).exact


@pytest.mark.parametrize(
    ("rules", "hand", "up", "seen", "message"),
    [
        (ONE_DECK, "10", "9", "", "can't exist: a hand has at least two"),
        (ClassicRules(), "", "9", "", "can't exist: a hand has at least two"),
        (ClassicRules(), "2 2 2 2", "9", "", "can't exist: .* at most 3 cards"),
        (ONE_DECK, "6 6", "6", "6 6", "can't exist: that makes 5 sixes, .* only 4"),
        (ONE_DECK, "J 6", "9", "K " * 16, "can't exist: that makes 17 ten-cards, .* only 16"),
        (ONE_DECK, "9 6", "A", all_but("9 6 A 10 10 10"), "can't exist: .* must have blackjack"),
        (ONE_DECK, "A K", "9", "", "no decision: 21"),
        (ONE_DECK, "7 7 7", "9", "", "no decision: 21"),
        (ONE_DECK, "10 6 K", "9", "", "no decision: it is bust, with 26"),
        (ClassicRules(aces="11"), "A A", "9", "", "no decision: it is bust, with 22"),
        (ClassicRules(), "2 3 4", "9", "", "no decision: it has had its third card"),
        (ONE_DECK, "10 6", "9", all_but("10 6 9"), "too few cards"),
        (ONE_DECK, "10 6", "9", all_but("10 6 9 10"), "too few cards"),
        (ONE_DECK, "10 2", "2", all_but("10 2 2 A A A A 2 2 3 3 3"), "too few cards"),
    ],
)
def test_a_refusal_says_why(rules, hand, up, seen, message):
    with pytest.raises(ValueError, match=message):
        describe(rules, hand, up, seen)


@pytest.mark.parametrize("rank", [0, 14])
def test_ranks_run_from_1_to_13(rank):
    with pytest.raises(ValueError, match=f"{rank} is not a card"):
        position(ONE_DECK, [10, 6], 9, [rank])
