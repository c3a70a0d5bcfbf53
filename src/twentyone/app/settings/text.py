"""The text of the settings file: reading it as people type it, and changing it in place."""

import re
import reprlib
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from twentyone.app.settings.mending import is_toml, mend
from twentyone.app.settings.schema import SCHEMA, SECTIONS, likely_key
from twentyone.app.system import storage

FORMAT_VERSION = 1

_NO_SETTING = "In settings.toml, {key} is not a setting, so it does nothing."
_MEANT_AT_TOP = "In settings.toml, {key} does nothing. Did you mean {name}, above every [section]?"
_MEANT_IN_SECTION = "In settings.toml, {key} does nothing. Did you mean {name}, under [{section}]?"
_REFUSED = "In settings.toml, {key} = {value} should be {allowed}. Using the default."


@dataclass
class Parsed:
    """What a settings file says, and a sentence for the player about each of its faults."""

    text: str = ""
    """Valid TOML, even if the file wasn't."""
    bad_lines: list[str] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)
    """The ones that can be used, by dotted lower-case key."""
    refused: dict[str, str] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)


def read_text(path: Path) -> str:
    return re.sub(r"\r\n?", "\n", storage.as_text(storage.patiently(path.read_bytes)))


def parse(text: str) -> Parsed:
    """The settings in a file's text. Raises ValueError if nothing can be read."""
    found = Parsed(text) if is_toml(text) else Parsed(*mend(text))
    typed = dict(_dotted(tomllib.loads(found.text)))
    if found.bad_lines and not typed:
        raise ValueError("no line of it is a setting")
    for key, value in typed.items():
        try:
            _take(found, key, value)
        except ValueError as why:
            found.refused[key] = _REFUSED.format(key=key, value=reprlib.repr(value), allowed=why)
    return found


def _take(found: Parsed, key: str, value: object) -> None:
    """Raises a ValueError that says what is allowed, if the value isn't."""
    if key in SCHEMA:
        found.values[key] = SCHEMA[key].read(value)
    elif key == "version":
        if not str(value).replace(".", "").isdecimal():
            raise ValueError("a number")
    elif key in SECTIONS and not isinstance(value, dict):
        raise ValueError(f"a [{key}] section")
    elif not isinstance(value, dict) and key.partition(".")[0] not in SCHEMA:
        section, _, name = (likely_key(key) or "").rpartition(".")
        notice = _MEANT_IN_SECTION if section else _MEANT_AT_TOP if name else _NO_SETTING
        found.unknown.append(notice.format(key=reprlib.repr(key), name=name, section=section))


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
