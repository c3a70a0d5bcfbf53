"""The game line by line, in a terminal."""

import os
import sys

from twentyone.terminal.plain import PlainScreen

DRAWING_CHARACTERS = "♠♥♦♣╭│░▶▁·"


def open_screen(plain: bool = False) -> PlainScreen:
    """The coloured screen if this terminal can show it, and the plain one if not."""
    if plain or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return PlainScreen()
    try:
        DRAWING_CHARACTERS.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return PlainScreen()
    from twentyone.terminal.drawn import DrawnScreen  # a seam: Rich

    return DrawnScreen()
