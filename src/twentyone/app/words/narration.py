"""A move, told one card at a time."""

from collections.abc import Sequence

from twentyone.app.numbers import chips
from twentyone.app.replay import Event, Step
from twentyone.app.words.hands import describe_hand, describe_hands, opponent, total
from twentyone.rules.view import Action, Hand, View

SHUFFLED = "The cards are shuffled."
YOU_DRAW, HAND_DRAWS = "You draw the {card}: {total}.", "Hand {number} draws the {card}: {total}."
YOU_DOUBLE = "You double your bet to {bet}."
DEALER_SHOWS = {
    Event.TURN: "{dealer} turns over the {card}: {total}.",
    Event.DEALER_DRAW: "{dealer} draws the {card}: {total}.",
}
INSURANCE_WAITS = "You will find out if your insurance wins after your last move."


def narrate(steps: Sequence[Step]) -> list[str]:
    """Each card as it came, from one View to the next. The result isn't included."""
    sentences = []
    last, dealer = steps[-1].view, opponent(steps[-1].view)
    opening = [view for event, view in steps if event is Event.DEAL]
    for event, view in steps:
        if event is Event.SHUFFLE:
            sentences.append(SHUFFLED)
        elif event is Event.DEAL and view is opening[-1]:
            sentences += describe_hands(view)
        elif event is Event.SPLIT:
            sentences.append(f"You split, and have {len(view.hands)} hands.")
        elif event is Event.DRAW:
            if has_doubled(view):
                sentences.append(YOU_DOUBLE.format(bet=view.hand.bet))
            template = HAND_DRAWS if len(view.hands) > 1 else YOU_DRAW
            sentences.append(template.format(number=view.active + 1, **_newest(view.hand)))
        elif event in DEALER_SHOWS:
            sentences.append(DEALER_SHOWS[event].format(dealer=dealer, **_newest(view.dealer)))
    if len(last.hands) > 1:
        to_tell = range(len(last.hands)) if last.settled else [last.active]
        sentences += [f"{describe_hand(last, index)}." for index in to_tell]
    return sentences


def has_doubled(view: View) -> bool:
    """Whether the bet on the hand in play was doubled."""
    return view.hand.bet != view.bet


def after_insurance(before: View, after: View) -> str:
    """How the dealer's check for blackjack went. It shows no card, so it needs a sentence."""
    if Action.INSURE not in before.actions or after.dealer.cards[1:]:
        return ""
    if not after.rules.hole_card:
        return INSURANCE_WAITS if after.insurance else ""
    if after.insurance:
        lost = chips(after.insurance)
        return f"{opponent(after)} has no blackjack. You lose your insurance of {lost}."
    return f"{opponent(after)} has no blackjack."


def _newest(hand: Hand) -> dict[str, object]:
    """The fields of a sentence about the hand's last card."""
    figure = f"{hand.total}, over 21" if hand.bust else total(hand)
    return {"card": hand.cards[-1].name, "total": figure}
