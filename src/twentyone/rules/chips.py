"""Play chips: what may be bet, and what may be brought to a table."""

from decimal import ROUND_HALF_EVEN, Context, Decimal, InvalidOperation
from numbers import Integral

from twentyone.rules.view import IllegalAction

STARTING_CHIPS = 1000
MOST_CHIPS = 10**15
MIN_BET = 1
MAX_BET = 500
FIRST_BET = 10

# Decimal's own + - * / round as the calling program has told them to. These ignore it.
_OUR_WAY = Context(prec=28, rounding=ROUND_HALF_EVEN, traps=[])
add, subtract, multiply = _OUR_WAY.add, _OUR_WAY.subtract, _OUR_WAY.multiply


def as_chips(amount: int | Decimal | str) -> Decimal:
    try:
        chips = Decimal(str(amount))
    except InvalidOperation:
        chips = Decimal("NaN")
    if not chips.is_finite() or not 0 <= chips <= MOST_CHIPS:
        raise ValueError(f"chips must be a number from 0 to {MOST_CHIPS:,}, not {amount!r}")
    return chips.copy_abs()  # never a negative zero


def highest_bet(chips: Decimal) -> int:
    return int(min(chips, Decimal(MAX_BET)))


def insurance_for(bet: int) -> Decimal:
    return _OUR_WAY.divide(bet, 2)


def read_bet(text: str) -> int:
    if not text:
        raise IllegalAction(f"Type a bet, from {MIN_BET} to {MAX_BET}.")
    try:
        return int(text)
    except ValueError:
        raise _not_a_bet(text[:40]) from None


def _not_a_bet(bet: object) -> IllegalAction:
    return IllegalAction(f"A bet is a whole number from {MIN_BET} to {MAX_BET}, not {bet!r}.")


def as_bet(bet: int, chips: Decimal) -> int:
    if type(bet) is not int and isinstance(bet, Integral) and not isinstance(bet, bool):
        bet = int(bet)
    if type(bet) is not int or not MIN_BET <= bet <= MAX_BET:
        raise _not_a_bet(bet)
    if bet > chips:
        raise IllegalAction(f"You can't bet {bet} with {chips.normalize(_OUR_WAY):,f} in chips.")
    return bet
