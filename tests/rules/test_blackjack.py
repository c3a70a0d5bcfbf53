from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted import BLACKJACK, each, play

from twentyone import Action, Blackjack, IllegalAction
from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.rules.cards import PACK
from twentyone.rules.house_rules import house_rules_of

house_rules = st.fixed_dictionaries(
    {rule.name: st.sampled_from(list(rule.choices)) for rule in house_rules_of(BlackjackRules)}
)


@each(BLACKJACK)
def test_scripted_round(script):
    view = play(Blackjack(cards=script.cards, **script.rules or {}), script.moves, bet=script.bet)
    assert view.actions == ()
    assert view.chips - 1000 == view.net == Decimal(script.result)


@pytest.mark.parametrize(
    ("cards", "moves", "table", "offered"),
    [
        ("8 9 8 9", "", {}, "hit stay double split surrender"),
        ("8 9 8 9", "", {"surrender": False}, "hit stay double split"),
        ("8 9 8 9", "", {"chips": 19}, "hit stay surrender"),
        ("8 9 8 9 8", "split", {}, "hit stay double split"),
        ("8 9 8 9 8", "split", {"chips": 29}, "hit stay"),
        ("8 9 8 9 8", "split", {"das": False, "resplit": False}, "hit stay"),
        ("2 9 3 9 4", "hit", {}, "hit stay"),
        ("9 A 7 9", "", {}, "insure decline"),
        ("9 A 7 9", "", {"chips": 14}, "hit stay surrender"),
        ("9 A 7 9", "insure", {"chips": 24}, "hit stay surrender"),
        ("5 9 A 9 5", "hit", {}, ""),
    ],
)
def test_the_moves_on_offer(cards, moves, table, offered):
    assert play(Blackjack(cards=cards, **table), moves).actions == tuple(offered.split())


@pytest.mark.parametrize(
    ("cards", "moves"),
    [("A 5 K 5", ""), ("10 5 6 5", "surrender"), ("8 5 8 5 5 K 5 K", "split hit hit")],
)
def test_the_dealer_draws_only_against_a_standing_hand(cards, moves):
    assert play(Blackjack(cards=cards), moves).dealer.total == 10


def test_the_balance_waits_for_the_result():
    assert play(Blackjack(cards="8 9 8 9 2"), "split").chips == 1000


@pytest.mark.parametrize("bet", [0, -5, 501, 2.5, "10", True, None, 101])
def test_a_bad_bet_changes_nothing(bet):
    table = Blackjack(chips=100, seed=1)
    with pytest.raises(IllegalAction, match=str(bet)):
        table.deal(bet)
    assert table.deal() == Blackjack(chips=100, seed=1).deal()


@pytest.mark.parametrize(
    "argument",
    [{"decks": 9}, {"decks": True}, {"das": "no"}, {"pays": "2:1"}, {"chips": -1}, {"chips": "x"}],
)
def test_a_bad_argument_is_named(argument):
    with pytest.raises(ValueError, match=next(iter(argument))):
        Blackjack(**argument)


@pytest.mark.parametrize("cards", ["A A A A A", "AS AS", "A A A A AS"])
def test_more_cards_than_the_shoe_holds_are_refused(cards):
    with pytest.raises(ValueError, match=r"Too many of .*ace"):
        Blackjack(decks=1, cards=cards)


def test_a_stacked_card_with_a_suit_is_kept_for_its_turn():
    view = play(Blackjack(decks=1, cards="9 9 9 9S"), "stay")
    assert view.dealer.cards[1].code == "9S"


def test_the_shoe_is_shuffled_between_rounds_once_three_quarters_are_dealt():
    table = Blackjack(decks=2, seed=3)
    for _ in range(200):
        before = table.view.shoe
        view = table.deal(1)
        assert (view.shoe.shuffles > before.shuffles) == (sum(before.unseen) <= 26)
        while view.actions:
            view = table.act("stay" if "stay" in view.actions else "decline")
    assert view.shoe.shuffles > 5


def test_a_shoe_that_runs_dry_takes_in_the_discards_but_not_the_table():
    earlier = "K K K K  Q Q Q Q  J J J J  T T T T  9 9 9 9  7 7 7 7 6  6 6 6 5 5 5  5 4 4 4 4 8"
    table = Blackjack(decks=1, seed=1, cards=f"{earlier}  2 3 2 3 2 2 A A A A 3 3 8 8 8")
    while sum(table.view.shoe.unseen) > 15:
        play(table, "stay")
    view = table.deal()
    while view.actions:
        view = table.act("split" if "split" in view.actions else "hit")
    cards = [card for hand in (*view.hands, view.dealer) for card in hand.cards]
    assert len(cards) == len(set(cards)) > 15
    assert (view.shoe.shuffles, sum(view.shoe.unseen)) == (2, 52 - len(cards))


def test_new_rules_start_with_the_next_round_on_a_fresh_shoe():
    table = Blackjack(cards="10 A 8 6 10 9 9 9")
    table.deal()
    table.rules = replace(table.rules, soft17="hit", decks=2)
    table.act("decline")
    assert table.act("stay").dealer.total == 17
    view = table.deal()
    assert (view.rules.decks, sum(view.shoe.unseen), view.hand.total) == (2, 101, 19)


def test_a_new_game_voids_the_round_and_brings_a_fresh_shoe():
    table = Blackjack(cards="10 10 6 10")
    table.deal(500)
    view = table.new_game()
    assert (view.chips, sum(view.shoe.unseen), view.actions) == (1000, 312, ())


def test_the_count_takes_only_cards_that_were_shown():
    table = Blackjack(decks=1, cards="2 3 4 5 K")
    assert table.deal().shoe.running_count == 3
    shoe = table.act("stay").shoe
    assert (shoe.running_count, shoe.true_count) == (3, 3 * 52 / 47)


@given(house_rules, st.integers(), st.integers(0, 60), st.randoms(use_true_random=True))
def test_chips_balance_and_no_card_is_made_or_lost(rules, seed, chips, random):
    table, balance, shown = Blackjack(**rules, seed=seed, chips=chips), chips, Counter()
    full = Counter(PACK * rules["decks"])
    while table.view.chips >= 1 and table.view.round < 40:
        shuffles = table.view.shoe.shuffles
        view = table.deal(random.randint(1, min(9, int(table.view.chips))))
        while view.actions:
            view = table.act("split" if "split" in view.actions else random.choice(view.actions))
        insurance = (view.insurance or 0) * (2 if view.dealer.blackjack else -1)
        balance += sum(hand.net for hand in view.hands) + insurance
        assert view.chips == balance >= 0
        if view.shoe.shuffles != shuffles:
            shown.clear()
        shown.update(card for hand in (*view.hands, view.dealer) for card in hand.cards)
        assert shown <= full
        left = Counter(min(card.rank, 10) for card in (full - shown).elements())
        assert view.shoe.unseen == tuple(left[value] for value in range(1, 11))


@given(house_rules, st.integers(), st.lists(st.sampled_from(["deal", *Action]), min_size=40))
def test_an_illegal_move_changes_nothing(rules, seed, moves):
    table, undisturbed = Blackjack(**rules, seed=seed), Blackjack(**rules, seed=seed)
    for move in moves:
        legal = move in (table.view.actions or ["deal"])
        if legal:
            for each_table in (table, undisturbed):
                each_table.deal() if move == "deal" else each_table.act(move)
        else:
            with pytest.raises(IllegalAction):
                table.deal() if move == "deal" else table.act(move)
        assert table.view == undisturbed.view


@given(house_rules, st.permutations(PACK), st.randoms(use_true_random=True))
def test_no_view_reveals_the_hole_card(rules, pack, random):
    swapped = [*pack[:3], pack[-1], *pack[4:-1], pack[3]]
    tables = [Blackjack(**rules, cards=" ".join(map(str, order))) for order in (pack, swapped)]
    views = [table.deal() for table in tables]
    while all(view.face_down for view in views):
        assert views[0] == views[1]
        move = random.choice(views[0].actions)
        views = [table.act(move) for table in tables]
