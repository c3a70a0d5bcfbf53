"""Turns the paths that a teacher gives into a list of pupils, each with the code to mark."""

import glob
import os
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from twentyone.classroom.exam import FUNCTIONS, Exercise, Pupil
from twentyone.classroom.files import LARGEST_FILE, MOST_FILES, HandedIn, files_in, is_zip
from twentyone.classroom.finding import (
    COPY_MARK,
    USUAL_NAMES,
    Upload,
    choose,
    plain_name,
    signs_of_work,
)
from twentyone.classroom.layouts import Owners, sort_out, title_of
from twentyone.simulation.faults import StrategyError, printable

WHOSE = "The file's name doesn't say whose work it is."
ALIKE = "{others} may be another copy of this pupil's work."


class NoWorkError(ValueError):
    """There is nothing to mark. The message says why."""


def find_pupils(
    paths: Iterable[str],
    scratch: Path,
    exercise: Exercise = "strategy",
    function: str | None = None,
) -> tuple[list[Pupil], list[str]]:
    """The pupils, and the files that are nobody's work. Zips and copies go into `scratch`."""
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
            signs = signs_of_work(*FUNCTIONS if exercise == "game" else [wanted or "strategy"])
            owners, strays = sort_out(files, path.resolve().name, signs)
            pupils = dict(_class_in(path, owners, scratch, signs))
            passed_over += map(printable, strays)
        elif files[0].problem and len(given) == 1:
            raise NoWorkError(f"No pupil was found in {path.absolute()}: {files[0].problem}")
        else:  # a file by itself, or a folder or zip with nothing to read
            pupils = {
                path: _pupil(title_of(path.name), HandedIn(path.name, path, files[0].problem))
            }
        found |= {(key, wanted): each._replace(function=wanted) for key, each in pupils.items()}
    if not found:
        folders = ", ".join(str(path) for path, _ in given)
        raise NoWorkError(f"No pupil was found: there is no .py file or folder in {folders}.")
    return list(_kept_apart(found, scratch)), passed_over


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
    path: Path, owners: Owners, scratch: Path, signs: str
) -> Iterator[tuple[Path, Pupil]]:
    """The pupils in a folder or zip, each under a path of their own."""
    starters = _starters(owners, signs)
    # Files such as `mine.py` and `mine (1).py` may be one pupil's or two. Each is marked.
    plain = {key: plain_name(each[0].pupil) for key, each in owners.items() if not each[0].platform}
    for owner, uploads in owners.items():
        name, doubts = uploads[0].pupil, []
        if plain_name(name) in USUAL_NAMES and len(owners) > 1:
            doubts.append(WHOSE)
        elif plain_name(name) in USUAL_NAMES and is_zip(path):  # one pupil's own zip
            name = path.stem
        if alike := [each for each in plain if each != owner and plain[each] == plain_name(name)]:
            doubts.append(ALIKE.format(others=printable(", ".join(alike))))
        try:
            chosen, notes = choose(uploads, signs, starters)
        except StrategyError as error:
            pupil = Pupil(printable(name), None, path, fault=error.fault)
        else:
            pupil = _pupil(name, chosen.file, *notes, *doubts)
            if chosen.platform:
                pupil = pupil._replace(path=_under_own_names(chosen, uploads, scratch))
        yield path / owner, pupil


def _pupil(name: str, file: HandedIn, *notes: str) -> Pupil:
    source, fault = file.code
    path = file.path.absolute()
    return Pupil(printable(name), printable(file.name), path, source, None, notes, fault)


def _starters(owners: Owners, signs: str) -> set[str]:
    """Untouched starters: the same work that several pupils hand in, each beside other work."""
    counts: Counter[str] = Counter()
    for uploads in owners.values():
        works = [each for each in uploads if each.looks_like_work(signs)]
        if len({each.stem for each in works}) > 1:
            counts.update({each.source for each in works})
    return {source for source, count in counts.items() if count > 1}


def _under_own_names(chosen: Upload, uploads: list[Upload], scratch: Path) -> Path:
    """Copies a pupil's files to a new folder, with the names that their code knows them by."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for upload in sorted(uploads, key=Upload.order):  # so that later files replace earlier ones
        if upload.task == chosen.task and upload.attempt <= chosen.attempt:
            for name in {upload.own_name, COPY_MARK.sub("", upload.own_name)}:
                _copy(upload.file.path, folder / name)
    return folder / chosen.own_name


def _kept_apart(found: dict[tuple[Path, str | None], Pupil], scratch: Path) -> Iterator[Pupil]:
    """Pupils who share a name go by their paths. Those who share a folder each get a new one."""
    names = Counter(pupil.name for pupil in found.values())
    folders = Counter(pupil.path.parent for pupil in found.values() if not pupil.fault)
    for (path, function), pupil in found.items():
        if names[pupil.name] > 1:
            in_full = printable(path.as_posix()) + (f":{function}" if function else "")
            pupil = pupil._replace(name=in_full)
        if folders[pupil.path.parent] > 1 and not pupil.fault:
            own = Path(tempfile.mkdtemp(dir=scratch))
            _copy_what_it_names(pupil.source, pupil.path.parent, own)
            pupil = pupil._replace(path=own / pupil.path.name)
        yield pupil


def _copy_what_it_names(source: str, shared: Path, own: Path) -> None:
    """Copies the neighbours whose names are in the code, and those that they name in turn."""
    words = set(re.findall(r"[\w-]+", source.lower()))
    for entry in shared.glob("*"):
        if re.split(r"[^\w-]", entry.name.lower())[0] in words and not (own / entry.name).exists():
            _copy(entry, own / entry.name)
            if entry.suffix == ".py" and (own / entry.name).exists():
                _copy_what_it_names(HandedIn(entry.name, entry).code[0], shared, own)


def _copy(source: Path, target: Path) -> None:
    """Code that needs a file which couldn't be copied will fail, and its row will name the file."""
    with suppress(OSError):
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir() and not source.is_symlink():
            for entry in source.iterdir():
                _copy(entry, target / entry.name)
        elif source.stat().st_size <= LARGEST_FILE:
            shutil.copyfile(source, target)
