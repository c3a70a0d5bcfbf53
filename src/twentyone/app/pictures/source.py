"""A folder or a zip file of pictures. A zip is read in place, so its paths never reach the disk."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from twentyone.app.pictures import PictureFile, PicturesError, walk, wording
from twentyone.app.pictures.scan_result import Deck
from twentyone.rules.cards import PACK, Card

MAX_UNPACKED_BYTES = 500 * 10**6
_HAS_PASSWORD, _NAME_IS_UTF_8 = 0x1, 0x800  # flags of a zip's entry
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


class Source:
    def __init__(self, root: Path, heartbeat: Callable[[], None] = lambda: None) -> None:
        self.root = root
        self._zipped = _zipped_files(root) if is_zip(root) else {}
        self.files, self.closed = (
            (sorted(self._zipped), []) if is_zip(root) else walk.list_files(root, heartbeat)
        )

    def file(self, name: PurePosixPath) -> PictureFile:
        """`name` is one of `files`, or else the whole path of a file elsewhere."""
        return self._zipped.get(name) or self.root / str(name)

    def files_of(self, deck: Deck) -> dict[Card | None, PictureFile]:
        return {card: self.file(deck[card]) for card in (*PACK, None) if card in deck}


def is_zip(path: Path) -> bool:
    try:
        return path.is_file() and (path.suffix.lower() == ".zip" or zipfile.is_zipfile(path))
    except OSError:
        return False


class _ZippedFile(NamedTuple):
    archive: zipfile.ZipFile
    entry: zipfile.ZipInfo
    name: str

    def open(self, mode: str) -> io.BytesIO:
        try:
            with self.archive.open(self.entry) as file:
                return io.BytesIO(file.read(self.entry.file_size))  # whatever it really holds
        except _ZIP_FAULTS as error:
            raise OSError("the zip file is damaged") from error

    def __str__(self) -> str:
        return self.name


def _zipped_files(path: Path) -> dict[PurePosixPath, _ZippedFile]:
    try:
        archive = zipfile.ZipFile(path)
    except OSError as error:
        raise PicturesError(wording.cannot_open(path, error)) from error
    except _ZIP_FAULTS as error:
        raise PicturesError(wording.damaged_zip(path)) from error
    entries = archive.infolist()
    if len(entries) > walk.MAX_FILES:
        raise PicturesError(wording.too_many_files(path, walk.MAX_FILES))
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        raise PicturesError(wording.zip_too_large(path, MAX_UNPACKED_BYTES))
    files = {}
    for entry in entries:
        # Python can't bound what the rarer methods unpack to.
        is_usual = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if entry.flag_bits & _HAS_PASSWORD or not is_usual:
            raise PicturesError(wording.closed_zip(path))
        *folders, name = re.split(r"[/\\]", _name_of(entry))
        parts = [*(part for part in folders if part.strip(".")), name]
        if len(parts) > walk.MAX_DEPTH + 1:
            raise PicturesError(wording.too_deep(path, walk.MAX_DEPTH))
        if name and not any(map(walk.is_hidden, parts)):
            files[PurePosixPath(*parts)] = _ZippedFile(archive, entry, name)
    return files


def _name_of(entry: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and a Russian Windows its own code page."""
    if entry.flag_bits & _NAME_IS_UTF_8:
        return entry.filename
    try:
        written = entry.filename.encode("cp437")
        return written.decode("utf-8")
    except UnicodeEncodeError:  # a newer Python has found the true name in an extra field
        return entry.filename
    except UnicodeDecodeError:
        return written.decode("cp866" if re.search(rb"[\x80-\xff]{3}", written) else "cp850")
