"""The Blackjack table in words."""

from collections import Counter

from twentyone.app.numbers import chips, counted
from twentyone.app.tables.spec import HouseRule, Page, TableSpec, showdown
from twentyone.rules.blackjack import Blackjack
from twentyone.rules.blackjack_rules import CHOICES, BlackjackRules
from twentyone.rules.chips import MAX_BET, MIN_BET, STARTING_CHIPS
from twentyone.rules.view import Outcome, View

HOUSE_RULES = (
    HouseRule(
        "decks",
        "Decks in the shoe",
        "How many 52-card decks are shuffled together. Fewer is a little better for you.",
        {decks: str(decks) for decks in CHOICES["decks"]},
    ),
    HouseRule(
        "soft17",
        "Dealer on soft 17",
        "A soft 17 has an ace counting 11, as in ace and six. Standing is better for you.",
        {"stand": "stands", "hit": "hits"},
    ),
    HouseRule(
        "das",
        "Double after a split",
        "Whether you may double a hand that came from splitting a pair.",
        {True: "allowed", False: "not allowed"},
    ),
    HouseRule(
        "surrender",
        "Surrender",
        "Give up a hand for half its bet, as your first move, once the dealer has peeked.",
        {True: "allowed", False: "not allowed"},
    ),
    HouseRule(
        "pays",
        "Blackjack pays",
        "On a bet of 10, a blackjack wins 15 at 3:2 and only 12 at 6:5.",
        {"3:2": "3:2", "6:5": "6:5"},
    ),
    HouseRule(
        "resplit",
        "Split again",
        "Whether a split hand that pairs again may be split again.",
        {True: "up to four hands", False: "two hands only"},
    ),
)


def felt(rules: BlackjackRules) -> tuple[str, str]:
    details = (
        counted(rules.decks, "deck"),
        "Insurance pays 2:1",
        "Double after split" if rules.das else "No double after split",
        f"Split to {rules.most_hands} hands",
        "Late surrender" if rules.surrender else "No surrender",
    )
    return f"Blackjack pays {rules.pays} · Dealer {rules.soft17}s on soft 17", " · ".join(details)


def page(rules: BlackjackRules) -> Page:
    surrender = "As your first move, give up the hand and lose only half the bet."
    return [
        (
            "The aim",
            "Get nearer to 21 than the dealer, without going over. Faces count 10, and an ace 11 "
            f"or 1. A win pays your bet. A blackjack, 21 on the deal, pays {rules.pays}.",
        ),
        (
            "Chips",
            f"You start with {chips(STARTING_CHIPS)} play chips and bet {MIN_BET} to {MAX_BET}. "
            "If they run out, you can have a fresh stack. An unfinished round costs nothing.",
        ),
        (
            "Hit or stay",
            "Take as many cards as you like. On 21 you stay by yourself. Over 21 is a bust, "
            "which loses at once.",
        ),
        (
            "Double",
            "On any two cards, double the bet and take exactly one more card. "
            f"You {'may' if rules.das else 'may not'} double after a split.",
        ),
        (
            "Split",
            "Two cards of equal value become two hands, each with its own bet, up to "
            f"{rules.most_hands} hands. Split aces get one card each and are not split again. "
            "21 after a split is no blackjack.",
        ),
        ("Surrender", surrender if rules.surrender else "These house rules don't allow it."),
        (
            "Insurance",
            "When the dealer shows an ace, you may put half your bet on the dealer having a "
            "blackjack. It pays 2:1.",
        ),
        (
            "The dealer",
            "Showing an ace or a ten-card, the dealer peeks, and a blackjack ends the round. "
            f"After your turn the dealer draws to 17 and {rules.soft17}s on a soft 17 (one with "
            "an ace counting 11), but only if you still have a hand to beat.",
        ),
        (
            "The shoe",
            f"It holds {counted(rules.decks, 'deck')}, and is shuffled between rounds once three "
            "quarters are dealt.",
        ),
    ]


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
    return f"Dealer {'went over 21 with' if dealer.bust else 'has'} {dealer.total}"


def reason(view: View) -> str:
    sentences = [_how_it_ended(view)]
    outcomes = Counter(hand.outcome for hand in view.hands)
    if len(outcomes) > 1:
        words = dict(zip(Outcome, ("won", "drawn", "lost"), strict=True))
        ends = [f"{outcomes[end]} {word}" for end, word in words.items() if outcomes[end]]
        sentences.append(f"Hands: {', '.join(ends)}")
    if view.insurance and view.dealer.blackjack:
        sentences.append(f"Insurance pays {chips(2 * view.insurance)}")
    elif view.insurance:
        sentences.append(f"Insurance costs {chips(view.insurance)}")
    if view.net:
        overall = " in all" if view.insurance or view.hands[1:] else ""
        verb = "win" if view.net > 0 else "lose"
        sentences.append(f"You {verb} {counted(abs(view.net), 'chip')}{overall}")
    elif outcomes.keys() != {Outcome.DRAW}:
        sentences.append("You break even")
    return ". ".join(sentences)


BLACKJACK = TableSpec(
    name="blackjack",
    title="Blackjack",
    opponent="Dealer",
    unit="chip",
    stakes="chips bet",
    build=Blackjack,
    rules=BlackjackRules,
    house_rules=HOUSE_RULES,
    felt=felt,
    page=page,
    reason=reason,
)
