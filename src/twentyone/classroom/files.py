"""Lists and reads the files that were handed in: in folders, in zips and in notebooks."""

import json
import os
import re
import tempfile
import time
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from twentyone.app.pictures.source import ZIP_FAULTS, real_name
from twentyone.simulation.faults import Fault, Place, StrategyError

MB = 2**20
LARGEST_FILE, LARGEST_ZIP = 20 * MB, 500 * MB
MOST_FILES, MOST_ZIPS_IN_ZIPS = 50_000, 3
CLUTTER = {
    "__pycache__", "__macosx", "__init__.py", "venv", "site-packages", "node_modules",
    "thumbs.db", "desktop.ini",
}  # fmt: skip
# Where endings are hidden, mine.py gets saved as mine.py.py, or by Notepad as mine.py.txt.
CODE_ENDING = re.compile(r"(\.pyw?|\.ipynb)+(\.txt)?$", re.IGNORECASE)
TOO_LARGE = f"The file is over the limit of {LARGEST_FILE // MB} MB."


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


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (never raises)


def files_in(path: Path, scratch: Path | None, name: str = "") -> Iterator[HandedIn]:
    """Every file in a folder or a zip, but for clutter. Zips are unpacked into `scratch`."""
    try:
        if is_folder(path):
            yield from _in_folder(path, scratch, name)
        elif not (scratch and is_zip(path)):
            yield HandedIn(name, path)
        elif name.lower().count(".zip/") >= MOST_ZIPS_IN_ZIPS:
            yield HandedIn(name, path, f"It is inside more than {MOST_ZIPS_IN_ZIPS} zips.")
        else:
            yield from _in_zip(path, scratch, name)
    except OSError as error:
        yield HandedIn(name, path, f"It can't be read: {error.strerror}.")
    except ZIP_FAULTS:
        yield HandedIn(name, path, "The zip is damaged, or is no zip.")


def _in_folder(folder: Path, scratch: Path | None, name: str) -> Iterator[HandedIn]:
    entries = sorted(entry for entry in folder.iterdir() if _is_worth_a_look(entry))
    if not entries:
        yield HandedIn(name and f"{name}/", folder, "The folder is empty.")
    for entry in entries:
        yield from files_in(entry, scratch, f"{name}/{entry.name}".lstrip("/"))


def _is_worth_a_look(entry: Path) -> bool:
    leads_back = entry.parent.resolve().is_relative_to(os.path.realpath(entry))  # as a link can
    is_a_virtual_environment = os.path.lexists(entry / "pyvenv.cfg")
    return not (_is_clutter(entry.name) or leads_back or is_a_virtual_environment)


def _in_zip(path: Path, scratch: Path, name: str) -> Iterator[HandedIn]:
    with zipfile.ZipFile(path) as archive:
        for entry in archive.infolist():
            entry.filename = real_name(entry).replace("\\", "/").lstrip("/").removeprefix("./")
        entries = [
            entry
            for entry in archive.infolist()
            if entry.filename and not any(map(_is_clutter, entry.filename.split("/")))
        ]
        size = sum(entry.file_size for entry in entries if not _is_too_large(entry))
        if not entries:
            yield HandedIn(name, path, "The zip is empty.")
        elif size > LARGEST_ZIP or len(entries) > MOST_FILES:
            limits = f"{LARGEST_ZIP // MB} MB or {MOST_FILES:,} files"
            yield HandedIn(name, path, f"The zip holds more than the limit of {limits}.")
        else:
            folder = Path(tempfile.mkdtemp(dir=scratch))
            parents = {parent for entry in entries for parent in Path(entry.filename).parents}
            for entry in entries:
                if Path(entry.filename) not in parents:
                    inner_name = f"{name}/{entry.filename}".lstrip("/")
                    yield from _unpacked(archive, entry, folder, inner_name)


def _unpacked(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, folder: Path, name: str
) -> Iterator[HandedIn]:
    """A fault in one file of a zip costs only that file."""
    path = folder / entry.filename
    if _is_too_large(entry):
        yield HandedIn(name, path, TOO_LARGE)
        return
    try:
        path = Path(archive.extract(entry, folder))
        saved_at = time.mktime((*entry.date_time, 0, 0, -1))
        os.utime(path, (saved_at, saved_at))
    except (OSError, RuntimeError, *ZIP_FAULTS):
        yield HandedIn(name, path, "It can't be unzipped: the zip is damaged, or has a password.")
    else:
        yield from files_in(path, folder.parent, name.rstrip("/"))


def _is_too_large(entry: zipfile.ZipInfo) -> bool:
    return entry.file_size > (LARGEST_ZIP if is_zip(Path(entry.filename)) else LARGEST_FILE)


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in CLUTTER


def read_code(path: Path) -> str:
    """The Python in a file or a notebook, however it was saved. Raises StrategyError."""
    hint = ""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise StrategyError(Fault(TOO_LARGE, place=Place(str(path))))
        data = b"" if path.is_fifo() else path.read_bytes()  # reading a pipe could wait for ever
        code = _notebook_code(data) if ".ipynb" in path.name.lower() else _text(data)
        return code.replace("\r\n", "\n").replace("\r", "\n")
    except FileNotFoundError:
        cause = "There is no such file."
    except OSError as error:
        cause = f"The file can't be read: {error.strerror}."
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
