"""Makes the pictures in docs/images again, by playing in the real window."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from twentyone.app.coach import worker
from twentyone.app.session import Session
from twentyone.app.settings import Settings
from twentyone.app.strategies import like_the_dealer
from twentyone.window.desktop import start_application
from twentyone.window.main_window import MainWindow

IMAGES = Path(__file__).with_name("images")


def played(table, cards, moves="", **bet):
    session = Session(Settings(), table, cards=cards)
    session.deal(**bet)
    for move in moves.split():
        session.act(move)
    return session


def long_run():
    session = Session(Settings(), "blackjack", seed=21)
    for _ in range(120):
        while session.view.actions:
            insurance = "decline" in session.view.actions
            session.act("decline" if insurance else like_the_dealer(session.view))
        session.deal()
    return session


def wait():
    worker.submit(int).result()  # every answer that was asked for is in
    loop = QEventLoop()
    QTimer.singleShot(300, loop.quit)
    loop.exec()


def shoot(name, session, size=(960, 640), panels=()):
    window = MainWindow(session, {"animation": False, "panels": panels})
    window.resize(*size)
    window.show()
    wait()
    window.grab().save(str(IMAGES / f"{name}.png"))
    window.hide()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TWENTYONE_HOME"]:
        start_application()
        IMAGES.mkdir(exist_ok=True)
        shoot("classic", played("classic", "KH 9S 6C 7D 5H QS", "hit"), (860, 540))
        shoot("betting", played("blackjack", "AS 9H JD 8C", bet=35), (640, 480))
        cards, moves = "8S 6H 8D KC 8H 8C 3S QH KD 2C 5D", "split split split double stay hit"
        shoot("split", played("blackjack", cards, moves, bet=25))
        shoot("coach", played("blackjack", "QD 7C 6S 9H"), panels=["coach"])
        shoot("review", long_run(), (1400, 800), ["chart", "review"])
