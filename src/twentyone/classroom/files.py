"""Lists and reads the files that were handed in: in folders, in zips and in notebooks."""

import json
import os
import re
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from twentyone.app.pictures.source import ZIP_FAULTS, real_name
from twentyone.rules.cards import RANKS
from twentyone.simulation.faults import Fault, Place, StrategyError

MB = 2**20
LARGEST_FILE, LARGEST_ZIP = 20 * MB, 500 * MB
MOST_FILES, MOST_ZIPS_IN_ZIPS = 50_000, 3
NAMES_AT_A_GLANCE = 2000
CLUTTER = {
    "__pycache__", "__macosx", "__init__.py", "venv", "site-packages", "node_modules",
    "thumbs.db", "desktop.ini", "working files",
}  # fmt: skip
"""Nobody's work. In "Working files", Teams keeps the drafts that were not handed in."""
# Where endings are hidden, mine.py gets saved as mine.py.py, or by Notepad as mine.py.txt.
CODE_ENDING = re.compile(r"(\.pyw?|\.ipynb)+(\.txt)?$", re.IGNORECASE)
DAMAGED_ZIP = "The zip is damaged, or has a password."


@dataclass(frozen=True)
class HandedIn:
    """One file. A folder with nothing in it counts as one too, so that its pupil gets a row."""

    name: str
    """The way to it from the class's folder, such as `pupil-01/work.zip/strategy.py`."""
    path: Path
    problem: str = ""
    """Why it can't be opened."""

    @cached_property
    def code(self) -> tuple[str, Fault | None]:
        """Its Python, and the fault if it can't be read."""
        if self.problem:
            return "", Fault(self.problem, place=Place(self.name))
        try:
            return read_code(self.path), None
        except StrategyError as error:
            return "", error.fault._replace(place=Place(self.name))


def holds_programs(path: Path) -> bool:
    """Whether a file, folder or zip is pupils' work and not card pictures, going by its names."""
    names = [path.name] if CODE_ENDING.search(path.name) else []
    with suppress(OSError, *ZIP_FAULTS):
        if is_folder(path):
            names = [entry.name for entry in islice(path.rglob("*"), NAMES_AT_A_GLANCE)]
        elif is_zip(path):
            with zipfile.ZipFile(path) as archive:
                names = archive.namelist()
    programs = sum(bool(CODE_ENDING.search(name)) or is_zip(Path(name)) for name in names)
    return programs > 1 or (programs == 1 and len(names) < len(RANKS))  # a deck may have a script


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (never raises)


def files_in(path: Path, scratch: Path | None, name: str = "") -> Iterator[HandedIn]:
    """Every file in a folder or a zip, but for clutter. Zips are unpacked into `scratch`."""
    try:
        if scratch and is_zip(path) and not is_folder(path):
            yield from _in_zip(path, scratch, name)
        elif not is_folder(path):
            yield HandedIn(name, path)
        elif entries := sorted(filter(_is_worth_a_look, path.iterdir())):
            for entry in entries:
                yield from files_in(entry, scratch, f"{name}/{entry.name}".lstrip("/"))
        else:
            yield HandedIn(name and f"{name}/", path, "The folder is empty.")
    except OSError as error:
        yield HandedIn(name, path, f"It can't be read: {error.strerror or error}.")
    except ZIP_FAULTS:
        yield HandedIn(name, path, DAMAGED_ZIP)


def _is_worth_a_look(entry: Path) -> bool:
    leads_back = entry.parent.resolve().is_relative_to(os.path.realpath(entry))  # as a link can
    is_a_virtual_environment = os.path.lexists(entry / "pyvenv.cfg")
    return not (_is_clutter(entry.name) or leads_back or is_a_virtual_environment)


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in CLUTTER


def _in_zip(path: Path, scratch: Path, name: str) -> Iterator[HandedIn]:
    """The files in a zip. One that can't be read doesn't spoil the others."""
    if name.lower().count(".zip/") >= MOST_ZIPS_IN_ZIPS:
        raise OSError(f"it is inside more than {MOST_ZIPS_IN_ZIPS} zips")
    folder, lost = Path(tempfile.mkdtemp(dir=scratch)), {}
    with zipfile.ZipFile(path) as archive:
        entries = archive.infolist()
        if len(entries) > MOST_FILES or sum(each.file_size for each in entries) > LARGEST_ZIP:
            limits = f"{LARGEST_ZIP // MB} MB or {MOST_FILES:,} files"
            raise OSError(f"the zip holds more than the limit of {limits}. Unzip it first")
        for entry in entries:
            entry.filename = real_name(entry).replace("\\", "/")
            try:
                if not any(map(_is_clutter, Path(entry.filename).parts)):
                    saved_at = time.mktime((*entry.date_time, 0, 0, -1))
                    os.utime(archive.extract(entry, folder), (saved_at, saved_at))
            except (OSError, RuntimeError, *ZIP_FAULTS):
                lost[f"{name}/{entry.filename}".lstrip("/")] = folder / entry.filename
    yield from (HandedIn(*each, DAMAGED_ZIP) for each in lost.items())
    yield from (each for each in files_in(folder, scratch, name) if each.name not in lost)


def read_code(path: Path) -> str:
    """The Python in a file or a notebook, however it was saved. Raises StrategyError."""
    hint = ""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise OSError(f"it is over the limit of {LARGEST_FILE // MB} MB")
        data = b"" if path.is_fifo() else path.read_bytes()  # reading a pipe could wait for ever
        code = _notebook_code(data) if ".ipynb" in path.name.lower() else _text(data)
        return code.replace("\r\n", "\n").replace("\r", "\n")
    except FileNotFoundError:
        cause = "There is no such file."
    except OSError as error:
        cause = f"The file can't be read: {error.strerror or error}."
    except UnicodeError:
        cause, hint = "The file isn't text.", "Save the code as plain text, in UTF-8."
    except (json.JSONDecodeError, LookupError, TypeError):
        cause, hint = "The notebook is damaged.", "Download it again, or save it as a .py file."
    raise StrategyError(Fault(cause, hint, Place(str(path))))


def _text(data: bytes) -> str:
    import chardet  # a seam: a pupil's own process, and the web page, are given the text

    # It follows a coding line, as Python does. The two left out would misread plain ASCII.
    found = chardet.detect(data, max_bytes=LARGEST_FILE, exclude_encodings=["hz", "utf-7"])
    return data.decode(found["encoding"] or "utf-8")


def _notebook_code(data: bytes) -> str:
    """The code cells, in order. Lines such as `!pip install` aren't Python, and are left out."""
    cells = json.loads(data)["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    python = [cell for cell in code if not re.match(r"%%(?!time|capture|writefile)", cell)]
    return re.sub(r"(?m)^([ \t]*)(?=(! *|%%?)[a-z])", r"\1pass  # ", "\n\n".join(python))
