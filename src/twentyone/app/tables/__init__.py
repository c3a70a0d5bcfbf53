"""The list of tables."""

from twentyone.app.tables.blackjack import BLACKJACK
from twentyone.app.tables.classic import CLASSIC
from twentyone.app.tables.kind import TableKind
from twentyone.rules.view import Rules

TABLES = {kind.name: kind for kind in (CLASSIC, BLACKJACK)}
FIRST_TABLE = CLASSIC


def kind_of(rules: Rules) -> TableKind:
    return next(kind for kind in TABLES.values() if isinstance(rules, kind.rules))
