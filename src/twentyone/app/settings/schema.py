"""Every setting: its default, and how to read a value that a person may have typed."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from difflib import get_close_matches
from typing import Any, NamedTuple

from twentyone.app.numbers import without_commas
from twentyone.app.tables import FIRST_TABLE, TABLES
from twentyone.rules.chips import MOST_CHIPS, STARTING_CHIPS, as_chips
from twentyone.rules.house_rules import Choice

PANELS = ("coach", "review", "chart")
FELTS = ("green", "blue", "red", "slate")
BACKS = ("red", "blue", "green", "black")
SPEEDS = ("normal", "fast")
SPEECHES = ("full", "brief")
TEXT_SIZES = (100, 125, 150, 200)
SMALLEST_WINDOW = (640, 480)
MOST_PIXELS = 16384

_SYNONYMS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


class Setting(NamedTuple):
    default: Any
    read: Callable[[Any], Any]
    """Gives the clean value, or raises a ValueError that says what is allowed."""


def _spelling(value: object) -> str:
    text = str(value).strip().lower()
    return _SYNONYMS.get(text, text)


def _one_of(choices: Iterable[Choice]) -> Callable[[Any], Choice]:
    by_spelling = {_spelling(choice): choice for choice in choices}

    def read(value: object) -> Choice:
        if _spelling(value) not in by_spelling:
            raise ValueError(f"one of {', '.join(by_spelling)}")
        return by_spelling[_spelling(value)]

    return read


def _pixels(least: int) -> Callable[[Any], int]:
    def read(value: object) -> int:
        text = _spelling(value)
        if not (text.isdecimal() and len(text) < 9 and least <= int(text) <= MOST_PIXELS):
            raise ValueError(f"a whole number from {least} to {MOST_PIXELS}")
        return int(text)

    return read


def _panels(value: object) -> list[str]:
    names = [_spelling(name) for name in (value if isinstance(value, list) else [value])]
    if not set(names) <= set(PANELS):
        raise ValueError(f"a list of any of {', '.join(PANELS)}")
    return list(dict.fromkeys(names))


def _chips(value: object) -> Decimal:
    allowed = ValueError(f"a number from 0 to {MOST_CHIPS:,}, to the hundredth at most")
    text = without_commas(re.sub(r" chips?$", "", _spelling(value)))
    try:
        chips = as_chips(text)
    except ValueError:
        raise allowed from None
    if chips != round(chips, 2):
        raise allowed
    return chips


_switch = _one_of((True, False))

SCHEMA = {
    "table": Setting(FIRST_TABLE.name, _one_of(TABLES)),
    "animation": Setting(None, _switch),  # None follows the desktop's reduced-motion setting
    "speed": Setting(SPEEDS[0], _one_of(SPEEDS)),
    "count": Setting(False, _switch),
    "ask_count": Setting(False, _switch),
    "sound": Setting(True, _switch),
    "speech": Setting(SPEECHES[0], _one_of(SPEECHES)),
    "feedback": Setting(False, _switch),
    "history": Setting(True, _switch),
    "casino": Setting(True, _switch),
    "felt": Setting(FELTS[0], _one_of(FELTS)),
    "back": Setting(BACKS[0], _one_of(BACKS)),
    "four_colours": Setting(False, _switch),
    "text_size": Setting(TEXT_SIZES[0], _one_of(TEXT_SIZES)),
    "panels": Setting([], _panels),
    "chips": Setting(Decimal(STARTING_CHIPS), _chips),
    "window.width": Setting(960, _pixels(SMALLEST_WINDOW[0])),
    "window.height": Setting(680, _pixels(SMALLEST_WINDOW[1])),
    "window.maximized": Setting(False, _switch),
} | {
    f"{kind.name}.{rule.name}": Setting(getattr(kind.rules, rule.name), _one_of(rule.choices))
    for kind in TABLES.values()
    for rule in kind.house_rules
}
SECTIONS = {key.partition(".")[0] for key in SCHEMA if "." in key}


def likely_key(unknown: str) -> str | None:
    """The setting that a misspelt or misplaced key was probably meant to be."""
    by_name = {key.rpartition(".")[2]: key for key in SCHEMA}
    close = get_close_matches(unknown.rpartition(".")[2], by_name, n=1, cutoff=0.7)
    return by_name[close[0]] if close else None
