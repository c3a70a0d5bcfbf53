"""The one door to Blackjack's engine, whose NumPy would slow the start of a Classic game."""

from twentyone.odds.advice import Advice
from twentyone.odds.columns import Column
from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.rules.view import View


def advise_blackjack(view: View) -> Advice:
    from twentyone.odds.blackjack import decision

    return decision.advise(view)


def blackjack_column(rules: BlackjackRules, up: int) -> Column:
    from twentyone.odds.blackjack import strategy

    return strategy.column(rules, up)
