"""Turns the paths that a teacher gives into a list of pupils, each with the code to mark."""

import glob
import os
import re
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from twentyone.classroom.exam import Exercise, Pupil
from twentyone.classroom.files import LARGEST_FILE, MOST_FILES, HandedIn, files_in, is_zip
from twentyone.classroom.finding import (
    COPY_MARK,
    Upload,
    choose,
    looks_like_work,
    signs_of_work,
    upload_order,
)
from twentyone.classroom.layouts import USUAL_NAMES, Owner, Owners, sort_out, title_of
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
    passed_over: list[str] = []
    given = list(dict.fromkeys(_spelled_out(paths)))
    if given and not any(os.path.lexists(path) for path, _ in given):
        raise NoWorkError(f"No pupil was found: there is no file or folder {given[0][0]}.")
    for path, named in given:
        wanted = named or function
        files = list(islice(files_in(path, scratch), MOST_FILES + 1))
        if len(files) > MOST_FILES:
            raise NoWorkError(f"{path} holds more than the limit of {MOST_FILES:,} files.")
        if files[0].name:
            pupils, strays = _class_in(path, files, scratch, signs_of_work(exercise, wanted))
            passed_over += map(printable, strays)
        elif files[0].problem and len(given) == 1:
            raise NoWorkError(f"No pupil was found in {path.absolute()}: {files[0].problem}")
        else:  # a file by itself, or a folder or zip with nothing to read
            file = HandedIn(path.name, path, files[0].problem)
            pupils = {path: _pupil(title_of(path.name), file, [])}
        found |= {(key, wanted): each._replace(function=wanted) for key, each in pupils.items()}
    if not found:
        folders = ", ".join(str(path) for path, _ in given)
        raise NoWorkError(f"No pupil was found: there is no .py file or folder in {folders}.")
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


def _class_in(
    path: Path, files: list[HandedIn], scratch: Path, signs: str
) -> tuple[dict[Path, Pupil], list[str]]:
    """The pupils in a folder or zip, each under a path of their own, and the files left over."""
    owners, strays = sort_out(files, path.resolve().name, signs)
    starters = _starters(owners, signs)
    pupils = {}
    for owner, uploads in owners.items():
        is_own_zip = is_zip(path) and len(owners) == 1 and owner.plain_name in USUAL_NAMES
        name = path.stem if is_own_zip else owner.name
        try:
            chosen, notes = choose(uploads, signs, starters)
        except StrategyError as error:
            pupil = Pupil(printable(name), None, path, fault=error.fault)
        else:
            pupil = _pupil(name, chosen.file, [*notes, *_doubts_of_name(owner, owners)])
            if owner.platform:
                pupil = pupil._replace(path=_under_own_names(chosen, uploads, scratch))
        pupils[path / owner.in_full] = pupil
    return pupils, strays


def _pupil(name: str, file: HandedIn, notes: list[str]) -> Pupil:
    source, fault = file.code
    path = file.path.absolute()
    return Pupil(printable(name), printable(file.name), path, source, None, tuple(notes), fault)


def _doubts_of_name(owner: Owner, owners: Owners) -> Iterator[str]:
    """Files such as `mine.py` and `mine (1).py` may be one pupil's or two. Each is marked."""
    if owner.plain_name in USUAL_NAMES and len(owners) > 1:
        yield WHOSE
    alike = [each for each in owners if each != owner and each.plain_name == owner.plain_name]
    if others := [each.in_full for each in alike if not each.platform]:
        yield ALIKE.format(others=printable(", ".join(others)))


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
    sharing = Counter(pupil.path.parent for pupil in pupils if not pupil.fault)
    neighbours = {folder: _by_first_word(folder) for folder in sharing if sharing[folder] > 1}
    kept_apart = []
    for pupil in pupils:
        if pupil.path.parent in neighbours and not pupil.fault:
            own = Path(tempfile.mkdtemp(dir=scratch))
            _copy_what_it_names(pupil.source, dict(neighbours[pupil.path.parent]), own)
            pupil = pupil._replace(path=own / pupil.path.name)
        kept_apart.append(pupil)
    return kept_apart


def _by_first_word(folder: Path) -> dict[str, list[Path]]:
    entries = defaultdict(list)
    with suppress(OSError):
        for entry in folder.iterdir():
            entries[re.split(r"[^\w-]", entry.name.lower())[0]].append(entry)
    return entries


def _copy_what_it_names(source: str, neighbours: dict[str, list[Path]], folder: Path) -> None:
    """Copies the neighbours whose names are in the code, and those that they name in turn."""
    for word in set(re.findall(r"[\w-]+", source.lower())):
        for entry in neighbours.pop(word, []):
            _copy(entry, folder / entry.name)
            if entry.suffix == ".py":
                _copy_what_it_names(HandedIn(entry.name, entry).code[0], neighbours, folder)


def _copy(source: Path, target: Path) -> None:
    """Code that needs a file which couldn't be copied will fail, and its row will name the file."""
    with suppress(OSError):
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir() and not source.is_symlink():
            for entry in source.iterdir():
                _copy(entry, target / entry.name)
        elif source.stat().st_size <= LARGEST_FILE:
            shutil.copyfile(source, target)
