"""The Blackjack table in words."""

from collections import Counter
from functools import cache

from twentyone.app.numbers import CHIPS, Unit, chips, in_unit
from twentyone.app.tables.spec import Felt, Page, TableSpec, showdown
from twentyone.rules.blackjack import Blackjack
from twentyone.rules.blackjack_rules import BLACKJACK_PAYS, INSURANCE_PAYS, BlackjackRules
from twentyone.rules.chips import MAX_BET, MIN_BET, STARTING_CHIPS
from twentyone.rules.presets import PRESETS
from twentyone.rules.view import DRAW, LOSE, WIN, View

DECKS = Unit("deck", "decks")
SOFT_17 = {"stand": "Dealer stands on soft 17", "hit": "Dealer hits on soft 17"}
DEALER_PLAYS = {
    "stand": "After your turn, the dealer takes cards until the total is 17 or more.",
    "hit": "After your turn, the dealer takes cards until the total is 17 or more, and takes "
    "another on a soft 17.",
}
DOUBLES = {
    "any": "With any two cards, you may double your bet and take one last card.",
    "9-11": "With two cards that make a hard 9, 10 or 11, you may double your bet and take one "
    "last card.",
    "10-11": "With two cards that make a hard 10 or 11, you may double your bet and take one last "
    "card.",
}
SPLIT_ACES = {  # by whether they may be hit, and split again
    (False, False): "Split aces get one more card each, and can't be split again.",
    (False, True): "Split aces get one more card each, but can be split again.",
    (True, False): "Split aces can't be split again.",
    (True, True): "Aces are split like any other pair.",
}
PEEK = (
    "If the face-up card is an ace or counts 10, the dealer first checks for a blackjack. "
    "If there is one, the hand ends at once."
)
NO_PEEK = (
    "The dealer has no face-down card, and gets a second card only after your last move. "
    "If that makes a blackjack, you lose your bets on doubles and splits too."
)
HANDS_ENDED = {WIN: "{count} won", DRAW: "{count} drawn", LOSE: "{count} lost"}


def overruled(rules: BlackjackRules) -> dict[str, str]:
    reasons = {}
    if not rules.hole_card:
        reasons["surrender"] = "There is no surrender without a hole card."
    if not rules.resplit:
        reasons["resplit_aces"] = "Aces can be split again only where other pairs can."
    return reasons


def in_brief(rules: BlackjackRules) -> list[str]:
    phrases = {
        f"Blackjack pays {rules.pays}": True,
        SOFT_17[rules.soft17]: True,
        in_unit(rules.decks, DECKS): True,
        "No hole card": not rules.hole_card,
        f"Insurance pays {INSURANCE_PAYS}:1": True,
        f"Double on {rules.double} only": rules.double != "any",
        "Double after split" if rules.das else "No double after split": True,
        f"Split to {rules.most_hands} hands": True,
        "Resplit aces": rules.resplits_aces,
        "Hit split aces": rules.hit_split_aces,
        "Late surrender" if rules.offers_surrender else "No surrender": True,
        f"Shuffled once {rules.penetration}% is dealt": True,
    }
    return [phrase for phrase, holds in phrases.items() if holds]


@cache
def felt(rules: BlackjackRules) -> Felt:
    """What a newcomer needs. A house rule is named only if the player has changed it."""
    pays, *others = in_brief(rules)
    changed = [phrase for phrase in others if phrase not in in_brief(BlackjackRules())]
    return (
        ("Dealer takes cards until 17 or more", pays),
        ("An ace is 1 or 11", "J, Q and K are 10", *changed),
    )


def page(rules: BlackjackRules) -> Page:
    paragraphs = {
        "The aim": [
            "Get closer to 21 than the dealer, without going over.",
            "If you win, you win as much as you bet.",
            f'21 in your first two cards is a "blackjack", which pays {rules.pays}:',
            f"a bet of 10 wins {chips(10 * BLACKJACK_PAYS[rules.pays])}.",
        ],
        "The cards": [
            "The jack, queen and king count 10. An ace counts 11, or 1 if 11 takes you over 21.",
            'A hand is called "soft" while an ace counts 11, and "hard" otherwise.',
        ],
        "Chips": [
            f"You start with {chips(STARTING_CHIPS)} play chips, and bet {MIN_BET} to {MAX_BET}.",
            "If they run out, you get more. Quitting in the middle of a hand costs nothing.",
        ],
        "Hit or stay": [
            "Take as many cards as you like. On 21 your turn ends.",
            'If you go over 21, you are "bust" and lose at once.',
        ],
        "Double": [
            DOUBLES[rules.double],
            "You may double after a split." if rules.das else "You may not double after a split.",
        ],
        "Split": [
            "If your two cards count the same, you may play them as two hands, each with its own "
            f"bet. You can have up to {rules.most_hands} hands.",
            SPLIT_ACES[rules.hit_split_aces, rules.resplits_aces],
            "21 after a split doesn't count as a blackjack.",
        ],
        "Surrender": [
            "As your first move, you may give up and lose only half your bet."
            if rules.offers_surrender
            else "These house rules don't allow it."
        ],
        "Insurance": [
            "When the dealer shows an ace, you may make an extra bet that the dealer has "
            f"blackjack. It costs half your bet, and wins {INSURANCE_PAYS} chips for each one."
        ],
        "The dealer": [
            PEEK if rules.hole_card else NO_PEEK,
            DEALER_PLAYS[rules.soft17],
            "If there is no hand left to beat, the dealer takes none.",
        ],
        "The shoe": [
            f"The shoe is the box that cards are dealt from. It holds {in_unit(rules.decks, DECKS)}"
            f", and is shuffled between hands once {rules.penetration}% has been dealt."
        ],
    }
    return [(heading, " ".join(sentences)) for heading, sentences in paragraphs.items()]


def _how_it_ended(view: View) -> str:
    you, dealer = view.hand, view.dealer
    if dealer.blackjack:
        return "Both have blackjack" if you.blackjack else "Dealer has blackjack"
    if you.blackjack:
        return "Blackjack"
    if you.surrendered:
        return "You surrendered"
    if len(view.hands) == 1:
        return showdown(you, dealer, "Dealer")
    if all(hand.bust for hand in view.hands):
        return "Every hand went over 21"
    if dealer.bust:
        return f"Dealer went over 21 with {dealer.total}"
    return f"Dealer has {dealer.total}"


def reason(view: View) -> str:
    sentences = [_how_it_ended(view)]
    outcomes = Counter(hand.outcome for hand in view.hands)
    if len(outcomes) > 1:
        ends = [
            HANDS_ENDED[end].format(count=outcomes[end]) for end in HANDS_ENDED if outcomes[end]
        ]
        sentences.append(f"Hands: {', '.join(ends)}")
    if view.insurance and view.dealer.blackjack:
        sentences.append(f"Your insurance wins {chips(INSURANCE_PAYS * view.insurance)}")
    elif view.insurance:
        sentences.append(f"Your insurance loses {chips(view.insurance)}")
    if view.net:
        amount = in_unit(abs(view.net), CHIPS)
        if view.insurance or view.hands[1:]:
            won, lost = f"You win {amount} in all", f"You lose {amount} in all"
        else:
            won, lost = f"You win {amount}", f"You lose {amount}"
        sentences.append(won if view.net > 0 else lost)
    elif outcomes.keys() != {DRAW}:
        sentences.append("You break even")
    return ". ".join(sentences)


BLACKJACK = TableSpec(
    name="blackjack",
    title="Blackjack",
    aim="Get closer to 21 than the dealer, without going over",
    opponent="Dealer",
    opponent_noun="dealer",
    unit=CHIPS,
    stakes="chips bet",
    build=Blackjack,
    rules=BlackjackRules,
    felt=felt,
    in_brief=in_brief,
    page=page,
    reason=reason,
    presets=PRESETS,
    overruled=overruled,
)
