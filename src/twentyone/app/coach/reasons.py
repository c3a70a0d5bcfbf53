"""Why one move beats another, in words that a beginner would accept."""

from collections.abc import Mapping

from twentyone.app.numbers import percent
from twentyone.app.stakes import at_stake
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.app.words.hands import total, up_card
from twentyone.app.words.moves import MOVES
from twentyone.odds import Advice
from twentyone.odds.advice import DEALER_BUST
from twentyone.rules.blackjack_rules import (
    DEALER_STANDS_ON,
    DOUBLE,
    HIT,
    INSURE,
    MAKES_BLACKJACK,
    SPLIT,
    STAY,
    SURRENDER,
)
from twentyone.rules.cards import RANK_NAMES
from twentyone.rules.view import Action, Hand, View

DOUBLING_TOTALS = range(9, 12)

INSURANCE_REASON = (
    "{move}. Insurance is worth it only if the dealer has blackjack more than one time in three. "
    "Here the chance is {chance:.1%}."
)
DOUBLE_IT = (
    "Double. With one more card you win {wins} of the time and lose {loses}, "
    "so it pays to bet more."
)
SPLIT_IT = "Split. Two hands with one {card} each do better than a single {hand}."
GIVE_UP = (
    "Surrender. You will probably lose, since staying wins only {stay_wins} of the time. "
    "Keep half of your bet."
)
DONT_DOUBLE = "{move}. Doubling would put more on a bet that loses {loses} of the time."
ONLY_ONE_CARD = "Hit. Doubling gives you only one more card, and you may want another."
TOO_GOOD_TO_DOUBLE = "Stay. Your {hand} wins {stay_wins} of the time, and a card could spoil it."
DONT_SPLIT = "{move}. A single {hand} does better than two hands with one {card} each."
DONT_GIVE_UP = "{move}. This hand is not bad enough to give up."
NEAR_THING = "{move}. It is only a little better than {other}."
AVERAGES = {  # by whether the best move wins, and whether the other does
    (True, True): "On average, {best} wins {mine} {units} and {other} wins only {theirs}.",
    (True, False): "On average, {best} wins {mine} {units} and {other} loses {theirs}.",
    (False, False): "On average, {best} loses {mine} {units} but {other} loses {theirs}.",
}
NO_HOLE_CARD = "The dealer may still get a blackjack, and take the extra bet too."

# Hit or stay at Classic, where the chances of both moves are known.
PROBABLY = 0.55
NO_RISK = "No card can take you over 21."
RISK = "{bust} of cards would take you over 21."
CHANCES = {  # by whether the hand will probably lose, and whether it is wins that are compared
    (True, True): (
        "You will probably lose either way, but {best} wins more often: {mine} against {theirs}."
    ),
    (True, False): (
        "You will probably lose either way, but {best} loses less often: {mine} against {theirs}."
    ),
    (False, True): "You win more often by {best}: {mine} of the time, against {theirs}.",
    (False, False): "You lose less often by {best}: {mine} of the time, against {theirs}.",
}

# Hit or stay at Blackjack, where more moves may follow a hit.
WEAK_CARD = 0.3
"""A dealer's card is weak if it goes over 21 more often than this. 2 to 6 usually do."""
HIT_SAFELY = (
    "Hit. No card can take you over 21, and staying on {hand} wins only {wins} of the time."
)
HIT_AT_A_RISK = {  # by whether the dealer's card is weak
    True: (
        "Hit. The dealer's {up} is weak, but staying on {hand} still wins only {wins} of the time. "
        "Another card is worth the risk."
    ),
    False: (
        "Hit. The dealer's {up} is strong, so staying on {hand} wins only {wins} of the time. "
        "Another card is worth the risk."
    ),
}
STAY_SOFT = "Stay. Your {hand} wins {wins} of the time, and another card could make it worse."
STAY_AHEAD = (
    "Stay. Your {hand} wins {wins} of the time, and {bust} of cards would take you over 21."
)
STAY_BEHIND = {  # by whether the dealer's card is weak
    True: (
        "Stay. The dealer's {up} is weak: it goes over 21 in {dealer_bust} of hands. "
        "If you hit, {bust} of cards take you over first."
    ),
    False: (
        "Stay. The dealer's {up} is strong, so you may lose. "
        "But hitting is worse: {bust} of cards would take you over 21."
    ),
}


def habit(hand: Hand) -> Action:
    """The move of a beginner, who plays as the dealer does."""
    return HIT if hand.total < DEALER_STANDS_ON else STAY


def tempting(hand: Hand, values: Mapping[Action, float], best: Action) -> Action:
    """The wrong move that a beginner is most likely to make."""
    others = [move for move in values if move != best]
    bold = [move for move in others if move in (DOUBLE, SPLIT)]
    if best == SURRENDER:
        likely = others
    elif best in (HIT, STAY) and (SPLIT in bold or (bold and hand.total in DOUBLING_TOTALS)):
        likely = bold
    elif habit(hand) in others:
        likely = [habit(hand)]
    else:
        likely = [move for move in others if move != SURRENDER] or others
    return max(likely, key=values.__getitem__)


def reason(view: View, advice: Advice, against: Action | None = None) -> str:
    """Why the best move beats `against`, or else the most tempting wrong move."""
    best = advice.best
    if INSURE in view.actions:
        return INSURANCE_REASON.format(move=MOVES[best].label, chance=advice.dealer_blackjack)
    against = against or tempting(view.hand, advice.values, best)
    if {best, against} == {HIT, STAY}:
        return _hit_or_stay(view, advice) if view.bet else _by_chances(advice, against)
    doubling = advice.chances.get(DOUBLE, advice.chances[STAY])
    sentence = _template(advice, against).format(
        move=MOVES[best].label,
        hand=total(view.hand),
        card=RANK_NAMES[view.hand.cards[0].value],
        wins=percent(doubling.win),
        loses=percent(doubling.lose),
        stay_wins=percent(advice.chances[STAY].win),
    )
    if against in (DOUBLE, SPLIT) and best in (HIT, STAY) and _blackjack_may_come(view):
        return f"{sentence} {NO_HOLE_CARD}"
    return sentence


def averages(view: View, advice: Advice, against: Action | None = None) -> str:
    """What the two moves are worth. Empty where the reason's own figures compare them."""
    best, other = advice.best, against or tempting(view.hand, advice.values, advice.best)
    mine, theirs = (round(advice.values[move] * at_stake(view), 2) for move in (best, other))
    if INSURE in view.actions or {best, other} == {HIT, STAY} or mine == theirs:
        return ""
    return AVERAGES[mine >= 0, theirs >= 0].format(
        best=MOVES[best].doing,
        other=MOVES[other].doing,
        mine=f"{abs(mine):,.2f}",
        theirs=f"{abs(theirs):,.2f}",
        units=spec_of(view.rules).unit.many,
    )


def _template(advice: Advice, against: Action) -> str:
    if advice.best not in (HIT, STAY):
        return {DOUBLE: DOUBLE_IT, SPLIT: SPLIT_IT, SURRENDER: GIVE_UP}[advice.best]
    if against != DOUBLE:
        return DONT_SPLIT if against == SPLIT else DONT_GIVE_UP
    if advice.values[DOUBLE] < 0:
        return DONT_DOUBLE
    return ONLY_ONE_CARD if advice.best == HIT else TOO_GOOD_TO_DOUBLE


def _blackjack_may_come(view: View) -> bool:
    return not view.face_down and view.dealer.cards[0].value in MAKES_BLACKJACK


def _by_chances(advice: Advice, against: Action) -> str:
    best, other = advice.chances[advice.best], advice.chances[against]
    is_ahead = best.win > max(PROBABLY, other.win)
    by_winning = is_ahead or best.win - other.win >= other.lose - best.lose
    mine, theirs = (percent(each.win if by_winning else each.lose) for each in (best, other))
    if mine == theirs:
        return NEAR_THING.format(move=MOVES[advice.best].label, other=MOVES[against].doing)
    comparison = CHANCES[min(best.lose, other.lose) > PROBABLY, by_winning].format(
        best=MOVES[advice.best].doing, mine=mine, theirs=theirs
    )
    risk = ""
    if advice.best == HIT and not advice.bust:
        risk = NO_RISK
    elif advice.best == STAY and advice.bust:
        risk = RISK.format(bust=percent(advice.bust))
    return spoken([MOVES[advice.best].label, risk, comparison])


def _hit_or_stay(view: View, advice: Advice) -> str:
    staying, dealer_bust = advice.chances[STAY], advice.dealer.get(DEALER_BUST, 0)
    is_weak = dealer_bust > WEAK_CARD
    if advice.best == HIT:
        template = HIT_AT_A_RISK[is_weak] if advice.bust else HIT_SAFELY
    elif not advice.bust:
        template = STAY_SOFT
    else:
        template = STAY_AHEAD if staying.win > staying.lose else STAY_BEHIND[is_weak]
    return template.format(
        hand=total(view.hand),
        up=up_card(view),
        bust=percent(advice.bust),
        dealer_bust=percent(dealer_bust),
        wins=percent(staying.win),
    )
