"""A folder or zip that the preview has open: its files, their thumbnails, and its deck."""

import os
from pathlib import Path
from pathlib import PurePosixPath as Name
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from twentyone.app.numbers import naturally
from twentyone.app.pictures.orders import DeckChoices
from twentyone.app.pictures.scan_result import ScanResult
from twentyone.app.pictures.sizes import PictureSizes
from twentyone.app.pictures.source import Source, is_zip
from twentyone.app.pictures.survey import survey
from twentyone.window.pictures.decoding import decode, shrunk
from twentyone.window.widgets.job import Job

THUMBNAIL = QSize(180, 252)
MOST_THUMBNAILS = 500


class OpenFolder:
    """A source of pictures, and their thumbnails. Use it in a Job, as a drive may be slow."""

    def __init__(self, path: Path, job: Job[Any]) -> None:
        is_one_picture = os.path.isfile(path) and not is_zip(path)  # noqa: PTH113 (never raises)
        self.source = Source(path.parent if is_one_picture else path, job.report)
        self._thumbnails: dict[Name, QImage] = {}
        self._sizes = PictureSizes(self._measure)
        self._job = job

    def read(self, choices: DeckChoices, job: Job[Any]) -> ScanResult:
        self._job = job
        return survey(self.source, self._sizes, choices)

    def pictures(self, found: ScanResult) -> list[Name]:
        """The pictures to choose from. If there are too many, those in and near the deck."""
        used = set(found.deck.values())
        folders = {path.parent for path in used}
        files = sorted(used.union(found.pictures), key=naturally)
        files.sort(key=lambda path: (path not in used, path.parent not in folders))
        return sorted(files[:MOST_THUMBNAILS], key=naturally)

    def thumbnail(self, name: Name) -> QImage:
        if name not in self._thumbnails:
            self._decode(name)
        return self._thumbnails[name]

    def _measure(self, name: Name) -> tuple[tuple[int, int], bool]:
        self._job.report()
        return self._decode(name)

    def _decode(self, name: Name) -> tuple[tuple[int, int], bool]:
        picture = decode(self.source.file(name))
        self._thumbnails[name] = shrunk(picture.image, THUMBNAIL)
        return picture.full_size, picture.is_blank
