"""The sentences of play, written once for the window, the terminal and the screen reader."""

from collections.abc import Iterable


def spoken(phrases: Iterable[str]) -> str:
    """Phrases run together as sentences, so that a voice pauses between them."""
    return " ".join(p if p[-1] in ".!?:" else f"{p}." for p in phrases if p)
