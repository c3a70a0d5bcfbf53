"""Builds a View from cards that someone names, as the `odds` command does, with no table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from twentyone.odds.blackjack import shoe_runs_out, shoes
from twentyone.rules.blackjack_rules import VALUES, BlackjackRules
from twentyone.rules.cards import PACK, RANKS, Card, Suit, full_shoe
from twentyone.rules.classic import ClassicRules
from twentyone.rules.view import Rules, ShoeView, View

IMPOSSIBLE = "That hand can't exist"
NO_DECISION = "That hand has no decision"
TOO_FEW_CARDS = "That leaves too few cards"
PLURALS = "aces twos threes fours fives sixes sevens eights nines ten-cards".split()  # noqa: SIM905


def position(rules: Rules, hand: Sequence[int], up: int, seen: Sequence[int] = ()) -> View:
    """The View of `hand` against `up`, after any peek, with the `seen` cards gone from the shoe.

    Cards are ranks, 1 to 13. A ValueError says why there is no such decision, if there is none.
    """
    for rank in (*hand, up, *seen):
        if rank not in RANKS:
            raise ValueError(f"{rank!r} is not a card: ranks run from 1 to 13.")
    if len(hand) < 2:
        raise ValueError(f"{IMPOSSIBLE}: a hand has at least two cards.")
    if rules.most_cards and len(hand) > rules.most_cards:
        raise ValueError(f"{IMPOSSIBLE}: a hand here has at most {rules.most_cards} cards.")
    *cards, up_card = _in_suits((*hand, up))
    view = View(
        rules, (rules.hand(tuple(cards)),), dealer=rules.hand((up_card,)), face_down=True, round=1
    )
    if view.hand.bust:
        raise ValueError(f"{NO_DECISION}: it is bust, with {view.hand.total}.")
    if isinstance(rules, ClassicRules):
        if len(hand) == rules.most_cards:
            raise ValueError(f"{NO_DECISION}: it has had its third card.")
        return view._replace(actions=rules.moves)
    assert isinstance(rules, BlackjackRules)
    return _at_blackjack(rules, view, gone=(*hand, up, *seen))


def _at_blackjack(rules: BlackjackRules, view: View, gone: Sequence[int]) -> View:
    full = full_shoe(rules.decks)
    unseen = shoes.without(full, *(VALUES[rank] for rank in gone))
    for value, held, left in zip(shoes.CARDS, full, unseen, strict=True):
        if left < 0:
            raise ValueError(
                f"{IMPOSSIBLE}: that makes {held - left} {PLURALS[value - 1]}, "
                f"and the {rules.decks}-deck shoe holds only {held}."
            )
    actions = rules.legal_moves(view.hand)
    if not actions:
        raise ValueError(f"{NO_DECISION}: 21 stays by itself.")
    up = VALUES[view.dealer.cards[0].rank]
    if not any(unseen):
        raise ValueError(f"{TOO_FEW_CARDS}: there is none for the dealer's second card.")
    if not any(shoes.hole_cards(rules, unseen, up)):
        raise ValueError(f"{IMPOSSIBLE}: with the cards left, the dealer must have blackjack.")
    if shoe_runs_out.hand_can_run_dry(rules, up, shoes.hand_total(view.hand), unseen):
        raise ValueError(f"{TOO_FEW_CARDS}: the shoe could run out before the hand is over.")
    shoe = ShoeView(unseen, len(PACK) * rules.decks, shuffles=1, shuffle_due=False)
    return view._replace(actions=actions, shoe=shoe, bet=1, face_down=rules.hole_card)


def _in_suits(ranks: Sequence[int]) -> Iterator[Card]:
    """Suits don't matter to the odds, so each rank takes them in turn."""
    suits, used = tuple(Suit), Counter[int]()
    for rank in ranks:
        yield Card(rank, suits[used[rank] % len(suits)])
        used[rank] += 1
