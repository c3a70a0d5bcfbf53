"""Which file holds a strategy. Nobody's code runs here."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from twentyone.classroom.loading import HOW_TO_START, USUAL_NAME, read_source
from twentyone.simulation.faults import Fault, Place, StrategyError, shortened

CLUTTER = {
    "__pycache__", "__macosx", "__init__.py", "venv", "site-packages", "node_modules",
    "thumbs.db", "desktop.ini",
}  # fmt: skip
# Where endings are hidden, mine.py gets saved as mine.py.py, or by Notepad as mine.py.txt.
PYTHON_ENDING = re.compile(r"(\.pyw?)+(\.txt)?$", re.IGNORECASE)


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in CLUTTER


def is_python(name: str) -> bool:
    return bool(PYTHON_ENDING.search(name))


def split_function(text: str) -> tuple[Path, str | None]:
    """`mine.py:cautious`, where either the `.py` or the function may be left out."""
    file, colon, function = text.rpartition(":")
    if not (colon and file and function.isidentifier()) or os.path.lexists(text):
        return Path(text), None
    if not Path(file).suffix and os.path.isfile(f"{file}.py"):  # noqa: PTH113 (never raises)
        file += ".py"
    return Path(file), function


def main_file(path: Path, function: str | None) -> Path:
    """The file itself, or the one in a folder that holds the strategy. Raises StrategyError."""
    if not os.path.isdir(path):  # noqa: PTH112 (never raises)
        return path
    sources, place = dict(_sources(path)), Place(str(path))
    if not sources:
        found = shortened(", ".join(each.name for each in _files_in(path)))
        cause = f"There is no .py file. It has: {found}." if found else "The folder is empty."
        raise StrategyError(Fault(cause, place=place))
    # By patterns, since a file with a syntax error must still be found, to be told of it.
    name = function or USUAL_NAME
    holders = _matching(sources, rf"^(def +{re.escape(name)}\b|{re.escape(name)} *=)")
    candidates = holders or _matching(sources, r"^def +\w+ *\( *\w") or list(sources)
    mains = [file for file in candidates if not _is_imported(file, sources)] or candidates
    chosen = [file for file in mains if file.stem.lower() == USUAL_NAME] or mains
    if len(chosen) == 1:
        return chosen[0]
    files = shortened(", ".join(file.relative_to(path).as_posix() for file in chosen))
    hint = "Keep only one, or name one strategy.py." if holders else HOW_TO_START.format(name)
    raise StrategyError(Fault(f"The strategy could be in any of: {files}.", hint, place))


def _sources(folder: Path) -> Iterator[tuple[Path, str]]:
    for file in _files_in(folder):
        if is_python(file.name):
            try:
                yield file, read_source(file)
            except (OSError, ValueError):
                yield file, ""  # loading it will name the cause, if it is the one


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        if "pyvenv.cfg" in files:  # a virtual environment, by whatever name
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        yield from (Path(parent, name) for name in sorted(files) if not is_clutter(name))


def _matching(sources: dict[Path, str], pattern: str) -> list[Path]:
    return [file for file, source in sources.items() if re.search(pattern, source, re.MULTILINE)]


def _is_imported(file: Path, sources: dict[Path, str]) -> bool:
    name = re.escape(file.stem)
    pattern = rf"^[ \t]*(from +{name}\b|import .*\b{name}\b)"
    return any(other != file for other in _matching(sources, pattern))
