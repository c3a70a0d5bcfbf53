"""The game behind the page. Each Press goes to the screen on show, and a Reply goes back."""

import json
import logging
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from twentyone.app.session import Session
from twentyone.app.settings import Settings
from twentyone.app.settings.preferences import Preferences
from twentyone.app.stakes import takes_bets
from twentyone.app.tables import FIRST_TABLE
from twentyone.app.turn import Turn
from twentyone.app.words.challenge import FINISH_FIRST
from twentyone.app.words.match import BAD_TARGET
from twentyone.rules.view import Action, IllegalAction
from web.bridge import dialogs, words
from web.bridge.html import Html, button, join, tag
from web.bridge.link import read_link
from web.bridge.menu import PRACTICE, Menu
from web.bridge.messages import Frame, Handlers, Press, Reply
from web.bridge.odds import BrowserJobs
from web.bridge.page import Page
from web.bridge.panel import Panel
from web.bridge.play import Play

if TYPE_CHECKING:
    from web.bridge.backup import Backup
    from web.bridge.desk import Desk
    from web.bridge.practice import PracticeScreen

FOR_THE_FIRST_SAVE = ("tomlkit", "twentyone.app.history.store")
"""Imported while the player looks at the first cards, so that no move waits for them."""

_game: "Game"


def answer(question: str) -> str:
    """The page's one way in. Its first Press is "open"."""
    global _game
    press = Press(**json.loads(question))
    if press.name == "open":
        _game = Game(**json.loads(press.value))
    return json.dumps(_game.reply_to(press), default=vars)


class Game:
    def __init__(self, link: str = "", cards: str = "", move: str | None = None) -> None:
        """On a first visit the page has dealt `cards` already, and `move` may have been made."""
        self._link, faults = read_link(link)
        self._first_cards, self._first_move = cards, move
        jobs = BrowserJobs()
        self.session = self._open_session(jobs, faults)
        self._page = page = Page(self.session, jobs)
        self._faults = [words.BAD_LINK.format(why=why) for why in faults[:3]]
        self._play, self._panel = Play(page), Panel(page)
        self._menu = Menu(page, lambda: None if self._elsewhere else self._play.show_feedback())
        self._elsewhere = ""
        """Practice or the desk, if the player isn't at a table."""
        self._handlers: Handlers = {
            "open": self._open,
            "go": self._go,
            "close": lambda _: page.show(dialog=Html()),
            "dismiss": lambda _: page.notices.clear(),
            "odds_done": jobs.finish,
            "warm_up": lambda _: [import_module(name) for name in FOR_THE_FIRST_SAVE],
            "reload": lambda _: page.send_on("reload"),
            "switch_focus": lambda _: page.send_on("switch_focus"),
            "rules": lambda _: dialogs.show_rules(page),
            "keys": self._show_keys,
            "house_rules": self._open_house_rules,
            "use_rules": self._use_rules,
            "match_dialog": lambda _: dialogs.ask_for_a_match(page),
            "challenge_dialog": lambda _: dialogs.ask_for_a_challenge(page),
            "start_match": self._start_match,
            "start_challenge": lambda code: self._begin(self.session.start_challenge(code)),
            **self._menu.handlers,
        }

    def reply_to(self, press: Press) -> Reply:
        page = self._page
        page.press, page.reply = press, Reply()
        if press.by_player:
            self._play.hurry()
        try:
            self._handle(press)
            page.deliver_odds()
        except IllegalAction as refusal:
            self._refuse(str(refusal))
        except Exception as error:  # a bug of ours needn't end the game
            logging.getLogger(__name__).exception("The press %s failed", press.name)
            page.tell(words.WENT_WRONG.format(error=type(error).__name__))
        for notice in self.session.take_notices():
            page.tell(notice)
        return self._finish(page.reply)

    @property
    def _place(self) -> str:
        return self._elsewhere or self.session.spec.name

    @property
    def _screen(self) -> "Play | PracticeScreen | Desk":
        if self._elsewhere:
            return self._practice if self._elsewhere == PRACTICE else self._desk
        return self._play

    # These three are imported when they are first wanted, which keeps them out of the start.

    @cached_property
    def _practice(self) -> "PracticeScreen":
        from web.bridge.practice import PracticeScreen

        return PracticeScreen(self._page)

    @cached_property
    def _desk(self) -> "Desk":
        from web.bridge.desk import Desk

        return Desk(self._page)

    @cached_property
    def _backup(self) -> "Backup":
        from web.bridge.backup import Backup

        return Backup(self._page)

    def _handle(self, press: Press) -> None:
        if press.name in ("judge", "refresh") and press.turn != self._page.turn:
            return  # the player was quicker, and the newer Turn has timers of its own
        handlers = self._handlers | self._screen.handlers
        if not self._elsewhere:
            handlers |= self._panel.handlers
        if press.name in ("export", "import", "file_chosen", "restore"):
            handlers |= self._backup.handlers
        if press.name in handlers:
            handlers[press.name](press.value)
        elif press.by_player:  # news for a screen that has been left needs no answer
            raise IllegalAction(words.ONLY_AT_A_TABLE)

    def _refuse(self, why: str) -> None:
        if self._page.press.name.startswith("start_"):
            self._page.show(refusal=join(why))
            self._page.say(why)
        elif self._elsewhere:
            self._page.tell(why)
        else:
            self._play.refuse(why)

    def _finish(self, reply: Reply) -> Reply:
        """Adds what every Reply has: the strip, the notices, the look and the keys."""
        page, chosen = self._page, self.session.preferences
        texts = [tag("span", notice) for notice in page.notices]
        notices = texts and tag("p.notice", tag("span", texts), button(words.OK, "dismiss"))
        parts = {"strip": self._menu.strip(self._place), "notices": join(notices)}
        reply.frames.insert(0, Frame(parts))
        reply.turn = page.turn
        keys = self._menu.keys() | self._screen.keys()
        reply.keys = {key.lower().replace("del", "delete"): press for key, press in keys.items()}
        reply.look = {
            "place": self._place,
            "felt": chosen.felt,
            "back": chosen.back,
            "colours": "four" if chosen.four_colours else "two",
            "motion": "on" if page.is_animated else "off",
        }
        return reply

    def _open_session(self, jobs: BrowserJobs, faults: list[str]) -> Session:
        link = self._link
        preferences = Preferences.read(Settings(), casino=link.casino)
        if self._first_cards:
            session = Session(
                preferences, FIRST_TABLE.name, cards=self._first_cards, jobs=lambda: jobs
            )
            session.cards_are_known = False  # they were picked by chance, so the hand counts
            return session
        try:
            return Session(
                preferences, link.table, seed=link.seed, cards=link.cards, jobs=lambda: jobs
            )
        except ValueError as fault:  # such as five aces of spades from one deck
            faults.append(str(fault))
            return Session(preferences, seed=link.seed, jobs=lambda: jobs)

    def _open(self, _: str) -> None:
        session, code = self.session, self._link.challenge
        self._sit_down(session.start_challenge(code) if code else session.sit_down())
        self._page.show(focus="table")
        if self._first_move:
            self._play.show_turn(session.act(Action(self._first_move)))
        if self._first_move is not None:  # the page has shown and said all this
            self._page.reply.frames.clear()
        self._page.reply.timers["warm_up"] = 0
        for fault in self._faults:
            self._page.tell(fault)

    def _go(self, place: str) -> None:
        if place in self.session.preferences.tables:
            self._sit_down(self.session.move_to(place))
            return
        if self.session.in_challenge:
            raise IllegalAction(FINISH_FIRST)
        self._leave()
        self._elsewhere = place
        self._page.show(panel=Html())
        (self._practice if place == PRACTICE else self._desk).open()

    def _leave(self) -> None:
        self._page.forget("hint", "feedback", "panel")
        if self._elsewhere == PRACTICE:
            self._practice.pause()

    def _sit_down(self, turn: Turn) -> None:
        self._leave()
        self._elsewhere = ""
        self._panel.open()
        self._play.open(turn)
        if takes_bets(turn.view):
            self._page.send_on("fetch_numpy")  # so that the odds are there when offline too

    def _begin(self, turn: Turn) -> None:
        self._page.show(dialog=Html(), focus="table")
        self._sit_down(turn)

    def _start_match(self, text: str) -> None:
        if not (text.strip().isdecimal() and len(text) < 9):
            raise IllegalAction(BAD_TARGET)
        self._begin(self.session.start_match(int(text)))

    def _open_house_rules(self, _: str) -> None:
        self._house_rules = dialogs.HouseRulesDialog(self._page)
        self._handlers |= self._house_rules.open()

    def _use_rules(self, _: str) -> None:
        self._page.show(dialog=Html())
        if changes := self._house_rules.form.changes():
            turn = self.session.change_rules(changes)
            if self._elsewhere:
                self._go(self._elsewhere)
            else:
                self._play.show_change(turn)

    def _show_keys(self, _: str) -> None:
        others = {item.key: item.label for item in self._menu.items_with_keys()}
        dialogs.show_keys(self._page, self._elsewhere == PRACTICE, others)
