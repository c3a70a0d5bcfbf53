"""The moves: their names and keys, and the question that offers them."""

from typing import NamedTuple

from twentyone.app.numbers import chips
from twentyone.app.stakes import is_broke, wants_bet
from twentyone.rules.chips import STARTING_CHIPS
from twentyone.rules.table import either
from twentyone.rules.view import Action, View


class MoveWords(NamedTuple):
    """What a move is called: on its button, in a sentence ("hitting") and in the help."""

    label: str
    key: str
    doing: str
    meaning: str


MOVES = {
    Action.HIT: MoveWords("Hit", "H", "hitting", "take a card"),
    Action.STAY: MoveWords("Stay", "S", "staying", "keep the cards you have"),
    Action.DOUBLE: MoveWords("Double", "D", "doubling", "double your bet and take one last card"),
    Action.SPLIT: MoveWords("Split", "P", "splitting", "play a pair as two hands"),
    Action.SURRENDER: MoveWords(
        "Surrender", "R", "surrendering", "give up, and lose half your bet"
    ),
    Action.INSURE: MoveWords("Insure", "Y", "insuring", "bet that the dealer has blackjack"),
    Action.DECLINE: MoveWords("No insurance", "N", "not insuring", "play on without that bet"),
}
NO_DECISION = "There is no move to make now. Deal a hand first."
REFILL = f"Take {chips(STARTING_CHIPS)} chips"


def offer(actions: tuple[Action, ...]) -> str:
    """Such as `Hit (h) or stay (s)?`"""
    first, *others = (f"{MOVES[move].label} ({MOVES[move].key.lower()})" for move in actions)
    return f"{either([first, *map(str.lower, others)])}?"


def prompt(view: View, bet: int) -> str:
    if view.actions:
        return offer(view.actions)
    if is_broke(view):
        return f"Press Enter to take {chips(STARTING_CHIPS)} chips."
    if wants_bet(view):
        return f"Type a bet, or press Enter to bet {bet}." if bet else "Type a bet."
    return "Press Enter to deal."
