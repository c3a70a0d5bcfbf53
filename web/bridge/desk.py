"""Write a strategy: the buttons around the editor, the pupil's files, and their mark."""

import json
from base64 import b64encode
from importlib import resources

from twentyone.app.system.storage import data_folder
from twentyone.classroom.exercise import Check
from twentyone.classroom.feedback import Feedback, too_slow
from web.bridge import words
from web.bridge.dialogs import open_dialog
from web.bridge.html import Content, Html, button, each, join, select, tag
from web.bridge.messages import Handlers, Keys
from web.bridge.page import Page
from web.bridge.panel import sheet

FILES = {"classic": "strategy.py", "blackjack": "strategy_blackjack.py", "game": "game.py"}
STARTERS = {"classic": "starter.py", "blackjack": "starter_blackjack.py", "game": "starter_game.py"}
SECONDS = {"classic": 10, "blackjack": 90, "game": 10}
"""Blackjack is marked by playing many rounds, which takes a browser a while."""


class Desk:
    def __init__(self, page: Page) -> None:
        self._page, self._exercise = page, "classic"
        self._in_the_editor = ""
        self.handlers: Handlers = {
            "exercise": self._choose,
            "edit": self._save,
            "shown": self._follow_other_tabs,
            "mark": self._mark,
            "stop": self._stop,
            "mark_done": self._show_mark,
            "mark_failed": self._show_failure,
            "line": lambda line: page.send_on("go_to_line", line),
            "download": self._download,
            "reset": self._ask_to_reset,
            "reset_for_good": self._reset,
        }

    def keys(self) -> Keys:
        return {"Ctrl+Enter": ("mark", "")}

    def open(self) -> None:
        self._page.send_on("stop_marking")
        self._load()
        self._show(tag("p", words.NOT_MARKED_YET))

    @property
    def _code(self) -> str:
        path = data_folder() / FILES[self._exercise]
        return path.read_text("utf-8", "replace") if path.exists() else starter(self._exercise)

    def _choose(self, exercise: str) -> None:
        self._exercise = exercise
        self.open()

    def _load(self) -> None:
        self._in_the_editor = self._code
        self._page.send_on("edit", words.YOUR_CODE, self._in_the_editor)

    def _follow_other_tabs(self, _: str) -> None:
        if self._code != self._in_the_editor:
            self._load()

    def _save(self, code: str) -> None:
        self._in_the_editor = code
        (data_folder() / FILES[self._exercise]).write_text(code, "utf-8", "replace")

    def _mark(self, _: str) -> None:
        work = json.dumps([self._exercise, self._in_the_editor])
        self._page.send_on("mark", SECONDS[self._exercise], work)
        said = words.MARKING, words.TAKES_A_WHILE if self._exercise == "blackjack" else ""
        self._show(each("p", *said), button(words.STOP, "stop"))
        self._page.say(*said)

    def _stop(self, _: str) -> None:
        self._page.send_on("stop_marking")
        self._show_feedback(Feedback(words.STOPPED))

    def _show_mark(self, answer: str) -> None:
        feedback = Feedback(*json.loads(answer))
        self._show_feedback(
            feedback._replace(checks=tuple(Check(*each) for each in feedback.checks))
        )

    def _show_failure(self, why: str) -> None:
        slow = too_slow(SECONDS[self._exercise])
        self._show_feedback(slow if why == "slow" else Feedback(words.MARK_FAILED[why]))

    def _show_feedback(self, said: Feedback) -> None:
        checks = [words.PASSED[check.passed].format(**check._asdict()) for check in said.checks]
        to_line = button(words.GO_TO_LINE.format(line=said.line), "line", str(said.line))
        self._show(
            tag("h2", said.headline),
            each("p", *said.details, *checks),
            each("p.rule", *said.notes),
            to_line if said.line else None,
            said.printed and [tag("h3", words.PRINTED), tag("pre", said.printed)],
        )
        self._page.send_on("reveal", "page")
        self._page.say(said.headline, *said.details[:2], *checks)

    def _show(self, *mark: Content) -> None:
        tables = self._page.session.preferences.tables
        options = {
            name: words.STRATEGY_FOR.format(table=spec.title) for name, spec in tables.items()
        }
        options["game"] = words.GAME_FUNCTIONS
        tools = [
            select("exercise", options, self._exercise, aria_label=words.EXERCISE),
            button(words.MARK, "mark", look="gold"),
            button(words.DOWNLOAD, "download"),
            button(words.START_AGAIN, "reset"),
        ]
        bar = join(tag("div.row", tools), tag("p", words.EDITOR_KEYS, id="editor-keys"))
        self._page.show(desk_tools=bar, panel=sheet(words.YOUR_MARK, mark))

    def _download(self, _: str) -> None:
        data = b64encode(self._in_the_editor.encode(errors="replace")).decode()
        self._page.send_on("save", FILES[self._exercise], data)

    def _ask_to_reset(self, _: str) -> None:
        answers = button(words.CANCEL, "close"), button(words.RESET, "reset_for_good")
        question = tag("p", words.RESET_QUESTION), tag("div.row", answers)
        open_dialog(self._page, words.START_AGAIN.removesuffix("…"), question)

    def _reset(self, _: str) -> None:
        (data_folder() / FILES[self._exercise]).unlink(missing_ok=True)
        self._page.show(dialog=Html())
        self.open()


def starter(exercise: str) -> str:
    """The build puts the starters beside web/, as they are in the project."""
    return resources.files("examples").joinpath(STARTERS[exercise]).read_text("utf-8")
