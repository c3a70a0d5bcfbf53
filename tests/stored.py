"""Looking into the history's file, and filling it."""

import sqlite3
from contextlib import closing
from datetime import datetime

from twentyone.app.history.entries import Answer, Entry
from twentyone.app.history.keeper import history_path
from twentyone.app.history.store import Store
from twentyone.app.tables import TABLES
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.view import Action

ANSWER = Answer(1.7e9, "blackjack", "hard 16", "10", "Rh", "10H 6S", "stay", False, 0.04, False)


def sql(statement, *values):
    with closing(sqlite3.connect(history_path(), isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def nets():
    return [net for (net,) in sql("SELECT net FROM rounds ORDER BY id")]


def record_of(cards, moves="", table="classic", **rules):
    playing, made = TABLES[table].build(cards=cards, **rules), []
    playing.deal()
    for move in moves.split():
        made.append(Move(playing.view, Action(move)))
        playing.act(move)
    return RoundRecord(table, tuple(made), playing.view)


WON = record_of("10H 10S 10D 9C", "stay")
DRAWN = record_of("10H 10S 9D 9C", "stay")
BLUNDER = record_of("10H 10S 10D 9C KH", "hit")
ABANDONED = record_of("10H 10S 10D 9C")


def store_of(*records, on="2024-05-06T12:00:00+02:00", cards_known=False):
    """Adds rounds to the history, as a game that was killed before it marked them."""
    store, time = Store(history_path(), tell=print), datetime.fromisoformat(on)
    store.add([Entry(record, time, cards_known) for record in records], lock_wait=5)
    return store


def marked(store, table="classic"):
    store.mark(table, should_stop=lambda: False)
    return store.lifetime(table)


def play_out(session, rounds=1):
    for _ in range(rounds):
        session.deal()
        while moves := session.view.actions:
            session.act("stay" if "stay" in moves else "decline")
