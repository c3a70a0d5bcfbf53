"""The strip along the top, the menu behind its last button, and the keys of both."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from twentyone.app.screen.commands import commands
from twentyone.app.settings.schema import BACKS, FELTS
from twentyone.app.stakes import can_count
from twentyone.app.words import switches
from web.bridge import words
from web.bridge.dialogs import open_dialog
from web.bridge.html import Content, Html, button, join, picked, select, sign, switch, tag
from web.bridge.messages import Handlers, Keys
from web.bridge.page import Page

PRACTICE, WRITE = "practice", "write"


class Item(NamedTuple):
    label: str
    press: str
    value: str = ""
    key: str = ""


GAME = (
    Item("New game", "run", "new game"),
    Item("Play a match…", "match_dialog"),
    Item("Challenge with a code…", "challenge_dialog"),
    Item("House rules…", "house_rules"),
    Item("Read the table", "read", key="T"),
)
HELP = (
    Item("Hint", "hint", "hint", "?"),
    Item("Coach", "toggle_panel", "coach", "C"),
    Item("Strategy chart", "toggle_panel", "chart", "G"),
    Item("Progress", "toggle_panel", "review", "V"),
    Item("Feedback on each move", "toggle", "feedback", "F"),
    Item("Hi-Lo count", "toggle_count", key="L"),
    Item("Ask me for the count", "toggle_count", "ask"),
)
SOUND = Item("Sound", "toggle", "sound", "M")
MORE = (
    Item("Rules", "rules", key="F1"),
    Item("Keys", "keys", key="F2"),
    Item("Save to a file", "export"),
    Item("Load from a file…", "import"),
)
ONLY_KEYS = (
    Item("Read just the totals", "totals", key="A"),
    Item("Read just the chips or the score", "score", key="B"),
    Item("Move between the table and the side panel", "switch_focus", key="F6"),
)
CHOICES: dict[str, tuple[str, dict[object, str]]] = {
    "felt": ("Felt", {name: name.title() for name in FELTS}),
    "back": ("Card backs", {name: name.title() for name in BACKS}),
    "four_colours": ("Suits", {False: "Two colours", True: "Four colours"}),
    "speed": ("Speed", {"normal": "Normal", "fast": "Fast", None: "No motion"}),
    "speech": ("Screen reader", {"full": "Says it all", "brief": "Is brief"}),
}


class Menu:
    def __init__(self, page: Page, on_feedback: Callable[[], None]) -> None:
        self._page, self._preferences = page, page.session.preferences
        self._on_feedback = on_feedback
        self.handlers: Handlers = {"menu": lambda _: self._open(), "toggle": self._toggle}
        self.handlers |= {f"choose {name}": partial(self._choose, name) for name in CHOICES}

    @property
    def places(self) -> dict[str, str]:
        tables = {name: spec.title for name, spec in self._preferences.tables.items()}
        return tables | {PRACTICE: words.PRACTICE, WRITE: words.WRITE + words.WRITE_MORE}

    def items_with_keys(self) -> list[Item]:
        places = enumerate(self.places.items(), start=1)
        going = [Item(title, "go", name, f"Ctrl+{number}") for number, (name, title) in places]
        return [item for item in (*going, *GAME, *self._help, SOUND, *MORE, *ONLY_KEYS) if item.key]

    def keys(self) -> Keys:
        return {item.key: (item.press, item.value) for item in self.items_with_keys()}

    def strip(self, place: str) -> Html:
        labels: dict[str, Content] = {**self.places}
        labels[WRITE] = tag("span", words.WRITE, tag("span.spare", words.WRITE_MORE))
        places = [
            button(label, "go", name, aria_current=name == place) for name, label in labels.items()
        ]
        tools = self._commands() if place in self._preferences.tables else None
        menu = button(words.MENU, "menu", id="menu", aria_haspopup="dialog")
        return join(tag("div", places), tag("div", tools, menu))

    @property
    def _help(self) -> tuple[Item, ...]:
        has_a_shoe = can_count(self._page.session.view)
        return tuple(item for item in HELP if has_a_shoe or item.press != "toggle_count")

    def _commands(self) -> Content:
        presses = {"hint": "hint", "coach": "toggle_panel"}
        return [
            button(
                [sign(name.replace(" ", "_")), command.label],
                presses.get(name, "run"),
                name,
                "spare" if name == "new game" else "",
                id=name.replace(" ", "-"),
                title=None if name == "new game" else command.tip,  # the browser keeps Ctrl+N
                aria_pressed=None if name in ("hint", "new game") else str(command.is_on).lower(),
                aria_disabled=not command.is_enabled,
            )
            for name, command in commands(self._page.session).items()
        ]

    def _open(self) -> None:
        speed = self._preferences.speed if self._page.is_animated else None
        chosen = {name: getattr(self._preferences, name) for name in CHOICES} | {"speed": speed}
        looks = [
            tag("label", label, select(f"choose {name}", options, chosen[name]))
            for name, (label, options) in CHOICES.items()
        ]
        groups = {
            "Game": map(self._button, GAME),
            "Help with your moves": map(self._button, self._help),
            "Look and sound": [looks, self._button(SOUND)],
            "More": map(self._button, MORE),
        }
        sections = [tag("section", tag("h3", title), items) for title, items in groups.items()]
        about = tag(
            "small",
            words.ABOUT,
            " ",
            tag("a", words.LICENCES, href="licences.txt", target="_blank"),
        )
        open_dialog(self._page, words.MENU, tag("div.menu", sections), about)

    def _button(self, item: Item) -> Html:
        label = [item.label, item.key and tag("kbd", item.key, aria_hidden=True)]
        is_on = {
            "toggle_panel": self._preferences.panel == item.value,
            "toggle_count": self._preferences.asks_count if item.value else self._preferences.count,
            "toggle": getattr(self._preferences, item.value, False),
        }.get(item.press)
        if is_on is None:
            return button(label, item.press, item.value, data_closes=True)
        return switch(label, item.press, item.value, is_on, data_closes=True)

    def _toggle(self, name: str) -> None:
        self._preferences.toggle(name)
        said = switches.SOUND if name == "sound" else switches.FEEDBACK
        self._page.say(said[getattr(self._preferences, name)])
        self._on_feedback()

    def _choose(self, name: str, text: str) -> None:
        value = picked(CHOICES[name][1], text)
        if name == "speed" and self._page.is_animated != bool(value):
            self._preferences.choose("animation", bool(value))
        if value is not None:
            self._preferences.choose(name, value)
