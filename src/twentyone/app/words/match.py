"""A match in words: its score, and how it ended."""

from twentyone.app.match import TARGETS, Match
from twentyone.app.words import spoken
from twentyone.app.words.table import Message

REMATCH = "Press Enter for a rematch."
LEFT = "You have left the match. You can go on playing."
NO_MATCH = "There is no match to leave."
MATCH_POINT = "Match point"
BAD_TARGET = f"The number of wins must be a whole number from {TARGETS[0]} to {TARGETS[-1]}."


def race(match: Match) -> str:
    return f"First to {match.target}"


def begins(target: int) -> str:
    return f"A match begins: first to {target}."


def begins_again(match: Match) -> str:
    return f"The match begins again: first to {match.target}."


def closing(match: Match) -> Message:
    you, computer = match.score
    if match.is_won:
        return Message("You win the match!", f"You beat the computer {you} to {computer}")
    return Message("Computer wins the match", f"The computer beat you {computer} to {you}")


def standing(match: Match) -> str:
    if match.is_over:
        return spoken(closing(match))
    you, computer = match.score
    line = f"Match, first to {match.target}: You {you}, Computer {computer}."
    return spoken([line, MATCH_POINT]) if match.is_match_point else line
