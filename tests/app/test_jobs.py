"""A Session starts no thread unless it is asked to."""

import subprocess
import sys

from stored import sql

WITHOUT_THREADS = """
import _thread, threading

def refuse(*_, **__):
    raise SystemExit("A thread was started")

threading.Thread.start = _thread.start_new_thread = refuse

from twentyone.app.practice.plan import Plan
from twentyone.app.session import Session
from twentyone.app.settings import Settings
from twentyone.app.settings.preferences import Preferences

session = Session(Preferences.read(Settings()))
for table in ("classic", "blackjack"):
    session.move_to(table)
    while not session.view.actions:
        session.deal()
    while session.view.actions:
        assert session.ask.hint().result()
        assert session.ask.mark_move(session.act(session.view.actions[0]).move).result()
    assert session.ask.review().result().marks.overall.moves
    assert session.ask.lifetime().result().marks.overall.moves
    assert session.ask.chart_map().result()
assert session.practice.act(session.practice.start(Plan()).live_moves[0]).feedback
session.close()
assert session.take_notices() == []
"""


def test_a_session_plays_hints_marks_stores_and_practises_without_a_thread():
    subprocess.run([sys.executable, "-c", WITHOUT_THREADS], check=True)
    marked = sql("SELECT DISTINCT table_name FROM rounds WHERE NOT unmarked ORDER BY 1")
    assert marked == [("blackjack",), ("classic",)]
    assert sql("SELECT count(*) FROM answers") == [(1,)]
