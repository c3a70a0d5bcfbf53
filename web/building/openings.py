"""Plays first hands ahead of time, so that a first visit has one while Python downloads.

Each is played by the real game, and saved with its Reply to each press that might come next.
"""

import json
import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from twentyone import Action, Classic
from web.bridge.game import Game
from web.bridge.messages import Press, Reply

OPENINGS = 100
NEXT_PRESSES = (("move", "hit"), ("move", "stay"), ("move", "deal"), ("hint", "hint"))


def write_openings(folder: Path) -> None:
    folder.mkdir()
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, TWENTYONE_HOME=home):
        Path(home, "settings.toml").write_text("history = false")
        for number in range(OPENINGS):
            text = json.dumps(opening(number), default=vars)
            (folder / f"{number}.json").write_text(text, "utf-8")


def opening(seed: int) -> dict[str, object]:
    """A hit brings out every card that a stay would, so those are the cards to stack."""
    table = Classic(seed=seed)
    table.deal()
    end = table.act(Action.HIT)
    yours, theirs = end.hand.cards, end.dealer.cards
    cards = [
        card.code for card in (yours[0], theirs[0], yours[1], theirs[1], yours[2], *theirs[2:])
    ]

    def reply_to(*presses: Press) -> Reply:
        game = Game(cards=" ".join(cards))
        game.session.preferences.speed = "normal" if presses else "fast"  # they have waited
        return [game.reply_to(press) for press in (Press("open"), *presses)][-1]

    replies = {
        f"{name} {value}": reply_to(Press(name, value, turn=1, elapsed=1e6))
        for name, value in NEXT_PRESSES
    }
    return {"cards": cards, "deal": reply_to(), "replies": replies}
