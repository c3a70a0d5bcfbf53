"""The text of the settings file: reading it as people type it, and changing it in place."""

import re
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from decimal import Decimal
from typing import Any, NamedTuple

from twentyone.app.settings.mending import is_toml, mend

FORMAT_VERSION = 1


class Parsed(NamedTuple):
    text: str
    """Valid TOML, even if the file wasn't."""
    values: dict[str, Any]
    """By dotted lower-case key."""
    bad_lines: list[str]


def parse(text: str) -> Parsed:
    """The settings in a file's text. Raises ValueError if nothing can be read."""
    text, bad_lines = (text, []) if is_toml(text) else mend(text)
    values = dict(_dotted(tomllib.loads(text)))
    if bad_lines and not values:
        raise ValueError("no line of it is a setting")
    return Parsed(text, values, bad_lines)


def _dotted(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        yield prefix + key.lower(), value
        if isinstance(value, dict):
            yield from _dotted(value, f"{prefix}{key.lower()}.")


def is_newer(text: str) -> bool:
    """Whether a later version wrote this. It only searches, as the format may have changed."""
    top = re.split(r"(?m)^\s*\[", text, maxsplit=1)[0]
    version = re.search(r"""(?im)^\s*["']?version["']?\s*=\s*["']?(\d+(?:\.\d+)?)""", top)
    return version is not None and float(version[1]) > FORMAT_VERSION


def with_changes(text: str, changes: Mapping[str, Any]) -> str:
    """The same text with these dotted keys set. Comments and unknown keys stay."""
    import tomlkit  # a seam: most starts write nothing

    document = tomlkit.parse(text)
    for key, value in {"version": FORMAT_VERSION, **changes}.items():
        section, _, name = key.rpartition(".")
        table: MutableMapping[str, Any] = document
        if section:
            section = _as_spelled(section, document)
            if not isinstance(document.get(section), Mapping):
                document[section] = tomlkit.table()
            table = table[section]
        # Chips go as text: a TOML fraction is a float, and floats aren't exact.
        plain = f"{value.normalize():f}" if isinstance(value, Decimal) else value
        table[_as_spelled(name, table)] = plain
    return tomlkit.dumps(document)


def _as_spelled(key: str, table: Mapping[str, Any]) -> str:
    return next((spelled for spelled in reversed(list(table)) if spelled.lower() == key), key)
