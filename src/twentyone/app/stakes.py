"""Simple questions about a View's bets and chips, such as whether the player is broke."""

from decimal import Decimal

from twentyone.rules.chips import MIN_BET, highest_bet
from twentyone.rules.view import DRAW, LOSE, WIN, Action, Outcome, View

INSURANCE = (Action.INSURE, Action.DECLINE)


def takes_bets(view: View) -> bool:
    return view.chips is not None


def balance(view: View) -> Decimal:
    return view.chips or Decimal(0)


def chips_at_stake(view: View) -> Decimal:
    """The bets and the insurance of the round in play. `balance` counts them until it ends."""
    if view.settled:
        return Decimal(0)
    return Decimal(sum(hand.bet or 0 for hand in view.hands)) + (view.insurance or 0)


def chips_in_hand(view: View) -> Decimal:
    return balance(view) - chips_at_stake(view)


def at_stake(view: View) -> int:
    """The round's opening bet, or else its one point."""
    return view.bet or 1


def can_count(view: View) -> bool:
    """Whether cards can be counted here. That takes a shoe, where dealt cards stay out."""
    return view.shoe is not None


def is_broke(view: View) -> bool:
    return takes_bets(view) and balance(view) < MIN_BET


def wants_bet(view: View) -> bool:
    """Whether there is a bet to place now."""
    return takes_bets(view) and not view.actions and not is_broke(view)


def bet_is_cut(view: View) -> bool:
    """Whether the chips that are left are too few to make the last bet again."""
    return view.settled and wants_bet(view) and highest_bet(balance(view)) < (view.bet or 0)


def outcome_of_cards(view: View) -> Outcome | None:
    """How the round ended, as the cards and the score show it. Insurance is a bet on the side."""
    if len(view.hands) == 1 or not view.settled:
        return view.hand.outcome if view.settled else None
    net = sum(hand.net or 0 for hand in view.hands)
    return WIN if net > 0 else LOSE if net < 0 else DRAW


def all_moves(view: View) -> tuple[Action, ...]:
    """Every move that this table may ever offer."""
    return view.rules.moves + (INSURANCE if takes_bets(view) else ())
