"""The buttons under the table: the moves, the ways to change a bet, and Deal."""

from decimal import Decimal
from typing import NamedTuple

from twentyone.app.screen.state import TableState
from twentyone.app.stakes import INSURANCE, balance, is_broke, wants_bet
from twentyone.app.words.moves import MOVES, REFILL
from twentyone.rules.chips import MAX_BET, MIN_BET, highest_bet
from twentyone.rules.view import Action, View

CHIP_VALUES = (1, 5, 25, 100)
LARGEST_CHIP, CHANGE = 500, 0
"""These two have no button. CHANGE is the chip that stands for any part of one."""
TABLE_LIMIT = f"{MAX_BET} is the most that you can bet at this table."
ALL_YOU_HAVE = "That is all the chips you have."


class Button(NamedTuple):
    name: str
    """A move's Action, "deal", "yes" or "no"."""
    label: str
    key: str
    is_enabled: bool
    tip: str = ""


class BetButton(NamedTuple):
    """A way to change the bet. It holds the new bet, so a front end has no sum to do."""

    name: str
    label: str
    key: str
    tip: str
    bet: int
    """The bet after a press."""
    remark: str
    """What to say after a press that met a limit."""


class Buttons(NamedTuple):
    moves: tuple[Button, ...]
    """A move that isn't allowed now is still here, disabled, so that the others stay in place."""
    chips: tuple[BetButton, ...]
    """Between rounds these take the place of the moves. Each adds its label to the bet."""
    bet_tools: tuple[BetButton, ...]
    deal: Button


ANSWERS = (Button("yes", "Yes", "Y", True), Button("no", "No", "N", True))
YES_OR_NO = "Yes (y) or no (n)?"


def buttons(state: TableState) -> Buttons:
    view = state.view
    deal = Button("deal", _deal_label(state), "Enter", not view.actions and not state.question)
    if state.question:
        return Buttons(ANSWERS, (), (), deal)
    if wants_bet(view):
        chips = tuple(add_to_bet(view, state.next_bet, value) for value in CHIP_VALUES)
        return Buttons((), chips, _bet_tools(view, state.next_bet), deal)
    moves = INSURANCE if Action.INSURE in view.actions else view.rules.moves
    shown = () if is_broke(view) else tuple(move_button(move, view) for move in moves)
    return Buttons(shown, (), (), deal)


def _deal_label(state: TableState) -> str:
    if state.is_an_ending:
        return "Rematch" if state.match else "Play on"
    return REFILL if is_broke(state.view) else "Deal"


def move_button(move: Action, view: View) -> Button:
    words = MOVES[move]
    return Button(move, words.label, words.key, move in view.actions, words.meaning.capitalize())


def add_to_bet(view: View, bet: int, chips: int) -> BetButton:
    """The button that adds these chips to the bet. A negative number takes chips back."""
    tip = f"Add {chips} to the bet"
    return BetButton(f"add {chips}", str(chips), "", tip, *_within_limits(view, bet + chips))


def _bet_tools(view: View, bet: int) -> tuple[BetButton, ...]:
    top_chip = max(value for value in CHIP_VALUES if bet % value == 0) if bet else MIN_BET
    tools = (
        ("clear", "Clear", "Del", "Take the whole bet back", 0),
        ("repeat", "Repeat", "=", "Bet the same as last time", view.bet or bet),
        ("halve", "½", "/", "Halve the bet", max(bet // 2, MIN_BET)),
        ("double", "\N{MULTIPLICATION SIGN}2", "X", "Double the bet", 2 * bet),
        ("take back", f"\N{MINUS SIGN}{top_chip}", "", "Take a chip back", bet - top_chip),
    )
    return tuple(
        BetButton(name, label, key, tip, *_within_limits(view, wanted))
        for name, label, key, tip, wanted in tools
    )


def _within_limits(view: View, wanted: int) -> tuple[int, str]:
    most = highest_bet(balance(view))
    if wanted < most:
        return max(wanted, 0), ""
    return most, TABLE_LIMIT if most == MAX_BET else ALL_YOU_HAVE


def chips_for(amount: Decimal | int) -> list[int]:
    """The fewest chips that make `amount`, the largest first."""
    values: list[int] = []
    for value in (LARGEST_CHIP, *reversed(CHIP_VALUES)):
        times, amount = divmod(amount, value)
        values += [value] * int(times)
    return [*values, CHANGE] if amount else values
