"""Imports Blackjack's odds only when they are needed, since NumPy would slow down the launch."""

from collections.abc import Container

from twentyone.odds.advice import Advice
from twentyone.odds.columns import Column, Situation
from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.rules.view import View


def advise_blackjack(view: View) -> Advice:
    from twentyone.odds.blackjack import decision

    return decision.advise(view)


def blackjack_column(rules: BlackjackRules, up: int) -> Column:
    from twentyone.odds.blackjack import strategy

    return strategy.column(rules, up)


def situations_by_count(
    rules: BlackjackRules, up: int, hit_rows: Container[str], counts: range
) -> dict[str, list[Situation]]:
    from twentyone.odds.blackjack import by_count

    return by_count.situations(rules, up, hit_rows, counts)
