"""The Game of 21 and casino Blackjack. The names in `__all__` are the public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from twentyone.rules.blackjack import Blackjack
from twentyone.rules.cards import Card
from twentyone.rules.classic import Classic
from twentyone.rules.view import Action, Hand, IllegalAction, Outcome, Score, View

if TYPE_CHECKING:
    from twentyone.odds import advise
    from twentyone.simulation import simulate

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

if not TYPE_CHECKING:  # or type checkers would accept any misspelt name

    def __getattr__(name: str) -> object:
        """Opening the window needs neither of these, so each is imported on first use."""
        homes = {"advise": "twentyone.odds", "simulate": "twentyone.simulation"}
        if name not in homes:
            raise AttributeError(f"module 'twentyone' has no attribute {name!r}")
        return getattr(import_module(homes[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
