"""The text of the settings file: reading it as editors save it, and changing it in place."""

import codecs
import re
from collections.abc import Mapping, MutableMapping
from decimal import Decimal
from typing import Any

FORMAT_VERSION = 1


def decode(data: bytes) -> str:
    """Undo what Notepad and its like do to a file."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252")
    return re.sub(r"\r\n?", "\n", text)


def parse(text: str) -> tuple[str, dict[str, Any]]:
    """The text as valid TOML, and its values by dotted lower-case key. Raises ValueError."""
    import tomllib  # a first start has nothing to parse

    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # TOML knows only `true`, `false` and plain spaces, but people write True and paste more.
        text = text.replace("\xa0", " ")
        text = re.sub(
            r"(?im)^([^#=\n]+=[ \t]*)(true|false)\b", lambda line: line[1] + line[2].lower(), text
        )
        document = tomllib.loads(text)
    values = {}
    for key, value in document.items():
        values[key.lower()] = value
        if isinstance(value, dict):
            values |= {f"{key}.{inner}".lower(): item for inner, item in value.items()}
    return text, values


def is_newer(text: str) -> bool:
    """Read by eye rather than parsed, since a later format may not parse as ours does."""
    top = re.split(r"(?m)^\s*\[", text, maxsplit=1)[0]
    version = re.search(r"""(?im)^\s*["']?version["']?\s*=\s*["']?(\d+(?:\.\d+)?)""", top)
    return version is not None and float(version[1]) > FORMAT_VERSION


def with_changes(text: str, changes: Mapping[str, Any]) -> str:
    """The same text with these dotted keys set. Comments and unknown keys stay."""
    import tomlkit  # slow to import, and most starts write nothing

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
