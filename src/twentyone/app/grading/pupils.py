"""From the paths that a teacher gives to one file for each pupil. No pupil's code runs here."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from twentyone.app.grading.loading import HOW_TO_START, USUAL_NAME, read_source
from twentyone.simulation.faults import Fault, Place, StrategyError

CLUTTER = {"__pycache__", "__macosx", "__init__.py", "venv", "site-packages", "node_modules"}


class Pupil(NamedTuple):
    name: str
    path: Path
    """A file, or a folder that holds one."""
    function: str | None = None


def split_function(text: str) -> tuple[Path, str | None]:
    """`mine.py:cautious`, where both the `.py` and the function may be left out."""
    file, colon, function = text.rpartition(":")
    if not (colon and file and function.isidentifier()) or os.path.lexists(text):
        return Path(text), None
    if not Path(file).suffix and os.path.isfile(f"{file}.py"):  # noqa: PTH113 (never raises)
        file += ".py"
    return Path(file), function


def find_pupils(paths: Iterable[str], function: str | None = None) -> list[Pupil]:
    """Raises OSError for a path that isn't there or can't be listed."""
    pupils = []
    for text in paths:
        path, named = split_function(text)
        path.stat()
        if path.is_dir():
            found = (each for each in sorted(path.iterdir()) if not _is_clutter(each.name))
            entries = [each for each in found if each.is_dir() or _is_work(each.name)]
            pupils += [Pupil(_name(each), each, named or function) for each in entries]
        else:
            pupils.append(Pupil(_name(path), path, named or function))
    return _told_apart(list(dict.fromkeys(pupils)))


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in CLUTTER


def _is_work(name: str) -> bool:
    """Notepad saves `mine.py` as `mine.py.txt` unless it is told not to."""
    return name.lower().endswith((".py", ".py.txt"))


def _name(path: Path) -> str:
    name = path.name if path.is_dir() else re.sub(r"(?i)\.py(\.txt)?$", "", path.name)
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _told_apart(pupils: list[Pupil]) -> list[Pupil]:
    """Pupils of one name go by their paths."""
    names = Counter(pupil.name for pupil in pupils)
    return [
        pupil._replace(name=":".join(filter(None, [pupil.path.as_posix(), pupil.function])))
        if names[pupil.name] > 1
        else pupil
        for pupil in pupils
    ]


def main_file(pupil: Pupil) -> Path:
    """The file that holds a pupil's strategy. Raises StrategyError or OSError."""
    if not pupil.path.is_dir():
        return pupil.path
    sources = dict(_sources(pupil.path))
    if not sources:
        found = ", ".join(sorted(each.name for each in pupil.path.iterdir())[:5]) or "nothing"
        raise StrategyError(Fault(f"There is no .py file. It has: {found}.", place=_at(pupil)))
    # By patterns, since a file with a syntax error must still be found, to be told of it.
    name = re.escape(pupil.function or USUAL_NAME)
    holders = _matching(sources, rf"^(def +{name}\b|{name} *=)")
    candidates = holders or _matching(sources, r"^def +\w+ *\( *\w") or list(sources)
    mains = [file for file in candidates if not _is_imported(file, sources)] or candidates
    chosen = [file for file in mains if _name(file).lower() == USUAL_NAME] or mains
    if len(chosen) == 1:
        return chosen[0]
    files = ", ".join(file.relative_to(pupil.path).as_posix() for file in chosen)
    hint = "Keep only one, or name one strategy.py." if holders else HOW_TO_START
    raise StrategyError(Fault(f"The strategy could be in any of: {files}.", hint, _at(pupil)))


def _at(pupil: Pupil) -> Place:
    return Place(str(pupil.path))


def _sources(folder: Path) -> Iterator[tuple[Path, str]]:
    for file in _work_in(folder):
        try:
            yield file, read_source(file)
        except (OSError, ValueError):
            yield file, ""  # loading it will name the cause, if it is the one


def _work_in(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        is_environment = "pyvenv.cfg" in files
        folders[:] = [] if is_environment else sorted(f for f in folders if not _is_clutter(f))
        for name in [] if is_environment else sorted(files):
            if _is_work(name) and not _is_clutter(name):
                yield Path(parent, name)


def _matching(sources: dict[Path, str], pattern: str) -> list[Path]:
    return [file for file, source in sources.items() if re.search(pattern, source, re.MULTILINE)]


def _is_imported(file: Path, sources: dict[Path, str]) -> bool:
    pattern = rf"^[ \t]*(from|import) .*\b{re.escape(file.stem)}\b"
    return any(other != file for other in _matching(sources, pattern))
