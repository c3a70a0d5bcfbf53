from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from twentyone import Blackjack, Classic
from twentyone.app.replay import Event, steps
from twentyone.app.words.narration import narrate
from twentyone.app.words.table import cards_left

ONE_CARD = (Event.DEAL, Event.DRAW, Event.DEALER_DRAW)


def cards_on_table(view):
    return sum(len(hand.cards) for hand in (*view.hands, view.dealer)) + view.face_down


TABLES = [
    partial(Classic, faces="rank"),
    partial(Blackjack, decks=1),
    partial(Blackjack, decks=1, hole_card=False, resplit_aces=True),
]


@given(st.sampled_from(TABLES), st.integers(), st.randoms(use_true_random=True))
def test_steps_bring_one_card_at_a_time_and_the_result_last(build, seed, random):
    table = build(seed=seed)
    for _ in range(60):
        before = table.view
        moves = ["split"] if "split" in before.actions else before.actions
        after = table.act(random.choice(moves)) if moves else table.deal()
        *on_the_way, last = steps(before, after)
        count = cards_on_table(before)
        for event, view in on_the_way:
            count = 0 if event is Event.CLEAR else count + (event in ONE_CARD)
            assert cards_on_table(view) == count
            assert (view.score, view.chips, view.net) == (before.score, before.chips, None)
            assert not any(hand.outcome for hand in view.hands)
        assert (last.view, cards_on_table(after)) == (after, count)


def test_the_shoe_and_its_count_follow_the_cards_on_show():
    table = Blackjack(decks=1, cards="2 3 4 5 K")
    replay = steps(table.view, table.deal()) + steps(table.view, table.act("stay"))
    shown = [(cards_left(view), view.shoe.running_count) for _, view in replay]
    assert shown == [
        (52, 0),
        (51, 1),
        (50, 2),
        (49, 3),
        (48, 3),
        (48, 3),
        (48, 4),
        (47, 3),
        (47, 3),
    ]


def test_a_split_is_told_hand_by_hand():
    table = Blackjack(cards="AS 10D AH 7C KS 5H")
    assert narrate(steps(table.deal(), table.act("split"))) == [
        "You split, and have 2 hands.",
        "Hand 1 draws the king of spades: 21.",
        "Hand 2 draws the five of hearts: soft 16.",
        "Dealer turns over the seven of clubs: 17.",
        "Your hand 1 of 2: ace of spades, king of spades, 21, bet 10, won 10.",
        "Your hand 2 of 2: ace of hearts, five of hearts, soft 16, bet 10, lost 10.",
    ]


def test_with_no_hole_card_nothing_is_told_as_face_down_or_peeked_at(start):
    session = start("blackjack", rules={"hole_card": False}, cards="10S AD 9H KC")
    assert session.deal().cards[1] == "Dealer's hand: ace of diamonds, showing 11."
    assert "after your last move" in session.act("insure").remark
    assert session.act("stay").cards == ("Dealer draws the king of clubs: 21.",)


def test_the_count_for_a_bet_after_a_shuffle_is_a_fresh_shoe_s(start):
    session = start("blackjack", {"count": True}, rules={"decks": 1}, seed=3)
    while not (session.view.settled and session.view.shoe.shuffle_due):
        actions = session.view.actions
        turn = session.act(actions[1]) if actions else session.deal()
    assert session.view.shoe.running_count != 0
    assert "Running count 0. True count 0.0." in " ".join(turn.sentences)
