"""Reads what a teacher's link asks for, such as `?challenge=7B&casino=false`."""

import reprlib
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from twentyone.app.challenge import read_code
from twentyone.app.settings.schema import SCHEMA
from twentyone.rules.cards import parse_cards
from web.bridge import words


class Link(NamedTuple):
    challenge: str | None = None
    casino: bool | None = None
    table: str | None = None
    seed: int | None = None
    cards: str | None = None


def read_link(query: str) -> tuple[Link, list[str]]:
    """What can be used of the link, and a sentence for each part that can't."""
    found, faults = {}, []
    for name, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        name = name.strip().lower()
        try:
            if not _is_added_on_the_way(name):
                found[name] = _read(name, value)
        except ValueError as fault:
            faults.append(str(fault))
    return Link(**found), faults


def _is_added_on_the_way(name: str) -> bool:
    """Mail and chat programs add these to any link that passes through them."""
    return name.startswith("utm_") or name in ("fbclid", "gclid", "authuser", "usp")


def _read(name: str, value: str) -> Any:
    if name not in Link._fields:
        known = ", ".join(Link._fields)
        raise ValueError(words.UNKNOWN_IN_LINK.format(name=reprlib.repr(name), known=known))
    if name == "challenge":
        return read_code(value)
    if name == "cards":
        parse_cards(value)
        return value
    try:
        return int(value) if name == "seed" else SCHEMA[name].read(value)
    except ValueError as fault:
        allowed = words.A_SEED if name == "seed" else fault
        wrong = words.NOT_ONE_OF.format(name=name, allowed=allowed, value=reprlib.repr(value))
        raise ValueError(wrong) from None
