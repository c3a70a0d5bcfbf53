"""The words around the cards: the score, each hand's total, the bet and the shoe.

Each label has a `spoken` form, for a screen reader. An empty string is left out.
"""

from typing import NamedTuple

from twentyone.app.keeping_count import Tray, tray_of
from twentyone.app.numbers import CARDS, chips, in_unit
from twentyone.app.replay import dealer_cards
from twentyone.app.screen.hand_look import DEALER, HandLook, hand_look
from twentyone.app.screen.state import TableState
from twentyone.app.stakes import chips_in_hand, is_broke, takes_bets
from twentyone.app.words import challenge as challenge_words
from twentyone.app.words import hands, spoken
from twentyone.app.words import table as words
from twentyone.rules.cards import Card
from twentyone.rules.view import TARGET, Hand, View

YOU, YOUR_CHIPS, BUST, NO_BET = "You", "Your chips", "bust", "No bet yet"


class Header(NamedTuple):
    """The top corners: "You 3 : 2 Dealer" on the left, the chips and the last hand on the right."""

    spoken: str
    heading: tuple[str, str] | None = None
    """Left and right, in place of all the rest."""
    score: str = ""
    opponent: str = ""
    game: str = ""
    """A small line under the score."""
    chips: str = ""
    hand_number: str = ""
    """In a challenge, where the chips would be."""
    last_hand: str = ""


class HandLabel(NamedTuple):
    name: str
    cards: tuple[Card | None, ...]
    """None lies face down."""
    total: hands.Total | None
    is_bust: bool
    look: HandLook | None
    spoken: str
    stake: str = ""
    is_in_play: bool = False
    """Which of several split hands the next move is for."""


class BetLabels(NamedTuple):
    """The words under the two rings for chips. The second ring has winnings or insurance."""

    bet: str
    won: str
    insurance: str


class ShoeLabels(NamedTuple):
    cards_left: str
    news: str
    counts: tuple[tuple[str, str], ...]
    """Each count's name and figure, if the count is on."""
    spoken: str
    tray: Tray | None = None
    """If the count is on."""


def header(state: TableState) -> Header:
    if state.heading:
        return Header(spoken(state.heading), state.heading)
    view = state.view
    last_hand = words.LAST_HAND[state.last_outcome] if state.last_outcome else ""
    hand_number = challenge_words.heading(state.challenge) if state.challenge else ""
    game = words.tally(view) if view.game > 1 and not state.match else ""
    return Header(
        spoken([words.score(view), hand_number, last_hand]),
        score=f"{view.score.player} : {view.score.computer}",
        opponent=hands.opponent(view),
        game=f"Challenge {state.challenge.code}" if state.challenge else game,
        hand_number=hand_number,
        chips=chips(chips_in_hand(view)) if takes_bets(view) else "",
        last_hand=last_hand,
    )


def dealer_label(view: View) -> HandLabel:
    return HandLabel(
        _name(hands.opponent(view), view.dealer),
        tuple(dealer_cards(view)),
        hands.dealer_total(view) if view.dealer.cards else None,
        view.dealer.bust,
        hand_look(view, DEALER),
        hands.describe_dealer(view),
    )


def hand_label(view: View, index: int) -> HandLabel:
    hand = view.hands[index]
    is_players_turn = not view.settled and len(view.dealer.cards) < 2
    return HandLabel(
        _name(hands.hand_name(view, index), hand),
        hand.cards,
        hands.total(hand) if hand.cards else None,
        hand.bust,
        hand_look(view, index),
        hands.describe_hand(view, index),
        stake=hands.stake(hand),
        is_in_play=index == view.active and is_players_turn,
    )


def _name(owner: str, hand: Hand) -> str:
    """Whose hand it is, so that a label reads "You 16", but "You: blackjack"."""
    return f"{owner}:" if hand.blackjack else owner


def bet_labels(state: TableState) -> BetLabels | None:
    """The bet's labels. None without bets, or after a split, when each hand has its own."""
    view = state.view
    if not takes_bets(view) or len(view.hands) > 1:
        return None
    if view.settled:
        bet = f"Next bet {state.next_bet}" if state.next_bet else "" if is_broke(view) else NO_BET
        return BetLabels(bet, f"Won {chips(view.net)}" if view.net and view.net > 0 else "", "")
    insurance = f"Insurance {chips(view.insurance or 0)}" if shows_insurance(view) else ""
    amount = view.hand.bet or state.next_bet
    return BetLabels(f"Bet {amount}" if amount else NO_BET, "", insurance)


def shows_insurance(view: View) -> bool:
    """Whether insurance lies on the felt. A peek that finds no blackjack takes it away at once."""
    shows_blackjack = len(view.dealer.cards) == 2 and view.dealer.total == TARGET
    return bool(view.insurance) and (shows_blackjack or not view.rules.hole_card)


def shoe_labels(state: TableState) -> ShoeLabels | None:
    view = state.view
    if not view.shoe:
        return None
    news = "Just shuffled" if state.just_shuffled else ""
    news = "Shuffle next" if view.shoe.shuffle_due else news
    tray = tray_of(view) if state.show_count else None
    spoken_form = words.shoe(view, state.show_count, state.asks_count)
    if state.asks_count:
        return ShoeLabels("", news, (), spoken_form, tray)
    counts = words.counts(view.shoe_to_count or view.shoe) if state.show_count else {}
    return ShoeLabels(
        in_unit(words.cards_left(view), CARDS), news, tuple(counts.items()), spoken_form, tray
    )
