"""Blackjack against every order of a small shoe, dealt at the real table."""

import math
from collections import Counter
from random import Random

import pytest
from odds.small_shoe import SmallShoe

from twentyone import Blackjack, Outcome
from twentyone.odds import advise


@pytest.mark.parametrize(
    ("hand", "up", "unseen", "soft17"),
    [
        ("10 4", "10", "A A 2 3 5 6 7 9 10 10 10 10", "stand"),
        ("9 3", "A", "A 2 4 5 6 6 8 9 10 10 10 10", "hit"),
        ("A 7", "6", "A A 4 4 5 8 8 9 10 10 10 10", "hit"),
        ("6 5", "2", "3 3 3 7 7 7 7 10 10 10 10 10", "stand"),
        ("10 3", "A", "5 10 10 10 10 10 10 10 10 10 10 10", "stand"),  # the hole card is the 5
        ("10 8", "10", "A A A A 9", "stand"),  # the hole card is the 9
    ],
)
@pytest.mark.parametrize("hole_card", [True, False])
def test_stay_hit_and_double_agree_with_every_order(hand, up, unseen, soft17, hole_card):
    shoe = SmallShoe(hand, up, unseen, soft17=soft17, hole_card=hole_card)
    advice = advise(shoe.view())
    assert advice.exact
    assert advice.values["hit"] == pytest.approx(shoe.hit(), abs=1e-12)
    ends = {move: shoe.after(move) for move in ("stay", "double")}
    for move in ends:
        assert advice.values[move] == pytest.approx(shoe.value(ends[move]), abs=1e-12)
        chances = [sum(c for c, view in ends[move] if view.hand.outcome == o) for o in Outcome]
        assert advice.chances[move] == pytest.approx(chances)
    assert advice.bust == pytest.approx(sum(c for c, view in ends["double"] if view.hand.bust))
    dealer = Counter(dict.fromkeys(range(17, 23), 0))
    for chance, view in ends["stay"]:
        dealer[min(view.dealer.total, 22)] += chance
    assert advice.dealer == pytest.approx(dict(dealer))
    assert list(advice.dealer) == list(dealer)


def split_or_stay(view):
    return ["split" if "split" in view.actions else "stay"]


# No hand in this shoe should draw, so the best play is known, and splitting nines again pays.
NINES = ("9 9", "6", "9 9 9 9 9 9 8 8 8 8 10 10 10 10")


@pytest.mark.parametrize(
    "options",
    [{}, {"hole_card": False}, {"resplit": False}, {"chips": 2}, {"chips": 3}, {"chips": 4}],
)
def test_splitting_agrees_with_every_order(options):
    shoe = SmallShoe(*NINES, decks=2, **options)
    advice = advise(shoe.view())
    assert advice.exact
    assert advice.values["split"] == pytest.approx(shoe.value(shoe.ends(split_or_stay)))


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("resplit_aces", [True, False])
def test_split_aces_get_one_card_each(hole_card, resplit_aces):
    unseen = "A A 7 9 9 10 10 10 10 10 10 10"
    shoe = SmallShoe("A A", "10", unseen, hole_card=hole_card, resplit_aces=resplit_aces)
    advice, ends = advise(shoe.view()), list(shoe.ends(split_or_stay))
    assert advice.exact
    assert advice.values["split"] == pytest.approx(shoe.value(ends))
    assert max(len(view.hands) for _, view in ends) == (4 if resplit_aces else 2)


def random_shoes(count):
    random = Random(5)
    while count:
        pair, up, *others = (random.choice([1, 3, 5, 6, 8, 9, 10, 10]) for _ in range(5))
        unseen = random.choices([pair, *others], k=random.randint(1, 8))
        cards = Counter([pair, pair, up, *unseen])
        text = " ".join(map(str, unseen))
        switches = ("resplit", "hole_card", "resplit_aces", "hit_split_aces")
        rules = {name: random.random() < 0.6 for name in switches}
        shoe = SmallShoe(f"{pair} {pair}", str(up), text, **rules, decks=2)
        if shoe.holes and max(cards.values()) <= 8:
            count -= 1
            yield shoe


def test_advice_is_exact_just_when_no_line_runs_dry():
    verdicts = Counter()
    for shoe in random_shoes(80):
        exact = advise(shoe.view()).exact
        assert exact != shoe.can_run_dry(), (shoe.opening, shoe.unseen, shoe.options)
        verdicts[exact] += 1
    assert min(verdicts[True], verdicts[False]) >= 5


@pytest.mark.parametrize(("tens", "exact"), [(4, False), (5, True)])
def test_a_waiting_hand_can_run_the_shoe_dry(tens, exact):
    # The longest line takes five: two second cards, a hit, the hole card and the dealer's draw.
    shoe = SmallShoe("8 8", "6", "10 " * tens)
    assert advise(shoe.view((10, 10), ["split"])).exact == exact
    assert shoe.can_run_dry((10,), ["split"]) != exact


def test_a_move_that_cannot_run_dry_keeps_its_true_value():
    shoe = SmallShoe("2 3", "10", "A 2 4 7 9")
    advice = advise(shoe.view())
    assert not advice.exact
    for move in "stay", "double":
        assert advice.values[move] == pytest.approx(shoe.value(shoe.after(move)))


def test_past_the_last_card_the_discards_are_drawn():
    advice = advise(SmallShoe("10 8", "6", "10").view())
    # The dealer has 16. The 48 discards hold four each of aces to fives, and 28 higher cards.
    assert not advice.exact
    assert advice.dealer == pytest.approx(dict.fromkeys(range(17, 22), 4 / 48) | {22: 28 / 48})
    assert advice.values["stay"] == pytest.approx((28 + 4 - 12) / 48)
    assert advice.bust == pytest.approx(36 / 48)


@pytest.mark.parametrize("hole_card", [True, False])
def test_advice_stays_sound_as_a_real_shoe_runs_dry(hole_card):
    table = Blackjack(decks=1, penetration=90, hole_card=hole_card, seed=3, chips=10**6)
    random, reshuffles = Random(3), 0
    for _ in range(400):
        view = table.deal()
        shuffles = view.shoe.shuffles
        while view.actions:
            low = sum(view.shoe.unseen) <= 4 or view.shoe.shuffles > shuffles
            if low and "stay" in view.actions:
                advice = advise(view)
                assert all(math.isfinite(v) and abs(v) <= 8 for v in advice.values.values())
                assert sum(advice.dealer.values()) == pytest.approx(1)
                assert sum(advice.chances["stay"]) == pytest.approx(1)
            greedy = [move for move in ("split", "hit") if move in view.actions]
            view = table.act(greedy[0] if greedy else random.choice(view.actions))
        reshuffles += view.shoe.shuffles - shuffles
    assert reshuffles >= 5
