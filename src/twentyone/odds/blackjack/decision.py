"""Works out the Advice for one Blackjack decision."""

from twentyone.odds.advice import ROUNDING, Advice, Chances, best_move
from twentyone.odds.blackjack.card_sets import Floats
from twentyone.odds.blackjack.dealer import DEALER_BLACKJACK, ENDS
from twentyone.odds.blackjack.hands import HandValues
from twentyone.odds.blackjack.low_shoe import LowShoe
from twentyone.odds.blackjack.outlook import SURRENDER_VALUE
from twentyone.odds.blackjack.shoe_runs_out import (
    OtherHands,
    hand_can_run_dry,
    round_can_run_dry,
    split_hand_can_run_dry,
)
from twentyone.odds.blackjack.shoes import CARDS, TEN, Unseen, hand_total, without
from twentyone.odds.blackjack.split import low_shoe_split_value, split_value
from twentyone.rules.blackjack_rules import (
    DECLINE,
    INSURANCE_PAYS,
    INSURE,
    SPLIT,
    SURRENDER,
    VALUES,
    BlackjackRules,
)
from twentyone.rules.cards import full_shoe
from twentyone.rules.chips import add, insurance_for, subtract
from twentyone.rules.view import TARGET, View

PLENTY = 8
"""More extra bets than any round can need."""


def advise(view: View) -> Advice:
    rules = view.rules
    assert isinstance(rules, BlackjackRules)
    assert view.shoe is not None
    shoe, up, hand = view.shoe.unseen, VALUES[view.dealer.cards[0].rank], hand_total(view.hand)
    if INSURE in view.actions:
        return _insurance(shoe)

    if hand_can_run_dry(rules, up, hand, shoe):
        outlook = LowShoe(rules, up, _discards(view, rules, shoe)).outlook(hand, shoe)
    else:
        outlook = HandValues(rules, up, hand, [shoe]).outlook()
    others = _other_hands(view, rules)
    worth = outlook.values() | {SURRENDER: SURRENDER_VALUE}
    if SPLIT in view.actions:
        worth[SPLIT] = _split(view, rules, up, shoe, others)
    values = {move: worth[move] for move in view.actions}
    busting = [hand.plus(card).total > TARGET for card in CARDS]
    return Advice(
        best=best_move(values),
        values=values,
        chances={
            move: Chances(*map(_tidy, chances))
            for move, chances in outlook.chances().items()
            if move in values
        },
        bust=_tidy(outlook.next_card[busting].sum()),
        dealer=_by_total(outlook.dealer),
        exact=not round_can_run_dry(rules, up, hand, shoe, others=others, moves=view.actions),
    )


def _by_total(dealer: Floats) -> dict[int, float]:
    ends = dict(zip(ENDS, dealer, strict=True))
    ends[TARGET] += ends.pop(DEALER_BLACKJACK)
    return {total: _tidy(chance) for total, chance in ends.items()}


def _insurance(shoe: Unseen) -> Advice:
    blackjack = shoe[TEN - 1] / sum(shoe)
    for_each_chip = INSURANCE_PAYS * blackjack - (1 - blackjack)
    values = {INSURE: float(insurance_for(1)) * for_each_chip, DECLINE: 0.0}
    return Advice(
        best_move(values), values, chances={}, bust=0.0, dealer={}, dealer_blackjack=blackjack
    )


def _split(view: View, rules: BlackjackRules, up: int, shoe: Unseen, others: OtherHands) -> float:
    can_pay = _spare_bets(view) > 1  # the split itself takes one
    if split_hand_can_run_dry(rules, up, others.pair, shoe):
        low = LowShoe(rules, up, _discards(view, rules, shoe))
        return low_shoe_split_value(rules, low, others.pair, shoe, can_pay)
    return split_value(rules, up, others.pair, shoe, resplits=others.splits - 1, can_pay=can_pay)


def _other_hands(view: View, rules: BlackjackRules) -> OtherHands:
    if len(view.hands) == 1 and SPLIT not in view.actions:
        return OtherHands()
    return OtherHands(
        pair=VALUES[view.hand.cards[0].rank],
        waiting=len(view.hands) - view.active - 1,
        splits=min(rules.most_hands - len(view.hands), _spare_bets(view)),
        standing=any(not hand.bust for hand in view.hands[: view.active]),
    )


def _spare_bets(view: View) -> int:
    """How many more bets the chips cover."""
    if view.chips is None or view.bet is None:
        return PLENTY
    staked = add(sum(hand.bet or 0 for hand in view.hands), view.insurance or 0)
    return int(subtract(view.chips, staked)) // view.bet


def _discards(view: View, rules: BlackjackRules, shoe: Unseen) -> Unseen:
    on_table = [VALUES[card.rank] for hand in (*view.hands, view.dealer) for card in hand.cards]
    off_table = without(full_shoe(rules.decks), *on_table)
    return tuple(held - unseen for held, unseen in zip(off_table, shoe, strict=True))


def _tidy(chance: float) -> float:
    """Makes a chance exactly 0 or 1 where only rounding errors keep it from that."""
    return 0.0 if chance < ROUNDING else 1.0 if chance > 1 - ROUNDING else float(chance)
