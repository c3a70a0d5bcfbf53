"""Numbers and dates, written as players read them."""

import re
from datetime import date
from decimal import Decimal
from typing import NamedTuple


class Unit(NamedTuple):
    one: str
    many: str


CHIPS = Unit("chip", "chips")
POINTS = Unit("point", "points")
HANDS = Unit("hand", "hands")
ROUNDS = Unit("round", "rounds")
CARDS = Unit("card", "cards")


def chips(amount: Decimal | float) -> str:
    """An exact amount, with no zeros at the end: 1,007.5"""
    return f"{Decimal(str(amount)).normalize():,f}"


def signed_chips(amount: Decimal | int) -> str:
    return f"{Decimal(amount).normalize():+,f}" if amount else "0"


def in_unit(amount: Decimal | int, unit: Unit) -> str:
    return f"{chips(amount)} {unit.one if amount == 1 else unit.many}"


def signed(value: float, places: int = 2) -> str:
    return f"{value:+,.{places}f}" if round(value, places) else f"{0:.{places}f}"


def without_commas(number: str) -> str:
    """Removes the commas between thousands, as in 1,007.5. The one in 1,5 stays."""
    is_grouped = re.fullmatch(r"\+?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", number)
    return number.replace(",", "") if is_grouped else number


def naturally(name: object) -> str:
    """A key that sorts names as a file manager does, with 2 before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), str(name).casefold())


def day(when: date) -> str:
    """Such as `6 May`, with the year unless it is this one."""
    short = f"{when.day} {when:%b}"
    return short if when.year == date.today().year else f"{short} {when.year}"


def percent(chance: float) -> str:
    """A whole percentage. It is never 0% or 100% unless that is exactly true."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-12:
        return ">99%"
    return f"{abs(chance):.0%}"
