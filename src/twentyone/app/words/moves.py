"""The moves: their names and keys, and the question that offers them."""

from typing import NamedTuple

from twentyone.app.numbers import chips
from twentyone.app.stakes import is_broke, wants_bet
from twentyone.rules.chips import STARTING_CHIPS
from twentyone.rules.table import either
from twentyone.rules.view import Action, View


class MoveWords(NamedTuple):
    label: str
    key: str
    doing: str
    meaning: str


MOVES = {
    Action.HIT: MoveWords("Hit", "H", "hitting", "take a card"),
    Action.STAY: MoveWords("Stay", "S", "staying", "keep the cards you have"),
    Action.DOUBLE: MoveWords("Double", "D", "doubling", "double the bet and take exactly one card"),
    Action.SPLIT: MoveWords("Split", "P", "splitting", "play a pair as two hands"),
    Action.SURRENDER: MoveWords("Surrender", "R", "surrendering", "give up for half the bet"),
    Action.INSURE: MoveWords("Insure", "Y", "insuring", "bet that the dealer has blackjack"),
    Action.DECLINE: MoveWords("No insurance", "N", "declining insurance", "play on uninsured"),
}
NO_DECISION = "There is no move to make now. Deal a hand first."
REFILL = f"Take {chips(STARTING_CHIPS)} chips"


def offer(actions: tuple[Action, ...]) -> str:
    """Such as `Hit (h) or stay (s)?`"""
    moves = (f"{MOVES[action].label} ({MOVES[action].key})" for action in actions)
    return f"{either(moves)}?".capitalize()


def prompt(view: View, bet: int) -> str:
    if view.actions:
        return offer(view.actions)
    if is_broke(view):
        return f"Press Enter to take {chips(STARTING_CHIPS)} chips."
    if wants_bet(view):
        return f"Type a bet, or press Enter to bet {bet}." if bet else "Type a bet."
    return "Press Enter to deal."
