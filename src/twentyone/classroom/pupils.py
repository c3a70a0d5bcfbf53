"""From the paths that a teacher gives to a list of pupils."""

import glob
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from twentyone.classroom.finding import (
    PYTHON_ENDING,
    is_clutter,
    is_python,
    split_function,
)
from twentyone.simulation.faults import printable


class Pupil(NamedTuple):
    name: str
    path: Path
    """A file, or a folder that holds one."""
    function: str | None = None


class Register(NamedTuple):
    pupils: list[Pupil]
    passed_over: list[str]
    """Files that are neither Python nor clutter. One may be somebody's work, such as a zip."""


def find_pupils(paths: Iterable[str], function: str | None = None) -> Register:
    """A file that isn't there is still a pupil, whose row will say so. Raises OSError."""
    pupils, passed_over = [], []
    for path, named in _spelled_out(paths):
        if not _is_folder(path):
            pupils.append(Pupil(_name(path), path, named or function))
            continue
        for entry in sorted(each for each in path.iterdir() if not is_clutter(each.name)):
            if _is_folder(entry) or is_python(entry.name):
                pupils.append(Pupil(_name(entry), entry, named or function))
            else:
                passed_over.append(printable(entry.name))
    return Register(_told_apart(list(dict.fromkeys(pupils))), passed_over)


def _spelled_out(paths: Iterable[str]) -> Iterator[tuple[Path, str | None]]:
    """The shells of Windows leave `*.py` to us. A bracket is part of a name, as in `Class [1]`."""
    for text in paths:
        path, function = split_function(text)
        pattern = str(path).replace("[", "[[]")
        found = [] if os.path.lexists(path) else sorted(glob.glob(pattern))  # noqa: PTH207
        yield from ((Path(each), function) for each in found or [str(path)])


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (never raises)


def _name(path: Path) -> str:
    return printable(path.name if _is_folder(path) else PYTHON_ENDING.sub("", path.name))


def _told_apart(pupils: list[Pupil]) -> list[Pupil]:
    """Pupils of one name go by their paths."""
    names = Counter(pupil.name for pupil in pupils)
    return [
        pupil._replace(name=_in_full(pupil)) if names[pupil.name] > 1 else pupil for pupil in pupils
    ]


def _in_full(pupil: Pupil) -> str:
    path = printable(pupil.path.as_posix())
    return f"{path}:{pupil.function}" if pupil.function else path
