"""Lists the files in a folder or a zip file. A zip is read in place, and never unpacked."""

import io
import os
import re
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from pathlib import PurePosixPath as Name
from typing import NamedTuple

from twentyone.app.pictures import PictureFile, PicturesError, shown
from twentyone.app.pictures.scan_result import Deck
from twentyone.rules.cards import PACK, Card

MAX_FILES = 10_000
MAX_DEPTH = 32
MAX_UNPACKED_MB = 500
_HAS_PASSWORD, _NAME_IS_UTF_8 = 0x1, 0x800  # flags of a zip's entry
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


class Source:
    """A folder or a zip file of pictures. `heartbeat` may raise to stop a slow search."""

    def __init__(self, root: Path, heartbeat: Callable[[], None] = lambda: None) -> None:
        self.root = root
        self.files: list[Name] = []
        self.closed: list[Name] = []
        """Subfolders that could not be opened."""
        self._zipped: dict[Name, _ZippedFile] = {}
        try:
            if is_zip(root):
                self._list_zip()
            else:
                self._list_folder(heartbeat)
        except OSError as error:
            raise PicturesError(_cannot_open(shown(root), error)) from error
        self.files = sorted([*self.files, *self._zipped])

    def file(self, name: Name) -> PictureFile:
        """`name` is one of `files`, or else the whole path of a file elsewhere."""
        return self._zipped.get(name) or self.root / str(name)

    def files_of(self, deck: Deck) -> dict[Card | None, PictureFile]:
        return {card: self.file(deck[card]) for card in (*PACK, None) if card in deck}

    def _list_folder(self, heartbeat: Callable[[], None]) -> None:
        waiting, seen = deque([Name()]), set()
        # A link to a folder above the root would lead back to the root, so it is a loop too.
        for parent in Path(os.path.realpath(self.root)).parents:
            with suppress(OSError):
                seen.add(_identity(parent))
        while waiting:
            heartbeat()
            folder = waiting.popleft()
            try:
                if (identity := _identity(self.root / folder)) in seen:
                    continue
                seen.add(identity)
                with os.scandir(self.root / folder) as entries:
                    for entry in entries:
                        self._add(entry, folder, waiting)
                        count = max(len(self.files), len(seen) + len(waiting))
                        self._check_limits(count, len(folder.parts))
            except OSError:
                if not folder.parts:
                    raise
                self.closed.append(folder)

    def _add(self, entry: os.DirEntry[str], folder: Name, waiting: deque[Name]) -> None:
        if _is_hidden(entry.name):
            return
        with suppress(OSError):  # a link to itself
            if entry.is_file():
                self.files.append(folder / entry.name)
            elif entry.is_dir():
                # Links wait until last, so that a file is listed under its own path.
                (waiting.append if entry.is_symlink() else waiting.appendleft)(folder / entry.name)

    def _list_zip(self) -> None:
        root = shown(self.root)
        try:
            archive = zipfile.ZipFile(self.root)
        except ZIP_FAULTS as error:
            raise PicturesError(
                f"{root} is damaged, or is not a zip file. Get a new copy of it."
            ) from error
        entries = archive.infolist()
        if sum(entry.file_size for entry in entries) > MAX_UNPACKED_MB * 10**6:
            raise PicturesError(
                f"{root} unpacks to more than {MAX_UNPACKED_MB} MB, which is too much for a deck. "
                "Unzip it, and choose the folder that holds just the cards."
            )
        for entry in entries:
            # Python can't limit how much the rarer methods unpack.
            is_usual = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            if entry.flag_bits & _HAS_PASSWORD or not is_usual:
                raise PicturesError(
                    f"{root} has a password, or is packed in a way that the game can't read. "
                    "Unzip it, and choose the folder."
                )
            *folders, name = re.split(r"[/\\]", real_name(entry))
            folders = [folder for folder in folders if folder.strip(".")]
            self._check_limits(len(entries), len(folders))
            if name and not any(map(_is_hidden, [*folders, name])):
                self._zipped[Name(*folders, name)] = _ZippedFile(archive, entry, name)

    def _check_limits(self, count: int, depth: int) -> None:
        if count > MAX_FILES:
            raise PicturesError(
                f"{shown(self.root)} holds more than {MAX_FILES:,} files or folders, which is too "
                "many to search. Choose the folder that holds just the cards."
            )
        if depth > MAX_DEPTH:
            raise PicturesError(
                f"{shown(self.root)} has folders more than {MAX_DEPTH} deep, which is too deep to "
                "search. Choose the folder that holds just the cards."
            )


def is_zip(path: Path) -> bool:
    try:
        return path.is_file() and (path.suffix.lower() == ".zip" or zipfile.is_zipfile(path))
    except OSError:
        return False


def _cannot_open(root: str, error: OSError) -> str:
    if isinstance(error, NotADirectoryError):
        return f"{root} is a file, not a folder. Choose a folder or a zip file of pictures."
    if isinstance(error, FileNotFoundError):
        return f"There is no folder {root}. Check the name, and that its drive is connected."
    return f"Can't open {root} ({error.strerror or error})."


def _is_hidden(name: str) -> bool:
    # A Mac leaves a `._AS.png` for each `AS.png`, and a `__MACOSX` of them in each zip.
    return name.startswith(".") or name == "__MACOSX"


def _identity(folder: Path) -> Hashable:
    """What tells one folder from another, whichever link leads to it."""
    status = folder.stat()
    # Some network drives give every folder the number 0.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(folder)


class _ZippedFile(NamedTuple):
    archive: zipfile.ZipFile
    entry: zipfile.ZipInfo
    name: str

    def open(self, mode: str) -> io.BytesIO:
        try:
            with self.archive.open(self.entry) as file:
                return io.BytesIO(file.read(self.entry.file_size))  # no more than the zip declared
        except ZIP_FAULTS as error:
            raise OSError("the zip file is damaged") from error

    def __str__(self) -> str:
        return self.name


def real_name(entry: zipfile.ZipInfo) -> str:
    """The entry's real name. A Mac writes UTF-8 without saying so, and Windows a code page."""
    if entry.flag_bits & _NAME_IS_UTF_8:
        return entry.filename
    try:
        written = entry.filename.encode("cp437")
        return written.decode("utf-8")
    except UnicodeEncodeError:  # a newer Python has found the true name in an extra field
        return entry.filename
    except UnicodeDecodeError:
        return written.decode("cp866" if re.search(rb"[\x80-\xff]{3}", written) else "cp850")
