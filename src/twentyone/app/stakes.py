"""What a View says about betting, asked in the words that a front end means."""

from decimal import Decimal

from twentyone.rules.chips import MIN_BET
from twentyone.rules.view import Action, View

INSURANCE = (Action.INSURE, Action.DECLINE)


def takes_bets(view: View) -> bool:
    return view.chips is not None


def balance(view: View) -> Decimal:
    return view.chips or Decimal(0)


def at_stake(view: View) -> int:
    """The round's opening bet, or else its one point."""
    return view.bet or 1


def can_count(view: View) -> bool:
    """The cards come from a shoe, so those that have gone tell of those to come."""
    return view.shoe is not None


def is_broke(view: View) -> bool:
    return takes_bets(view) and balance(view) < MIN_BET


def wants_bet(view: View) -> bool:
    """There is a bet to place now."""
    return takes_bets(view) and not view.actions and not is_broke(view)


def all_moves(view: View) -> tuple[Action, ...]:
    """Every move that this table may ever offer."""
    return view.rules.moves + (INSURANCE if takes_bets(view) else ())
