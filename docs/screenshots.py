"""Makes the pictures of the window in docs/images again, by playing in it."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from twentyone.app.practice.controller import Practice
from twentyone.app.practice.plan import Plan
from twentyone.app.session import Session
from twentyone.app.settings import Settings
from twentyone.app.settings.preferences import Preferences
from twentyone.classroom.ranking import like_the_dealer
from twentyone.odds import chart_move
from twentyone.window.main_window import MainWindow
from twentyone.window.system.desktop import start_application

IMAGES = Path(__file__).with_name("images")


def seated(table, cards=None, seed=None, **choices):
    preferences = Preferences.read(Settings(), animation=False, **choices)
    return Session(preferences, table, cards=cards, seed=seed)


def played(session, moves="", bet=None):
    session.deal(bet)
    for move in moves.split():
        session.act(move)
    return session


def long_run(session):
    for _ in range(120):
        session.deal()
        while session.view.actions:
            insurance = "decline" in session.view.actions
            session.act("decline" if insurance else like_the_dealer(session.view))
    return session


def wait(session):
    session.ask.later(int).result()  # every answer that was asked for is in
    loop = QEventLoop()
    QTimer.singleShot(700, loop.quit)
    loop.exec()


def practise(window):
    """Every fifth answer, and the last, is a beginner's."""
    session, practice = window.presenter.session, window.screens.practice.practice
    for number in range(26):
        if number:
            practice.call(Practice.go_on)
            wait(session)
        view = practice.view.question.view
        practice.call(Practice.act, chart_move(view) if number % 5 else like_the_dealer(view))
        wait(session)


def shoot(name, session, size=(960, 680), plan=None):
    with closing(session):
        window = MainWindow(session, plan)
        window.resize(*size)
        window.show()
        for _ in range(2):  # one answer may lead to a second question
            wait(session)
        if plan:
            practise(window)
        window.grab().save(str(IMAGES / f"{name}.png"))
        window.hide()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TWENTYONE_HOME"]:
        start_application()
        shoot("classic", played(seated("classic", "KH 9S 6C 7D 5H QS"), "hit"), (860, 600))
        look = {"felt": "blue", "back": "black", "four_colours": True}
        shoot("betting", played(seated("blackjack", "AS 9H JD 8C", **look), bet=35), (640, 480))
        splits = seated("blackjack", "8S 6H 8D KC 8H 8C 3S QH KD 2C 5D")
        shoot("split", played(splits, "split split split double stay hit", bet=25))
        shoot("coach", played(seated("blackjack", "QD 7C 6S 9H", panels=["coach"])))
        shoot("practice", seated("blackjack", seed=4), plan=Plan(questions=30))
        shoot("progress", long_run(seated("blackjack", seed=21, panels=["review"])), (1200, 800))
