"""The list of tables."""

from twentyone.app.tables.blackjack import BLACKJACK
from twentyone.app.tables.classic import CLASSIC
from twentyone.app.tables.spec import TableSpec
from twentyone.rules.view import Rules

TABLES = {spec.name: spec for spec in (CLASSIC, BLACKJACK)}
FIRST_TABLE = CLASSIC
MATCH_TABLE = CLASSIC


def spec_of(rules: Rules) -> TableSpec:
    return next(spec for spec in TABLES.values() if isinstance(rules, spec.rules))
