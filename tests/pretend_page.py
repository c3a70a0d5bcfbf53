"""Does the page's part in plain Python, so that the bridge can be tested without a browser."""

import json
import re
from html import unescape

from web.bridge import odds, pupil
from web.bridge.game import Game
from web.bridge.messages import Press

BUTTON = r'<button[^>]* data-press="([^"]*)" data-value="([^"]*)"[^>]*>(.*?)</button>'
LONG_AFTER = 1e6
AT_ONCE = ("judge", "refresh", "open_practice", "reload")
"""The timers that run out before a player could press anything."""


class PretendPage:
    def __init__(self, link="", prefers_motion=True, **first_hand):
        self.game, self.prefers_motion = Game(link, **first_hand), prefers_motion
        self.parts, self.said, self.sounds, self.errands, self.timers = {}, [], [], [], {}
        self.turn, self.does_errands = 0, True
        self.send("open")

    def send(self, name, value="", by_player=False, elapsed=LONG_AFTER):
        press = Press(name, value, by_player, self.turn, elapsed, self.prefers_motion)
        reply = json.loads(json.dumps(self.game.reply_to(press), default=vars))
        self.turn, self.keys, self.look = reply["turn"], reply["keys"], reply["look"]
        for frame in reply["frames"]:
            self.parts |= frame["parts"]
            self.sounds += frame["sounds"]
            self.said += [frame["say"]] if frame["say"] else []
        self.errands += reply["errands"]
        self.timers |= reply["timers"]
        for errand, _, text in reply["errands"] if self.does_errands else ():
            if errand in ("odds", "mark"):
                self.send(f"{errand}_done", (odds if errand == "odds" else pupil).answer(text))
        for timer in reply["timers"]:
            if timer in AT_ONCE:
                self.send(timer)
        return reply

    def press(self, *keys, elapsed=LONG_AFTER):
        return [self.send(*self.keys[key.lower()], True, elapsed) for key in keys][-1]

    def click(self, label, part=None):
        """The first button whose text starts with this."""
        html = self.parts[part] if part else "".join(self.parts.values())
        buttons = re.findall(BUTTON, html)
        name, value, _ = next(each for each in buttons if as_text(each[2]).startswith(label))
        return self.send(name, unescape(value), by_player=True)

    def enter(self, name, value):
        """Types in a field, or chooses from a list."""
        assert re.search(f'data-(change|submit)="{name}"', "".join(self.parts.values()))
        return self.send(name, value, by_player=True)

    def text(self, part):
        return as_text(self.parts.get(part, ""))

    @property
    def cards(self):
        """The faces on the table, the dealer's first."""
        return re.findall(r'data-card="(\w+)"', self.parts["table"])


def as_text(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())
