"""The Game of 21 and casino Blackjack. The names in `__all__` are the public interface."""

from twentyone.odds import advise
from twentyone.rules.blackjack import Blackjack
from twentyone.rules.cards import Card
from twentyone.rules.classic import Classic
from twentyone.rules.view import Action, Hand, IllegalAction, Outcome, Score, View
from twentyone.simulation.rounds import simulate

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
    "simulate",
]
