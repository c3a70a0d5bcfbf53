"""Corrects typing mistakes in the settings file, so that one bad line spoils no other."""

import re
import reprlib
import tomllib

MOST_LINES = 300
MOST_LINES_IN_A_VALUE = 20

_HEADING = re.compile(r"\s*\[+\s*([\w.]+)\s*\]*\s*(#.*)?")
_ASSIGNMENT = re.compile(r"(\s*[\w.]+)\s*[=:]\s*([^\s#=][^#=]*)(#.*)?")


def is_toml(*lines: str) -> bool:
    try:
        tomllib.loads("\n".join(lines))
    except ValueError:
        return False
    return True


def mend(text: str) -> tuple[str, list[str]]:
    """The text with each bad line corrected or made a comment, and a sentence about each."""
    # TOML knows only `true`, `false` and plain spaces, but people write True and paste more.
    text = text.replace("\xa0", " ")
    text = re.sub(r"(?im)^([^#=\n]+=[ \t]*)(true|false)\b", lambda m: m[1] + m[2].lower(), text)
    if is_toml(text):
        return text, []
    lines = text.split("\n")
    if len(lines) > MOST_LINES:
        raise ValueError(f"it isn't TOML, and has over {MOST_LINES} lines")
    section: list[str] = []
    sections, faults, number = {"": section}, [], 0
    while number < len(lines):
        statement = _statement(lines[number:])
        fields = {"number": number + 1, "line": reprlib.repr(statement.strip())}
        number += statement.count("\n") + 1
        if heading := _HEADING.fullmatch(statement):
            mended = statement if is_toml(statement) else f"[{heading[1]}]"
            section = sections.setdefault(heading[1], [mended])  # a repeated heading continues
            if mended != statement:
                faults.append(_READ_AS.format(**fields, mended=mended))
        elif is_toml(*section, statement):
            section.append(statement)
        elif is_toml(*section, mended := _with_quotes(statement)):
            section.append(mended)
            faults.append(_NEEDS_QUOTES.format(**fields, mended=mended.strip()[:60]))
        else:
            section.append("# " + "".join(filter(str.isprintable, statement)))
            faults.append((_REPEATED if is_toml(statement) else _UNREADABLE).format(**fields))
    return "\n".join(line for section in sections.values() for line in section), faults


_READ_AS = "Line {number} of settings.toml, {line}, was read as {mended}."
_NEEDS_QUOTES = "Line {number} of settings.toml needs plain quotes. It was read as {mended}."
_REPEATED = "Line {number} of settings.toml, {line}, sets a key again. The first one counts."
_UNREADABLE = 'Line {number} of settings.toml, {line}, was skipped. Write it as key = "value".'


def _statement(lines: list[str]) -> str:
    """The first line, with those after it if its value goes on."""
    starts = ("\n".join(lines[:end]) for end in range(1, MOST_LINES_IN_A_VALUE + 1))
    return next(filter(is_toml, starts), lines[0])


def _with_quotes(line: str) -> str:
    if not (assignment := _ASSIGNMENT.fullmatch(line)):
        return line
    key, value, comment = assignment.groups("")
    is_list = value.startswith("[")
    words = value.strip("[] ").split(",") if is_list else [value]
    quoted = ", ".join('"{}"'.format(word.strip(" \t\"'“”„‘’")) for word in words)  # noqa: RUF001
    return f"{key} = {f'[{quoted}]' if is_list else quoted} {comment}".rstrip()
