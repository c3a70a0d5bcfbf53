"""The list of keys in the help."""

from twentyone.app.stakes import all_moves, takes_bets
from twentyone.app.words.moves import MOVES
from twentyone.rules.view import View

KEYS_TITLE = "Keys"
RULES_TITLE = "{table} rules"
BETTING_KEYS = {
    "0 to 9": "Type a bet",
    "Up, Down": "Raise or lower the bet by 5",
    "/, X, =": "Halve, double or repeat the bet",
    "Del": "Clear the bet",
}
PRACTICE_KEYS = {"0 to 9, +, -": "Type a count", "Up, Down": "Set a count, or read line by line"}


def keys(
    view: View, practising: bool, others: dict[str, str], casino: bool = True
) -> dict[str, str]:
    """Each key that works now, and what it does. `others` are the front end's own."""
    moves = [MOVES[action] for action in all_moves(view)]
    found = {move.key: f"{move.label}: {move.meaning}" for move in moves}
    found["Enter or Space"] = "Go on" if practising else "Deal"
    if practising and casino:
        found |= PRACTICE_KEYS
    elif takes_bets(view):
        found |= BETTING_KEYS
    return found | others
