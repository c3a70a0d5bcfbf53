"""The player's own card pictures: finding them in a folder, and keeping a copy.

`source.py` lists the files, `survey.py` works out which is which card, and `store.py` copies them.
"""

from pathlib import PurePath
from typing import BinaryIO, Literal, Protocol


class PicturesError(Exception):
    """Pictures can't be found, stored or saved. Its text is a sentence for the player."""


class Unreadable(Exception):
    """One file can't be used as a picture. Its text finishes the sentence "AS.png ..."."""


class PictureFile(Protocol):
    """A Path, or a file inside a zip."""

    @property
    def name(self) -> str: ...

    def open(self, mode: Literal["rb"], /) -> BinaryIO: ...


def shown(name: PurePath | str) -> str:
    """A file's name for a sentence. Characters that would garble the line become escapes."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(name))
