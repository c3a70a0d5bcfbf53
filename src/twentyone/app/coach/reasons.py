"""Why one move beats another, in a sentence with figures."""

from collections.abc import Mapping

from twentyone.app.numbers import percent
from twentyone.app.stakes import at_stake
from twentyone.app.tables import spec_of
from twentyone.app.words.hands import total
from twentyone.app.words.moves import MOVES
from twentyone.odds import Advice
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
from twentyone.rules.view import Action, Hand, View

MOST_PLACES = 4
DOUBLING_TOTALS = range(9, 12)

INSURANCE_PAYS = (
    "{move}: the dealer has blackjack {chance:.1%} of the time, which is more than the one time "
    "in three that insurance needs."
)
INSURANCE_LOSES = (
    "{move}: the dealer has blackjack {chance:.1%} of the time, which is no more than the one "
    "time in three that insurance needs."
)
AVERAGES = {  # by whether the better move wins, and whether the other does
    (True, True): "{move}: on average it wins {mine} {units}, while {other} wins {theirs} {units}.",
    (True, False): (
        "{move}: on average it wins {mine} {units}, while {other} loses {theirs} {units}."
    ),
    (False, False): (
        "{move}: on average it loses {mine} {units}, while {other} loses {theirs} {units}."
    ),
}
GIVING_UP = "{move}: it loses {mine} {units}, while even {other} loses {theirs} {units} on average."
TOO_CLOSE = "{move}: it is a toss-up, and {other} is as good."
CHANCES = (
    "{move}: it wins {wins} of the time and loses {loses}, "
    "while {other} wins {other_wins} and loses {other_loses}."
)
SAFE_CHANCES = (
    "{move}: no card can bust you. It wins {wins} of the time and loses {loses}, "
    "while {other} wins {other_wins} and loses {other_loses}."
)
HITTING = {  # by whether a card can bust the hand, and whether it is too low to beat a dealer
    (True, True): "Hit: staying on {hand} wins only when the dealer busts, {wins} of the time.",
    (True, False): "Hit: staying on {hand} wins only {wins} of the time.",
    (False, True): (
        "Hit: the next card can't bust you, and staying on {hand} wins only when the dealer "
        "busts, {wins} of the time."
    ),
    (False, False): (
        "Hit: the next card can't bust you, and staying on {hand} wins only {wins} of the time."
    ),
}
STAYING = {  # by whether a card can bust the hand
    True: "Stay: a card would bust you {bust} of the time, and {hand} wins {wins} as it is.",
    False: "Stay: {hand} wins {wins} of the time and loses {loses}; a card does worse.",
}
NO_HOLE_CARD = "With no hole card, a dealer blackjack would take the extra bet too."


def places_to_tell_apart(one: float, other: float) -> int | None:
    """The fewest decimals, from two, at which two figures differ. None if they hardly do."""
    for places in range(2, MOST_PLACES + 1):
        shown = [round(abs(figure), places) for figure in (one, other)]
        hides_one = shown.count(0) > (one, other).count(0)  # as in "loses 0.00"
        if shown[0] != shown[1] and (places == MOST_PLACES or not hides_one):
            return places
    return None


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
    """Why the best move beats `against`, or else the move that tempts."""
    best = advice.best
    if INSURE in view.actions:
        template = INSURANCE_PAYS if best == INSURE else INSURANCE_LOSES
        return template.format(move=MOVES[best].label, chance=advice.dealer_blackjack)
    against = against or tempting(view.hand, advice.values, best)
    if {best, against} == {HIT, STAY}:
        return _hit_or_stay(view, advice) if view.bet else _by_chances(view, advice, against)
    sentence = _by_averages(view, advice, against)
    if against in (DOUBLE, SPLIT) and best in (HIT, STAY) and _blackjack_may_come(view):
        return f"{sentence} {NO_HOLE_CARD}"
    return sentence


def _blackjack_may_come(view: View) -> bool:
    return not view.face_down and view.dealer.cards[0].value in MAKES_BLACKJACK


def _by_averages(view: View, advice: Advice, against: Action) -> str:
    mine, theirs = (advice.values[move] * at_stake(view) for move in (advice.best, against))
    names = {"move": MOVES[advice.best].label, "other": MOVES[against].doing}
    places = places_to_tell_apart(mine, theirs)
    if places is None and mine - theirs < 10**-MOST_PLACES:
        return TOO_CLOSE.format(**names)
    is_runner_up = sorted(advice.values.values())[-2] == advice.values[against]
    giving_up = advice.best == SURRENDER and is_runner_up
    return (GIVING_UP if giving_up else AVERAGES[mine > 0, theirs > 0]).format(
        mine=f"{abs(mine):,.{places or 2}f}",
        theirs=f"{abs(theirs):,.{places or 2}f}",
        units=spec_of(view.rules).unit.many,
        **names,
    )


def _by_chances(view: View, advice: Advice, against: Action) -> str:
    mine, theirs = advice.chances[advice.best], advice.chances[against]
    wins, loses, other_wins, other_loses = map(
        percent, (mine.win, mine.lose, theirs.win, theirs.lose)
    )
    if wins == other_wins or loses == other_loses:
        return _by_averages(view, advice, against)
    return (SAFE_CHANCES if advice.best == HIT and not advice.bust else CHANCES).format(
        move=MOVES[advice.best].label,
        other=MOVES[against].doing,
        wins=wins,
        loses=loses,
        other_wins=other_wins,
        other_loses=other_loses,
    )


def _hit_or_stay(view: View, advice: Advice) -> str:
    staying, can_bust = advice.chances[STAY], advice.bust > 0
    hitting = HITTING[can_bust, view.hand.total <= DEALER_STANDS_ON]
    return (hitting if advice.best == HIT else STAYING[can_bust]).format(
        hand=total(view.hand),
        bust=percent(advice.bust),
        wins=percent(staying.win),
        loses=percent(staying.lose),
    )
