"""The sentences of play, written once for the window, the terminal and the screen reader."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from twentyone.app.numbers import chips, counted, signed, signed_chips
from twentyone.app.replay import Event, Step
from twentyone.app.tables import spec_of
from twentyone.rules.chips import MIN_BET, STARTING_CHIPS, insurance_for
from twentyone.rules.view import Action, Hand, Outcome, Rules, ShoeView, View


class Move(NamedTuple):
    label: str
    key: str
    doing: str
    meaning: str


MOVES = {
    Action.HIT: Move("Hit", "H", "hitting", "take a card"),
    Action.STAY: Move("Stay", "S", "staying", "keep the cards you have"),
    Action.DOUBLE: Move("Double", "D", "doubling", "double the bet and take exactly one card"),
    Action.SPLIT: Move("Split", "P", "splitting", "play a pair as two hands"),
    Action.SURRENDER: Move("Surrender", "R", "surrendering", "give up the hand for half the bet"),
    Action.INSURE: Move("Insure", "Y", "insuring", "bet that the dealer has blackjack"),
    Action.DECLINE: Move("No insurance", "N", "declining insurance", "play on without insurance"),
}
LAST_HAND = {Outcome.WIN: "You win!", Outcome.DRAW: "It's a draw!", Outcome.LOSE: "Dealer wins"}
SHUFFLED = "The shoe is shuffled."
SHUFFLE_DUE = "The next round starts with a shuffle."
NO_DECISION = "There is no move to make now. Deal a hand first."
OUT_OF_CHIPS = "You are out of chips"
REFILL = f"Take {chips(STARTING_CHIPS)} chips"


def opponent(view: View) -> str:
    return spec_of(view.rules).opponent


def all_moves(view: View) -> tuple[Action, ...]:
    """Every move that this table may ever offer."""
    return view.rules.moves + (() if view.chips is None else (Action.INSURE, Action.DECLINE))


def is_broke(view: View) -> bool:
    return view.chips is not None and view.chips < MIN_BET


def either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def total(hand: Hand) -> str:
    if hand.blackjack:
        return "blackjack"
    return f"soft {hand.total}" if hand.soft and hand.total < 21 else str(hand.total)


def dealer_total(view: View) -> str:
    return f"showing {view.dealer.total}" if view.face_down else total(view.dealer)


def stake(hand: Hand) -> str:
    """A hand's bet and, once it is settled, its result. Empty at a table without bets."""
    if hand.bet is None:
        return ""
    if hand.net is None:
        return f"bet {hand.bet}"
    result = "won" if hand.net > 0 else "lost" if hand.net < 0 else "draw"
    return f"bet {hand.bet}, {result}" + (f" {chips(abs(hand.net))}" if hand.net else "")


def hand_name(view: View, index: int) -> str:
    return f"Hand {index + 1}" if view.hands[1:] else "You"


def describe_hand(view: View, index: int) -> str:
    """Such as `Your hand: ten of hearts, six of clubs, 16`."""
    hand, name = view.hands[index], "Your hand"
    if not hand.cards:
        return f"{name}: no cards"
    if view.hands[1:]:
        in_play = ", in play" if index == view.active and view.actions else ""
        name = f"Your hand {index + 1} of {len(view.hands)}{in_play}"
    parts = [*(card.name for card in hand.cards), total(hand), stake(hand)]
    return f"{name}: {', '.join(filter(None, parts))}"


def describe_dealer(view: View) -> str:
    names = [card.name for card in view.dealer.cards] + ["one card face down"] * view.face_down
    cards = ", ".join([*names, dealer_total(view)]) if names else "no cards"
    return f"{opponent(view)}'s hand: {cards}"


def describe_hands(view: View) -> list[str]:
    yours = [describe_hand(view, index) for index in range(len(view.hands))]
    return [f"{line}." for line in (*yours, describe_dealer(view))]


def result(view: View) -> str:
    if view.outcome == Outcome.DRAW:
        return "It's a draw!"
    return "You won!" if view.outcome == Outcome.WIN else f"{opponent(view)} won"


def reason(view: View) -> str:
    return spec_of(view.rules).reason(view)


def last_hand(outcome: Outcome | None) -> str:
    return f"Last hand: {LAST_HAND[outcome]}" if outcome else ""


def tally(view: View) -> str:
    return f"Game {view.game}: {view.tally.player} to {view.tally.computer}"


def score(view: View) -> str:
    line = f"Score: You {view.score.player}, {opponent(view)} {view.score.computer}"
    balance = "" if view.chips is None else f". Chips: {chips(view.chips)}"
    return f"{line} ({tally(view).lower()}){balance}"


def rules_change(view: View) -> str:
    return f"New rules start with the next round{', on a fresh shoe' if view.shoe else ''}."


def new_game(number: int) -> str:
    return f"Game {number} begins."


def cards_left(view: View) -> int:
    return sum(view.shoe.unseen) - view.face_down if view.shoe else 0


def counts(shoe: ShoeView) -> dict[str, str]:
    return {
        "Running count": signed_chips(shoe.running_count),
        "True count": signed(shoe.true_count, 1),
    }


def shoe(view: View, with_count: bool) -> str:
    if view.shoe is None:
        return ""
    figures = [f"{name} {figure}" for name, figure in counts(view.shoe).items() if with_count]
    return spoken([f"{counted(cards_left(view), 'card')} in the shoe", *figures])


def felt(rules: Rules) -> tuple[str, str]:
    return spec_of(rules).felt(rules)


def spoken(phrases: Iterable[str]) -> str:
    """Phrases run together as sentences, so that a voice pauses between them."""
    return " ".join(p if p[-1] in ".!?" else f"{p}." for p in phrases if p).replace(" · ", ". ")


def question(view: View) -> tuple[str, str] | None:
    """What the table is waiting for, with a line of explanation, when that isn't plain to see."""
    if Action.INSURE in view.actions and view.bet:
        cost = counted(insurance_for(view.bet), "chip")
        return "Insurance?", f"It costs {cost}, and pays 2:1 if the dealer has blackjack"
    if is_broke(view):
        return OUT_OF_CHIPS, f"They are only play chips, so have a fresh {chips(STARTING_CHIPS)}"
    return None


def narrate(steps: Sequence[Step]) -> list[str]:
    """Each card as it came, from one View to the next. The result is told apart."""
    sentences = []
    last, dealer = steps[-1].view, opponent(steps[-1].view)
    for event, view in steps:
        if event is Event.SHUFFLE:
            sentences.append(SHUFFLED)
        elif event is Event.DEAL and view.face_down:
            sentences += describe_hands(view)
        elif event is Event.SPLIT:
            sentences.append(f"You split, and have {len(view.hands)} hands.")
        elif event is Event.DRAW:
            who = f"{hand_name(view, view.active)} draws" if view.hands[1:] else "You draw"
            sentences.append(f"{who} the {_newest(view.hand)}")
        elif event is Event.TURN:
            sentences.append(f"{dealer} turns over the {_newest(view.dealer)}")
        elif event is Event.DEALER_DRAW:
            sentences.append(f"{dealer} draws the {_newest(view.dealer)}")
    if last.hands[1:]:
        to_tell = range(len(last.hands)) if last.settled else [last.active]
        sentences += [f"{describe_hand(last, index)}." for index in to_tell]
    return sentences


def afterwards(view: View, with_count: bool) -> list[str]:
    """What else a player needs to know before the next move."""
    due = view.shoe and view.shoe.shuffle_due and view.settled
    phrases = [shoe(view, True) if with_count else "", SHUFFLE_DUE if due else ""]
    return [line for line in (spoken(phrases), spoken(question(view) or ())) if line]


def choices(view: View, bet: int) -> str:
    if view.actions:
        moves = [f"{MOVES[action].label} ({MOVES[action].key})" for action in view.actions]
        return f"{either(moves).capitalize()}?"
    if is_broke(view):
        return f"Press Enter to {REFILL.lower()}."
    if view.chips is not None:
        return f"Type a bet, or press Enter to bet {bet}."
    return "Press Enter to deal."


def after_insurance(before: View, after: View) -> str:
    """The peek shows no card, so it takes a sentence to say how it went."""
    if Action.INSURE not in before.actions or not after.actions or after.round != before.round:
        return ""
    lost = f" Your insurance of {chips(after.insurance)} is lost." if after.insurance else ""
    return f"{opponent(after)} has no blackjack.{lost}"


def _newest(hand: Hand) -> str:
    return f"{hand.cards[-1].name}: {total(hand)}{', over 21' if hand.bust else ''}."
