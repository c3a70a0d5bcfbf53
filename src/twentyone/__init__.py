"""The Game of 21 and casino Blackjack. The names in `__all__` are the public interface."""

from twentyone.library import advise, chart, grade, simulate
from twentyone.rules.blackjack import Blackjack
from twentyone.rules.cards import Card
from twentyone.rules.classic import Classic
from twentyone.rules.view import Action, Hand, IllegalAction, Outcome, Score, View

__all__ = [
    "Action",
    "Blackjack",
    "Card",
    "Classic",
    "Hand",
    "IllegalAction",
    "Outcome",
    "Score",
    "View",
    "advise",
    "chart",
    "grade",
    "simulate",
]
