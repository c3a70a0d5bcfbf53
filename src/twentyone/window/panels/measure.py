"""How large a panel beside the table is, and its text."""

from PySide6.QtCore import QSize

MOST_OF_THE_WINDOW = 0.4
ROOMY, NARROWEST = 22, 13
"""The panel's width, in letters."""
SMALLEST_LETTER = 13


def letter_size(window: QSize, text_scale: float) -> float:
    """The text grows with the window, so that a class can read it on a projector."""
    return max(SMALLEST_LETTER * text_scale, min(window.width() / 72, window.height() / 48))


def panel_size(window: QSize, text_scale: float) -> tuple[int, float]:
    """The panel's width, and the letter that fits it."""
    letter = letter_size(window, text_scale)
    width = int(min(letter * ROOMY, window.width() * MOST_OF_THE_WINDOW))
    return width, min(letter, width / NARROWEST)
