"""The Game of 21 and casino Blackjack. The names in `__all__` are the public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from twentyone.odds import advise
    from twentyone.rules.blackjack import Blackjack
    from twentyone.rules.cards import Card
    from twentyone.rules.classic import Classic
    from twentyone.rules.view import Action, Hand, IllegalAction, Outcome, Score, View
    from twentyone.simulation.rounds import simulate
else:
    _HOMES = dict.fromkeys(__all__, "rules.view") | {
        "Blackjack": "rules.blackjack",
        "Card": "rules.cards",
        "Classic": "rules.classic",
        "advise": "odds",
        "simulate": "simulation.rounds",
    }

    def __getattr__(name: str) -> object:
        """Each name is imported on first use, so that the window loads only what it needs."""
        if name not in _HOMES:
            raise AttributeError(f"module 'twentyone' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"twentyone.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
