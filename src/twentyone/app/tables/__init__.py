"""The list of tables."""

from twentyone.app.tables.blackjack import BLACKJACK
from twentyone.app.tables.classic import CLASSIC
from twentyone.app.tables.spec import TableSpec
from twentyone.rules.view import Rules

TABLES = {kind.name: kind for kind in (CLASSIC, BLACKJACK)}
FIRST_TABLE = CLASSIC


def spec_of(rules: Rules) -> TableSpec:
    return next(kind for kind in TABLES.values() if isinstance(rules, kind.rules))
