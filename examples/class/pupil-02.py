"""Plays as the computer does."""

from twentyone import Action


def strategy(view):
    return Action.HIT if view.hand.total <= 16 else Action.STAY
