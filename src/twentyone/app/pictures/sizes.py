"""The sizes of pictures. A file is decoded only when it is asked about, and only once."""

from collections.abc import Callable
from pathlib import PurePosixPath as Name

from twentyone.app.pictures import Unreadable

Measure = Callable[[Name], tuple[tuple[int, int], bool]]
"""Decodes a picture, or raises Unreadable. Gives its width and height, and whether it is blank."""

SHEETS = [(13, 4), (13, 5), (14, 4), (4, 13), (5, 13), (13, 1), (52, 1), (54, 1), (1, 52)]
"""The columns and rows of the usual sheets that hold a whole deck."""


class PictureSizes:
    def __init__(self, measure: Measure) -> None:
        self._measure = measure
        self._sizes: dict[Name, tuple[int, int]] = {}
        self.faults: dict[Name, str] = {}
        self.blank: set[Name] = set()

    def of(self, path: Name) -> tuple[int, int] | None:
        if path not in self._sizes and path not in self.faults:
            try:
                self._sizes[path], is_blank = self._measure(path)
                if is_blank:
                    self.blank.add(path)
            except Unreadable as fault:
                self.faults[path] = str(fault)
        return self._sizes.get(path)

    def sharpness(self, path: Name) -> int:
        """Its number of pixels. An SVG counts as 1, because Qt can't draw every SVG rightly."""
        width, height = self.of(path) or (0, 0)
        return min(1, width) if path.suffix.lower() in (".svg", ".svgz") else width * height

    def are_alike(self, face: Name, path: Name) -> bool:
        ours, theirs = self.of(face), self.of(path)
        return bool(ours and theirs and 0.85 < ours[0] / ours[1] * theirs[1] / theirs[0] < 1.15)

    def is_shaped_like_a_sheet(self, path: Name) -> bool:
        """Whether it has the proportions of a deck laid out in rows, and not those of a screen."""
        width, height = self.of(path) or (1, 1)
        return abs(width / height - 16 / 9) > 0.01 and any(
            width >= 20 * columns and 0.64 <= width / columns * rows / height <= 0.80
            for columns, rows in SHEETS
        )
