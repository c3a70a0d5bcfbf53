"""Blackjack as real casinos commonly deal it."""

from typing import NamedTuple

from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.rules.view import Rules


class Preset(NamedTuple):
    title: str
    rules: Rules


PRESETS = {
    "standard": Preset("Standard", BlackjackRules()),
    "vegas": Preset("Las Vegas shoe", BlackjackRules(soft17="hit", resplit_aces=True)),
    "double-deck": Preset(
        "Double deck", BlackjackRules(decks=2, soft17="hit", surrender=False, double="10-11")
    ),
    "european": Preset("European", BlackjackRules(hole_card=False, double="9-11", resplit=False)),
}
