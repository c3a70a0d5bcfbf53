"""The player's own card pictures: finding them in a folder, and keeping a copy."""

from typing import BinaryIO, Literal, Protocol


class PicturesError(Exception):
    """Its text is a sentence for the player."""


class Unreadable(Exception):
    """One file can't serve as a picture. Its text finishes the sentence "AS.png ..."."""


class PictureFile(Protocol):
    """A Path, or a file inside a zip."""

    @property
    def name(self) -> str: ...

    def open(self, mode: Literal["rb"], /) -> BinaryIO: ...
