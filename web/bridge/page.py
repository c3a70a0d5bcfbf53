"""What every part of the bridge shares: the Session, the Press in hand, and the Reply to it."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import Any, TypeVar

from twentyone.app.screen.sounds import Sound
from twentyone.app.session import Session
from twentyone.app.stakes import can_count
from twentyone.app.words import spoken
from web.bridge import words
from web.bridge.html import Html
from web.bridge.messages import Frame, Press, Reply
from web.bridge.odds import BrowserJobs

T = TypeVar("T")


class Page:
    def __init__(self, session: Session, jobs: BrowserJobs) -> None:
        self.session, self.jobs = session, jobs
        self.press, self.reply = Press(""), Reply()
        self.turn = 0
        """Goes up whenever there are new cards to look at."""
        self.notices: list[str] = []
        self._awaited: dict[str, Future[Any]] = {}
        self._arrivals: dict[str, Callable[[Any], object]] = {}

    @property
    def is_animated(self) -> bool:
        chosen = self.session.preferences.animation
        return self.press.prefers_motion if chosen is None else chosen

    def show(
        self, *, ms: int = 0, sounds: Iterable[Sound] = (), focus: str = "", **parts: Html
    ) -> None:
        """Each part fills the element with its name as id."""
        heard = list(sounds) if self.session.preferences.sound else []
        by_id = {name.replace("_", "-"): html for name, html in parts.items()}
        self.reply.frames.append(Frame(by_id, ms, heard, focus=focus))

    def say(self, *sentences: str) -> None:
        """To a screen reader."""
        self.reply.frames.append(Frame(say=spoken(sentences)))

    def tell(self, notice: str) -> None:
        """It stays above the table until the player puts it away."""
        if notice not in self.notices:
            self.notices.append(notice)
        self.say(notice)

    def send_on(self, errand: str, subject: object = "", text: str = "") -> None:
        self.reply.errands.append((errand, str(subject), text))

    def ask_odds(
        self, topic: str, ask: Callable[[], Future[T | None]], then: Callable[[T], object]
    ) -> None:
        """Calls `then` with the answer, unless a newer question on this topic comes first."""
        self.forget(topic)
        self.jobs.are_sent_away = can_count(self.session.view)  # only a shoe's odds are slow
        try:
            self._awaited[topic], self._arrivals[topic] = ask(), then
        finally:
            self.jobs.are_sent_away = False

    def is_waiting_for(self, topic: str) -> bool:
        return not self._awaited[topic].done()

    def forget(self, *topics: str) -> None:
        for topic in topics:
            if future := self._awaited.pop(topic, None):
                future.cancel()

    def deliver_odds(self) -> None:
        for topic in [topic for topic, future in self._awaited.items() if future.done()]:
            if (answer := self._awaited.pop(topic).result()) is not None:
                self._arrivals[topic](answer)
            else:
                self.tell(words.NO_ODDS)
        if job := self.jobs.next_to_send():
            self.send_on("odds", text=job)
