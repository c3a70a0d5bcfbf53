"""Sentences about a folder of pictures, for the window and the command line alike."""

from pathlib import PurePath


def shown(name: PurePath | str) -> str:
    """A file name as typed, with escapes for what would garble a line or can't be encoded."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(name))
