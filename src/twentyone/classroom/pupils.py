"""Turns the paths that a teacher gives into a list of pupils, each with the code to mark."""

import glob
import os
import re
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from twentyone.classroom.exam import Exercise, Pupil
from twentyone.classroom.files import (
    CODE_ENDING,
    LARGEST_FILE,
    HandedIn,
    files_in,
    is_folder,
    is_zip,
)
from twentyone.classroom.finding import (
    COPY_MARK,
    Upload,
    choose,
    looks_like_work,
    signs_of_work,
    upload_order,
)
from twentyone.classroom.layouts import USUAL_NAMES, Owner, Owners, sort_out
from twentyone.simulation.faults import StrategyError, printable

WHOSE = "The file's name doesn't say whose work it is."
ALIKE = "{others} may be another copy of this pupil's work."


class NoWorkError(ValueError):
    """There is nothing to mark. The message says why."""


class Register(NamedTuple):
    """Everyone whose work was found."""

    pupils: list[Pupil]
    passed_over: list[str]
    """The files that were taken as nobody's work."""


def find_pupils(
    paths: Iterable[str],
    scratch: Path,
    exercise: Exercise = "strategy",
    function: str | None = None,
) -> Register:
    """Zips and copies go into `scratch`, which must last until the marking ends."""
    found: dict[tuple[Path, str | None], Pupil] = {}
    passed_over, given = [], dict.fromkeys(_spelled_out(paths))
    for path, named in given:
        wanted = named or function
        if is_folder(path) or is_zip(path):
            pupils, left = _class_in(path, scratch, signs_of_work(exercise, wanted))
            passed_over += left
        else:
            upload = Upload(HandedIn(path.name, path), path.name)
            pupils = {path: _pupil(CODE_ENDING.sub("", path.name), upload, [])}
        found |= {(key, wanted): each._replace(function=wanted) for key, each in pupils.items()}
    if not found:
        folders = ", ".join(str(path) for path, _ in given)
        raise NoWorkError(f"No pupil was found: there is no .py file or folder in {folders}.")
    if not any(os.path.lexists(path) for path, _ in given):
        raise NoWorkError(f"No pupil was found: there is no file or folder {next(iter(given))[0]}.")
    return Register(_kept_apart(_told_apart(found), scratch), passed_over)


def split_function(text: str) -> tuple[Path, str | None]:
    """Reads `mine.py:cautious`, where either the `.py` or the function may be left out."""
    file, colon, function = text.rpartition(":")
    if not (colon and file and function.isidentifier()) or os.path.lexists(text):
        return Path(text), None
    if not Path(file).suffix and os.path.isfile(f"{file}.py"):  # noqa: PTH113 (never raises)
        file += ".py"
    return Path(file), function


def _spelled_out(paths: Iterable[str]) -> Iterator[tuple[Path, str | None]]:
    """Spells out `*.py`, which Windows leaves to us. A bracket is part of a name: `Class [1]`."""
    for text in paths:
        path, function = split_function(text)
        pattern = str(path).replace("[", "[[]")
        found = [] if os.path.lexists(path) else sorted(glob.glob(pattern))  # noqa: PTH207
        yield from ((Path(each), function) for each in found or [str(path)])


def _class_in(path: Path, scratch: Path, signs: str) -> tuple[dict[Path, Pupil], list[str]]:
    """The pupils in a folder or zip, each under the path that tells them from a namesake."""
    files = list(files_in(path, scratch))
    if not files or not files[0].name:  # the folder or zip itself is empty, or can't be read
        problem = files[0].problem if files else "The folder is empty."
        raise NoWorkError(f"No pupil was found in {path.absolute()}: {problem}")
    owners, passed_over = sort_out(files, path.resolve().name, signs)
    starters = _starters(owners, signs)
    pupils = {}
    for owner, uploads in owners.items():
        name = path.stem if is_zip(path) and _is_nameless(owner, owners) else owner.name
        try:
            chosen, notes = choose(uploads, signs, starters)
        except StrategyError as error:
            pupil = Pupil(printable(name), None, path, fault=error.fault)
        else:
            pupil = _pupil(name, chosen, notes + _doubts_of_owner(owner, owners))
            if owner.platform:
                pupil = pupil._replace(path=_under_own_names(chosen, uploads, scratch))
        pupils[path / owner.in_full] = pupil
    return pupils, [printable(name) for name in passed_over]


def _pupil(name: str, upload: Upload, notes: list[str]) -> Pupil:
    source, fault = upload.file.code
    file, path = printable(upload.file.name), upload.file.path.absolute()
    return Pupil(printable(name), file, path, source, notes=tuple(notes), fault=fault)


def _is_nameless(owner: Owner, owners: Owners) -> bool:
    """Whether this is one pupil's own zip, in which no name is theirs."""
    return len(owners) == 1 and owner.name.lower() in USUAL_NAMES


def _doubts_of_owner(owner: Owner, owners: Owners) -> list[str]:
    """Loose files such as `mine.py` and `mine (1).py` may be one pupil's or two. Each is marked."""
    plain = COPY_MARK.sub("", owner.name).lower()
    notes = [WHOSE] if plain in USUAL_NAMES and len(owners) > 1 else []
    alike = [each for each in owners if COPY_MARK.sub("", each.name).lower() == plain]
    others = ", ".join(each.in_full for each in alike if each != owner and not each.platform)
    return notes + [ALIKE.format(others=printable(others))] * bool(others)


def _starters(owners: Owners, signs: str) -> set[str]:
    """Untouched starters: the same work that several pupils hand in, each beside other work."""
    counts: Counter[str] = Counter()
    for uploads in owners.values():
        works = [each for each in uploads if looks_like_work(each, signs)]
        if len({each.stem for each in works}) > 1:
            counts.update({each.source for each in works})
    return {source for source, count in counts.items() if count > 1}


def _told_apart(found: dict[tuple[Path, str | None], Pupil]) -> list[Pupil]:
    """Pupils who have the same name are called by their paths instead."""
    names = Counter(pupil.name for pupil in found.values())
    pupils = []
    for (path, function), pupil in found.items():
        in_full = printable(path.as_posix()) + (f":{function}" if function else "")
        pupils.append(pupil._replace(name=in_full) if names[pupil.name] > 1 else pupil)
    return pupils


def _under_own_names(chosen: Upload, uploads: list[Upload], scratch: Path) -> Path:
    """Copies a pupil's files to a new folder, with the names that their code knows them by."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for upload in sorted(uploads, key=upload_order):  # so that later files replace earlier ones
        if upload.task == chosen.task and upload.attempt <= chosen.attempt:
            for name in {upload.own_name, COPY_MARK.sub("", upload.own_name)}:
                _copy(upload.file.path, folder / name)
    return folder / chosen.own_name


def _kept_apart(pupils: list[Pupil], scratch: Path) -> list[Pupil]:
    """Pupils who share a folder each get a new one, so that none can change another's data."""
    sharing = defaultdict(list)
    for pupil in pupils:
        sharing[pupil.path.parent].append(pupil)
    for folder, together in sharing.items():
        neighbours = defaultdict(list)
        with suppress(OSError):
            for entry in folder.iterdir():
                neighbours[_first_word(entry.name)].append(entry)
        for pupil in together if len(together) > 1 else ():
            own = Path(tempfile.mkdtemp(dir=scratch))
            _copy_what_it_names(pupil.source, dict(neighbours), own)
            pupils[pupils.index(pupil)] = pupil._replace(path=own / pupil.path.name)
    return pupils


def _copy_what_it_names(source: str, neighbours: dict[str, list[Path]], folder: Path) -> None:
    """Copies the neighbours whose names are in the code, and those that they name in turn."""
    for word in set(re.findall(r"[\w-]+", source.lower())):
        for entry in neighbours.pop(word, []):
            _copy(entry, folder / entry.name)
            if entry.suffix == ".py":
                _copy_what_it_names(HandedIn(entry.name, entry).code[0], neighbours, folder)


def _first_word(name: str) -> str:
    return re.split(r"[^\w-]", name.lower())[0]


def _copy(source: Path, target: Path) -> None:
    """Code that needs a file which couldn't be copied will fail, and its row will name the file."""
    with suppress(OSError):
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir() and not source.is_symlink():
            for entry in source.iterdir():
                _copy(entry, target / entry.name)
        elif source.stat().st_size <= LARGEST_FILE:
            shutil.copyfile(source, target)
